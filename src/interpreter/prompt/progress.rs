//! What a player has achieved, as lines for a prompt to keep. They are only ever added to, so two
//! prompts can share them, and a line that means nothing here is harmless.

use std::collections::BTreeSet;

use crate::interpreter::Session;
use crate::teach::puzzles::scores::Score;

/// What is kept already.
#[derive(Default)]
pub(crate) struct Progress {
    lessons: BTreeSet<String>,
    scores: usize,
}

impl Progress {
    /// Tells the session what was achieved before it began.
    pub fn recall(session: &mut Session, lines: impl IntoIterator<Item = String>) -> Self {
        let (since, mut lessons) = (std::mem::take(&mut session.puzzles.scores), BTreeSet::new());
        for line in lines {
            match Score::read(&line) {
                Some(score) => session.puzzles.scores.add(score),
                None => drop(lessons.insert(line)),
            }
        }
        let scores = session.puzzles.scores.changes().len();
        since.changes().iter().for_each(|&score| session.puzzles.scores.add(score));
        session.tutor.passed.extend(lessons.iter().cloned());
        Self { lessons, scores }
    }

    /// The lines to add, each with its line break; mostly none.
    pub fn news(&mut self, session: &Session) -> String {
        let passed: Vec<String> = session.tutor.passed.difference(&self.lessons).cloned().collect();
        let changes = session.puzzles.scores.changes();
        let scores =
            changes[std::mem::replace(&mut self.scores, changes.len())..].iter().map(Score::to_string);
        self.lessons.extend(passed.iter().cloned());
        passed.into_iter().chain(scores).map(|line| line + "\n").collect()
    }
}
