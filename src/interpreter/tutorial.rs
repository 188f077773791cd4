//! `tutorial`: moves between lessons, each on a timeline of its own, and judges the learner's tries.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::lessons::{find_course, set_up, teachers_course};
use super::{Deed, Reply, Session, deed};
use crate::ants::Phase;
use crate::error::{Error, ErrorCode, Result};
use crate::files::{Found, Lines};
use crate::language::{Command, Tutorial};
use crate::render::say;
use crate::teach::lesson::{self, Course, Lesson};
use crate::teach::{classroom, why};
use crate::timeline::{State, Timeline};

#[derive(Clone, Default)]
pub(crate) struct Tutor {
    /// The keys of the lessons that have been passed.
    pub passed: BTreeSet<String>,
    attempt: Option<Attempt>,
}

#[derive(Clone)]
struct Attempt {
    course: Arc<Course>,
    index: usize,
    status: Status,
    hints_given: usize,
    /// The game that was under way.
    parked: Timeline,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Open,
    Failed,
    Passed,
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

    fn first_unpassed(&self, course: &Course) -> Option<usize> {
        (0..course.lessons.len()).find(|&index| !self.passed.contains(&course.key(index)))
    }
}

impl Attempt {
    fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    fn report(&self, reply: &mut Reply) {
        let Lesson { name, title, goal, .. } = self.lesson();
        let lesson = json!({
            "number": self.index + 1, "of": self.course.lessons.len(), "status": self.status,
            "name": name, "title": title, "goal": goal,
        });
        reply.field("lesson", &lesson);
    }
}

impl Session {
    pub(super) fn tutorial<'a>(&self, request: Tutorial, beside: Option<&Path>) -> Result<Deed<'a>> {
        let course = self.tutor.course();
        match (request, &self.tutor.attempt) {
            (Tutorial::List, _) => deed(move |session, reply| session.list_lessons(reply, &course)),
            (Tutorial::Number(number), _) if number as usize <= course.lessons.len() => {
                start_lesson(course, number as usize - 1)
            }
            (Tutorial::Number(_), _) => {
                let message = format!("the lessons are 1 to {}", course.lessons.len());
                Err(Error::new(ErrorCode::NotFound, message).advise("`tutorial list` shows them"))
            }
            (Tutorial::Named(name), _) => {
                match course.lessons.iter().position(|lesson| lesson.name == name.to_lowercase()) {
                    Some(index) => start_lesson(course, index),
                    None => find_course(name, beside, &course)
                        .and_then(|found| self.start_course(&found, found.short_lines()?)),
                }
            }
            (Tutorial::Continue, None) => self.take_up(course),
            (_, None) => {
                Err(Error::new(ErrorCode::WrongPhase, "no lesson is under way")
                    .advise("`tutorial` starts one"))
            }
            (Tutorial::Continue, Some(_)) => deed(|session, reply| {
                session.present_lesson(reply);
                session.tip(&mut reply.page);
            }),
            (Tutorial::Retry, Some(attempt)) => start_lesson(course, attempt.index),
            (Tutorial::Next, Some(attempt)) if !self.tutor.passed.contains(&course.key(attempt.index)) => {
                Err(Error::new(ErrorCode::WrongPhase, "this lesson's goal is not reached yet")
                    .advise("`hint` helps, and `tutorial skip` moves on"))
            }
            (Tutorial::Next | Tutorial::Skip, Some(attempt)) if attempt.index + 1 < course.lessons.len() => {
                start_lesson(course, attempt.index + 1)
            }
            (Tutorial::Next | Tutorial::Skip, Some(_)) => deed(move |session, reply| {
                classroom::farewell(&mut reply.page, session.tutor.first_unpassed(&course));
                session.leave_lesson(reply);
            }),
            (Tutorial::Leave, Some(_)) => deed(Self::leave_lesson),
        }
    }

    pub(super) fn start_course<'a>(&self, found: &Found, lines: Lines) -> Result<Deed<'a>> {
        self.take_up(Arc::new(teachers_course(found, lines)?))
    }

    fn take_up<'a>(&self, course: Arc<Course>) -> Result<Deed<'a>> {
        let index = self.tutor.first_unpassed(&course).unwrap_or(0);
        start_lesson(course, index)
    }

    pub(super) fn lesson_hint<'a>() -> Result<Deed<'a>> {
        deed(|session, reply| {
            let Some(attempt) = &mut session.tutor.attempt else { return };
            let (number, of, text) = classroom::hint(&mut reply.page, attempt.lesson(), attempt.hints_given);
            attempt.hints_given += 1;
            reply.field("hint", &json!({"number": number, "of": of, "reason": text}));
            attempt.report(reply);
        })
    }

    /// A goal would mean nothing if the position could simply be replaced.
    pub(super) fn guard(&self, verb: &str) -> Result<()> {
        match &self.tutor.attempt {
            Some(attempt) if !attempt.lesson().allowed.contains(&verb) => Err(spoils_lesson(verb)),
            _ => Ok(()),
        }
    }

    pub(super) fn guard_command(&self, command: &Command) -> Result<()> {
        match (command, self.state()) {
            (Command::NewOrcs { .. }, State::Ants(_)) | (Command::NewAnts { .. }, State::Orcs(_))
                if self.tutor.is_teaching() =>
            {
                Err(spoils_lesson("new"))
            }
            _ => lesson::guarded_verb(command).map_or(Ok(()), |verb| self.guard(verb)),
        }
    }

    pub(super) fn judge_lesson(&mut self, reply: &mut Reply) {
        let Some(attempt) = &self.tutor.attempt else { return };
        let unmet =
            self.unmet(attempt.lesson()).unwrap_or_else(|_| vec!["this is the other game".to_owned()]);
        let status = match attempt.status {
            Status::Passed => Status::Passed,
            _ if unmet.is_empty() => {
                classroom::passed(&mut reply.page, attempt.lesson());
                self.tutor.passed.insert(attempt.course.key(attempt.index));
                Status::Passed
            }
            _ if !self.state().is_over() && !self.has_run_past(attempt.lesson()) => Status::Open,
            Status::Failed => Status::Failed,
            Status::Open => {
                let rules = self.state().rules();
                let ending = self.step_to_explain(None).ok().filter(|_| self.state().is_over());
                let points = ending.map(|step| why::points(&rules, step)).unwrap_or_default();
                classroom::failed(&mut reply.page, &rules, attempt.lesson(), &unmet, &points);
                reply.explanation(&rules, &points);
                Status::Failed
            }
        };
        if let Some(attempt) = &mut self.tutor.attempt {
            attempt.status = status;
            attempt.report(reply);
        }
    }

    fn present_lesson(&self, reply: &mut Reply) {
        if let Some(attempt) = &self.tutor.attempt {
            classroom::present(&mut reply.page, &attempt.course, attempt.index, self.state());
            attempt.report(reply);
        }
    }

    fn list_lessons(&self, reply: &mut Reply, course: &Course) {
        let passed = |index: usize| self.tutor.passed.contains(&course.key(index));
        classroom::list(&mut reply.page, course, passed, self.tutor.number());
        let row = |(index, lesson): (usize, &Lesson)| {
            let Lesson { name, title, .. } = lesson;
            json!({"number": index + 1, "name": name, "title": title, "passed": passed(index)})
        };
        reply.field("lessons", &course.lessons.iter().enumerate().map(row).collect::<Vec<_>>());
    }

    fn leave_lesson(&mut self, reply: &mut Reply) {
        if let Some(attempt) = self.tutor.attempt.take() {
            self.timeline = attempt.parked;
        }
        reply.field("lesson", &None::<()>);
        if self.voice.narrates {
            say!(reply.page, "You have left the lessons, and here is your own game again.");
            self.draw(&mut reply.page, None);
        }
    }
}

fn spoils_lesson(verb: &str) -> Error {
    Error::new(ErrorCode::WrongPhase, format!("this `{verb}` would change the position that the lesson sets"))
        .advise("`tutorial retry` starts it again, and `tutorial leave` goes back to your own game")
}

fn start_lesson<'a>(course: Arc<Course>, index: usize) -> Result<Deed<'a>> {
    let timeline = set_up(&course, index)?.timeline;
    deed(move |session, reply| {
        let own = std::mem::replace(&mut session.timeline, timeline);
        let earlier = session.tutor.attempt.take();
        let again = earlier
            .as_ref()
            .filter(|earlier| earlier.index == index && Arc::ptr_eq(&earlier.course, &course));
        let hints_given = again.map_or(0, |earlier| earlier.hints_given);
        let parked = earlier.map_or(own, |earlier| earlier.parked);
        session.tutor.attempt = Some(Attempt { course, index, status: Status::Open, hints_given, parked });
        session.present_lesson(reply);
    })
}
