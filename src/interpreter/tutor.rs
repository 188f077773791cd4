//! Where a learner stands: the lessons passed, and the one under way.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::ants::Phase;
use crate::json::{Field, LessonUnderWay};
use crate::teach::lesson::{Course, Lesson, Status};
use crate::timeline::{State, Timeline};

#[derive(Clone, Default)]
pub(crate) struct Tutor {
    /// The keys of the lessons that have been passed.
    pub passed: BTreeSet<String>,
    pub(super) attempt: Option<Attempt>,
}

#[derive(Clone)]
pub(super) struct Attempt {
    pub course: Arc<Course>,
    pub index: usize,
    pub status: Status,
    pub hints_given: usize,
    /// The game that was under way.
    pub parked: Timeline,
}

impl Tutor {
    pub fn is_teaching(&self) -> bool {
        self.attempt.is_some()
    }

    /// The number of the lesson under way.
    pub fn number(&self) -> Option<usize> {
        self.attempt.as_ref().map(|attempt| attempt.index + 1)
    }

    /// The course under way, or else the built-in one.
    pub fn course(&self) -> Arc<Course> {
        self.attempt.as_ref().map_or_else(Course::built_in, |attempt| attempt.course.clone())
    }

    pub(super) fn parked(&self) -> Option<&Timeline> {
        self.attempt.as_ref().map(|attempt| &attempt.parked)
    }

    /// What to type next, where the lesson knows better than the game.
    pub(super) fn tip(&self, state: &State) -> Option<&'static str> {
        let attempt = self.attempt.as_ref()?;
        match attempt.status {
            Status::Passed => Some("`next` goes on; `why` explains what happened."),
            Status::Failed if state.battle().is_ok() => {
                Some("`back` takes back a turn, `tutorial retry` starts again, and `hint` helps.")
            }
            Status::Failed => Some("`tutorial retry` starts again, `undo` goes back, and `hint` helps."),
            Status::Open if !attempt.lesson().allowed.is_empty() => {
                Some("Set things up, then `step` or `run`; `hint` helps.")
            }
            Status::Open if state.battle().is_ok() => {
                Some("`step` plays one turn; `hint` helps; `tutorial` shows the goal again.")
            }
            Status::Open
                if state.ants().is_ok_and(|game| game.phase() == Phase::Recruit && game.food() > 0) =>
            {
                Some("`recruit` ants by name, then `done`; `hint` helps.")
            }
            Status::Open => None,
        }
    }

    pub(super) fn first_unpassed(&self, course: &Course) -> Option<usize> {
        (0..course.lessons.len()).find(|&index| !self.passed.contains(&course.key(index)))
    }
}

impl Attempt {
    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    pub fn field(&self) -> Field<'_> {
        let (Lesson { name, title, goal, .. }, of) = (self.lesson(), self.course.lessons.len());
        Field::Lesson(Some(LessonUnderWay {
            number: self.index + 1,
            of,
            status: self.status,
            name,
            title,
            goal,
        }))
    }
}
