//! Where a learner stands: the lessons passed, and the one under way.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::course::Course;
use super::lesson::{Lesson, Status, Task};
use crate::game::ants::Phase;
use crate::game::timeline::{Bookmark, State, Timeline};
use crate::teach::quiz::answer::Key;
use crate::text::quotes;

#[derive(Clone, Default)]
pub struct Tutor {
    /// The keys of the lessons that have been passed.
    pub passed: BTreeSet<String>,
    pub attempt: Option<Attempt>,
}

#[derive(Clone)]
pub struct Attempt {
    pub course: Arc<Course>,
    pub index: usize,
    /// Which of the lesson's tasks is set, and the position that it began in.
    pub task: usize,
    pub start: Bookmark,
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

    /// The command that starts this lesson again or, once it is passed, the next.
    pub fn way_back(&self) -> Option<String> {
        let Attempt { course, index, status, .. } = self.attempt.as_ref()?;
        let number = Some(index + 1 + usize::from(*status == Status::Passed))
            .filter(|&next| next <= course.lessons.len())?;
        match Arc::ptr_eq(course, &Course::built_in()) {
            true => Some(format!("tutorial {number}")),
            false => Some(format!("tutorial {}", quotes::typed(&course.name)))
                .filter(|way| !way.contains(char::is_control)),
        }
    }

    pub fn parked(&self) -> Option<&Timeline> {
        self.attempt.as_ref().map(|attempt| &attempt.parked)
    }

    pub fn open_prediction(&self) -> Option<(&Attempt, &Key)> {
        let attempt = self.attempt.as_ref().filter(|attempt| attempt.status == Status::Open)?;
        Some((attempt, attempt.task().prediction.as_ref()?))
    }

    pub fn awaits_prediction(&self) -> bool {
        self.open_prediction().is_some()
    }

    pub fn settle(&mut self, status: Status) {
        if let Some(attempt) = &mut self.attempt {
            attempt.status = status;
            self.passed.extend((status == Status::Passed).then(|| attempt.course.key(attempt.index)));
        }
    }

    /// What to type next, where the lesson knows better than the game.
    pub fn tip(&self, state: &State) -> Option<String> {
        let attempt = self.attempt.as_ref()?;
        let (lesson, is_battle) = (attempt.lesson(), state.battle().is_ok());
        let is_shopping =
            state.ants().is_ok_and(|game| game.phase() == Phase::Recruit && game.affords_an_ant());
        let has_ants = state.ants().is_ok_and(|game| game.colony().len() > 0);
        let tip = match (attempt.status, &attempt.task().prediction) {
            (Status::Passed, _) if !lesson.onward.is_empty() => &lesson.onward,
            (Status::Passed, _) => "`next` goes on; `why` explains what happened.",
            (Status::Open, Some(prediction)) => &format!("{}.", prediction.form()),
            (Status::Failed, Some(_)) if lesson.tasks.len() > 1 => {
                "`retry` asks another; `why` explains this one."
            }
            (Status::Failed, Some(_)) => "`retry` asks again; `why` explains.",
            (Status::Failed, None) if is_battle => {
                "`retry` starts again; `back` takes back a turn; `hint` helps."
            }
            (Status::Failed, None) => "`retry` starts again; `undo` goes back; `why` and `hint` help.",
            (Status::Open, None) if state.is_over() => "`undo` takes back one command; `hint` helps.",
            (Status::Open, None) if !lesson.allowed.is_empty() && is_battle => {
                "Set things up, then `step` or `run`; `hint` helps."
            }
            (Status::Open, None) if is_battle => {
                "`step` plays one turn; `hint` helps; `tutorial` shows the goal again."
            }
            (Status::Open, None) if is_shopping && has_ants => {
                "`recruit` more ants, or `done` to bring on the horde; `hint` helps."
            }
            (Status::Open, None) if is_shopping => "`recruit` ants by name, then `done`; `hint` helps.",
            (Status::Open, None) if lesson.is_undoable && state.can_step() => {
                "`step` plays one fight; `undo` takes back one more command."
            }
            (Status::Open, None) if lesson.is_undoable => {
                "`done` brings on the horde; `undo` takes back one more command."
            }
            (Status::Open, None) if !lesson.allowed.is_empty() && !state.can_step() => {
                "Set things up, then `done`; `hint` helps."
            }
            (Status::Open, None) => return None,
        };
        Some(tip.to_owned())
    }

    pub fn first_unpassed(&self, course: &Course) -> Option<usize> {
        (0..course.lessons.len()).find(|&index| !self.passed.contains(&course.key(index)))
    }
}

impl Attempt {
    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    pub fn task(&self) -> &Task {
        &self.lesson().tasks[self.task]
    }
}
