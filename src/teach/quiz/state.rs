//! Where the quiz stands: the question that waits, the drill that it is from, and what was missed.

use super::drill::{Drill, Misses};
use super::question::{Question, Tally};
use crate::game::timeline::Bookmark;
use crate::teach::Topic;

/// More would crowd out every other rule.
const MOST_MISSES: u32 = 3;

#[derive(Clone, Default)]
pub struct Quiz {
    pub waiting: Option<(Question, Source)>,
    /// Whether that question has yet to be shown.
    pub is_held_back: bool,
    /// The answers that were offered with it.
    pub choices: Vec<String>,
    pub tally: Tally,
    /// The questions asked about the game, by which each differs from the last.
    pub asked: usize,
    pub misses: Misses,
}

#[derive(Clone)]
pub enum Source {
    /// The question is about this position.
    Game(Bookmark),
    Drill(Box<Drilling>),
}

#[derive(Clone)]
pub struct Drilling {
    pub drill: Drill,
    pub length: usize,
    pub tally: Tally,
    pub missed: Vec<Topic>,
}

impl Quiz {
    /// Takes the answer to the waiting question.
    pub fn count(&mut self, question: &Question, right: bool) {
        self.waiting = None;
        self.tally.count(right);
        for topic in &question.topics {
            let misses = self.misses.entry(topic.name(&question.position.rules()).to_owned()).or_default();
            *misses = if right { misses.saturating_sub(1) } else { MOST_MISSES.min(*misses + 1) };
        }
    }

    pub fn recall(&mut self, misses: &Misses) {
        for (topic, &times) in misses {
            self.misses.entry(topic.clone()).or_insert(times.min(MOST_MISSES));
        }
    }

    /// The question that has been shown, if it can still be answered with the game at `now`.
    pub fn posed(&self, now: Bookmark) -> Option<&Question> {
        let (question, source) = self.waiting.as_ref().filter(|_| !self.is_held_back)?;
        (!matches!(source, Source::Game(asked_at) if *asked_at != now)).then_some(question)
    }

    fn drilling(&self) -> Option<&Drilling> {
        if let Some((_, Source::Drill(drilling))) = &self.waiting { Some(drilling) } else { None }
    }

    /// The question that waits, if it is a drill's.
    pub fn drilled(&self) -> Option<&Question> {
        self.drilling().and(self.waiting.as_ref()).map(|(question, _)| question)
    }

    /// Where a drill stands: the number of its question, and how many it has.
    pub fn drill_place(&self) -> Option<(usize, usize)> {
        self.drilling().map(|drilling| (drilling.tally.answered + 1, drilling.length))
    }

    /// The command for as many questions as the drill has left.
    pub fn rest_of_drill(&self) -> Option<String> {
        let Drilling { drill, length, tally, .. } = self.drilling()?;
        let topic = drill.only.map(|topic| format!(" {}", topic.name(&drill.rules)));
        Some(format!("quiz {}{}", length - tally.answered, topic.unwrap_or_default()))
    }
}
