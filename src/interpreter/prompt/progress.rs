//! Where a player has got to, as lines for a prompt to keep. They are only ever added to, so two
//! prompts can share them, and a line that means nothing here is harmless.

use std::collections::BTreeSet;
use std::mem;

use crate::interpreter::Session;
use crate::teach::puzzles::scores::Score;
use crate::teach::quiz::drill::Misses;

/// What is kept already.
#[derive(Default)]
pub(crate) struct Progress {
    lessons: BTreeSet<String>,
    scores: usize,
    misses: Misses,
    /// What follows `quiz` in the command that asks the rest of a drill.
    drill: Option<String>,
}

impl Progress {
    /// Tells the session what was achieved before it began.
    pub fn recall(session: &mut Session, lines: impl IntoIterator<Item = String>) -> Self {
        let (since, mut kept) = (mem::take(&mut session.puzzles.scores), Self::default());
        for line in lines {
            if let Some(score) = Score::read(&line) {
                session.puzzles.scores.add(score);
            } else if let Some((topic, times)) = missed(&line) {
                kept.misses.insert(topic.to_owned(), times);
            } else if let Some(rest) = line.strip_prefix("drill ") {
                kept.drill = rest.strip_prefix("left ").map(str::to_owned);
            } else {
                kept.lessons.insert(line);
            }
        }
        kept.scores = session.puzzles.scores.changes().len();
        since.changes().iter().for_each(|&score| session.puzzles.scores.add(score));
        session.tutor.passed.extend(kept.lessons.iter().cloned());
        session.quiz.recall(&kept.misses, kept.drill.clone());
        kept
    }

    /// The lines to add, each with its line break; mostly none.
    pub fn news(&mut self, session: &Session) -> String {
        let mut news: Vec<String> = session.tutor.passed.difference(&self.lessons).cloned().collect();
        self.lessons.extend(news.iter().cloned());
        let changes = session.puzzles.scores.changes();
        news.extend(changes[mem::replace(&mut self.scores, changes.len())..].iter().map(Score::to_string));
        for (topic, &times) in &session.quiz.misses {
            if self.misses.insert(topic.clone(), times).unwrap_or(0) != times {
                news.push(format!("missed {topic} {times}"));
            }
        }
        if mem::replace(&mut self.drill, session.quiz.rest_of_drill()) != self.drill {
            news.push(
                self.drill.as_ref().map_or("drill over".to_owned(), |rest| format!("drill left {rest}")),
            );
        }
        news.into_iter().map(|line| line + "\n").collect()
    }
}

fn missed(line: &str) -> Option<(&str, u32)> {
    let (topic, times) = line.strip_prefix("missed ")?.split_once(' ')?;
    Some((topic, times.parse().ok()?))
}
