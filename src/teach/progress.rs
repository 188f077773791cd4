//! What a player has achieved. A prompt keeps it between sessions.

use std::collections::BTreeSet;

use super::lessons::course::Course;
use super::puzzles::scores::Scores;
use super::quiz::drill::Misses;
use super::quiz::question::Question;

/// More would crowd out every other rule.
const MOST_MISSES: u32 = 3;

#[derive(Clone, Default)]
pub struct Progress {
    /// The keys of the lessons that have been passed.
    pub passed: BTreeSet<String>,
    pub scores: Scores,
    pub misses: Misses,
    /// The way back into the lesson or drill that an earlier session left.
    pub left_off: Vec<String>,
}

impl Progress {
    pub fn has_passed(&self, course: &Course, index: usize) -> bool {
        self.passed.contains(&course.key(index))
    }

    pub fn first_unpassed(&self, course: &Course) -> Option<usize> {
        (0..course.lessons.len()).find(|&index| !self.has_passed(course, index))
    }

    pub fn count_answer(&mut self, question: &Question, is_right: bool) {
        for topic in &question.topics {
            let misses = self.misses.entry(topic.name(&question.position.rules()).to_owned()).or_default();
            *misses = if is_right { misses.saturating_sub(1) } else { MOST_MISSES.min(*misses + 1) };
        }
    }

    /// Takes in the misses of earlier sessions, for the topics that this one has not asked about.
    pub fn recall_misses(&mut self, earlier: &Misses) {
        for (topic, &times) in earlier {
            self.misses.entry(topic.clone()).or_insert(times.min(MOST_MISSES));
        }
    }
}
