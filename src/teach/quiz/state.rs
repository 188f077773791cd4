//! Where the quiz stands: the question that waits, the drill that it is from, and what was missed.

use super::drill::{Drill, Misses};
use super::question::{Question, Tally};
use crate::teach::Topic;
use crate::timeline::Mark;

#[derive(Clone, Default)]
pub struct Quiz {
    pub waiting: Option<(Question, Source)>,
    /// Whether that question has yet to be shown.
    pub is_held_back: bool,
    pub tally: Tally,
    /// The questions asked about the game, by which each differs from the last.
    pub asked: usize,
    pub misses: Misses,
}

#[derive(Clone)]
pub enum Source {
    /// The question is about this position.
    Game(Mark),
    Drill(Box<Drilling>),
}

#[derive(Clone)]
pub struct Drilling {
    pub drill: Drill,
    pub length: usize,
    pub tally: Tally,
    pub missed: Vec<Topic>,
}
