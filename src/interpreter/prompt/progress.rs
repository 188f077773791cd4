//! Where a player has got to, as lines for a prompt to keep. They are only ever added to, so two
//! prompts can share them, and a line that means nothing here is harmless.

use std::collections::BTreeSet;
use std::mem;

use crate::game::timeline::Bookmark;
use crate::interpreter::Session;
use crate::teach::puzzles::scores::Score;
use crate::teach::quiz::drill::Misses;

/// What is kept already.
#[derive(Default)]
pub(crate) struct Progress {
    lessons: BTreeSet<String>,
    scores: usize,
    misses: Misses,
    way_back: Option<String>,
    /// Where the session began, while it has done nothing. Until then an earlier one's way back stands.
    idle_at: Option<Bookmark>,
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
            } else if let Some(rest) = line.strip_prefix("left ") {
                kept.way_back = rest.strip_prefix("off: ").map(str::to_owned);
            } else {
                kept.lessons.insert(line);
            }
        }
        kept.scores = session.puzzles.scores.changes().len();
        since.changes().iter().for_each(|&score| session.puzzles.scores.add(score));
        session.tutor.passed.extend(kept.lessons.iter().cloned());
        session.quiz.recall(&kept.misses);
        session.left_off.clone_from(&kept.way_back);
        kept.idle_at = Some(session.timeline.bookmark());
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
        let way_back = way_back(session);
        self.idle_at.take_if(|start| way_back.is_some() || *start != session.timeline.bookmark());
        if self.idle_at.is_none() && mem::replace(&mut self.way_back, way_back) != self.way_back {
            news.push(
                self.way_back.as_ref().map_or("left nothing".to_owned(), |way| format!("left off: {way}")),
            );
        }
        news.into_iter().map(|line| line + "\n").collect()
    }
}

/// The command that takes up the drill or the lesson under way. Neither is a game, so no journal has it.
fn way_back(session: &Session) -> Option<String> {
    session.quiz.rest_of_drill().or_else(|| session.tutor.way_back())
}

fn missed(line: &str) -> Option<(&str, u32)> {
    let (topic, times) = line.strip_prefix("missed ")?.split_once(' ')?;
    Some((topic, times.parse().ok()?))
}
