//! Where the quiz stands: the question that waits, and the drill that is under way.

use super::drill::Drill;
use super::question::{Question, Tally};
use crate::game::timeline::Bookmark;
use crate::teach::Topic;

#[derive(Clone, Default)]
pub struct Quiz {
    /// A question about the game, and the position in which it was asked.
    pub waiting: Option<(Asked, Bookmark)>,
    /// All of this session's answers, a drill's too.
    pub tally: Tally,
    /// The questions asked about the game, by which each differs from the last.
    pub asked: usize,
}

/// A question with the answers to pick from. They are drawn once: other ones would give the answer away.
#[derive(Clone)]
pub struct Asked {
    pub question: Question,
    pub choices: Vec<String>,
}

#[derive(Clone)]
pub struct Drilling {
    pub drill: Drill,
    pub length: usize,
    pub tally: Tally,
    pub missed: Vec<Topic>,
    pub asked: Asked,
    /// The question waits for Enter while the marking of the last one needs the screen.
    pub is_shown: bool,
}

impl Drilling {
    /// The number of its question, and how many it has.
    pub fn place(&self) -> (usize, usize) {
        (self.tally.answered + 1, self.length)
    }

    /// The command for as many questions as are left.
    pub fn rest(&self) -> String {
        let topic = self.drill.only.map(|topic| format!(" {}", topic.name(&self.drill.rules)));
        format!("quiz {}{}", self.length - self.tally.answered, topic.unwrap_or_default())
    }
}
