//! `tutorial`: moves between lessons, each on a timeline of its own, and judges the learner's tries.

use std::sync::Arc;

use super::try_out::find_course;
use crate::game::timeline::State;
use crate::host::files::{Finder, Found};
use crate::interpreter::json::{Field, ListedLesson};
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::language::{Command, Tutorial};
use crate::render::{Part, say};
use crate::teach::lessons::course::Course;
use crate::teach::lessons::lesson::{self, Lesson, Status};
use crate::teach::lessons::state::Attempt;
use crate::teach::lessons::view;
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};

impl Session {
    pub(super) fn tutorial<'a>(&self, request: Tutorial, finder: &Finder) -> Result<Plan<'a>> {
        let course = self.tutor.course();
        match (request, &self.tutor.attempt) {
            (Tutorial::List, _) => planned(move |session, reply| session.list_lessons(reply, &course)),
            (Tutorial::Number(number), _) if number as usize <= course.lessons.len() => {
                self.start_lesson(course, number as usize - 1)
            }
            (Tutorial::Number(_), _) => {
                let message = format!("the lessons are 1 to {}", course.lessons.len());
                Err(Error::new(ErrorCode::NotFound, message).advise("`tutorial list` shows them"))
            }
            (Tutorial::Named(name), _) => {
                match course.lessons.iter().position(|lesson| lesson.name == name.text.to_lowercase()) {
                    Some(index) => self.start_lesson(course, index),
                    None => {
                        let found = name.read(|name| find_course(name, finder, &course))?;
                        self.start_course(&found, found.short_lines()?)
                    }
                }
            }
            (Tutorial::Continue, None) => self.take_up(course),
            (_, None) => {
                Err(Error::new(ErrorCode::WrongPhase, "no lesson is under way")
                    .advise("`tutorial` starts one"))
            }
            (Tutorial::Continue, Some(_)) => planned(|session, reply| {
                session.present_lesson(reply);
                session.tip(&mut reply.page);
            }),
            (Tutorial::Retry, Some(attempt)) => self.start_lesson(course, attempt.index),
            (Tutorial::Next, Some(attempt)) if !self.tutor.passed.contains(&course.key(attempt.index)) => {
                Err(Error::new(ErrorCode::WrongPhase, "this lesson's goal is not reached yet")
                    .advise("`hint` helps, `retry` starts again, and `tutorial skip` moves on"))
            }
            (Tutorial::Next | Tutorial::Skip, Some(attempt)) if attempt.index + 1 < course.lessons.len() => {
                self.start_lesson(course, attempt.index + 1)
            }
            (Tutorial::Next | Tutorial::Skip, Some(_)) => planned(move |session, reply| {
                view::farewell(&mut reply.page, session.tutor.first_unpassed(&course));
                session.leave_lesson(reply);
            }),
            (Tutorial::Leave, Some(_)) => planned(Self::leave_lesson),
        }
    }

    pub(crate) fn start_course<'a>(&self, found: &Found, lines: Lines) -> Result<Plan<'a>> {
        self.take_up(Arc::new(self.teachers_course(found, lines)?))
    }

    fn take_up<'a>(&self, course: Arc<Course>) -> Result<Plan<'a>> {
        let index = self.tutor.first_unpassed(&course).unwrap_or(0);
        self.start_lesson(course, index)
    }

    fn start_lesson<'a>(&self, course: Arc<Course>, index: usize) -> Result<Plan<'a>> {
        let lesson = &course.lessons[index];
        let is_same = |earlier: &&Attempt| earlier.index == index && Arc::ptr_eq(&earlier.course, &course);
        let (task, hints_given) = match self.tutor.attempt.as_ref().filter(is_same) {
            None => (0, 0),
            Some(spent) if spent.status != Status::Open && lesson.tasks.len() > 1 => {
                ((spent.task + 1) % lesson.tasks.len(), 0)
            }
            Some(earlier) => (earlier.task, earlier.hints_given),
        };
        let timeline = self.set_up(&course, lesson, &lesson.tasks[task])?.timeline;
        planned(move |session, reply| {
            let (start, status) = (timeline.bookmark(), Status::Open);
            let own = std::mem::replace(&mut session.timeline, timeline);
            let parked = session.tutor.attempt.take().map_or(own, |earlier| earlier.parked);
            session.tutor.attempt = Some(Attempt { course, index, task, start, status, hints_given, parked });
            // From here on, `answer` may be meant for the lesson.
            session.quiz.waiting = None;
            session.present_lesson(reply);
        })
    }

    pub(super) fn lesson_hint<'a>() -> Result<Plan<'a>> {
        planned(|session, reply| {
            let Some(attempt) = &mut session.tutor.attempt else { return };
            let (number, of, text) =
                view::hint(&mut reply.page, attempt.lesson(), attempt.task(), attempt.hints_given);
            attempt.hints_given += 1;
            reply.add(Field::NumberedHint { number, of, reason: text });
            reply.add(Field::lesson(attempt));
        })
    }

    /// A goal would mean nothing if the position could simply be replaced.
    pub(crate) fn guard(&self, verb: &str) -> Result<()> {
        match &self.tutor.attempt {
            Some(attempt) if !attempt.lesson().allowed.contains(&verb) || self.tutor.awaits_prediction() => {
                Err(spoils_lesson(verb))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn guard_command(&self, command: &Command) -> Result<()> {
        self.guard_prediction(command)?;
        match (command, self.state()) {
            (Command::NewOrcs { .. }, State::Ants(_)) | (Command::NewAnts { .. }, State::Orcs(_))
                if self.tutor.is_teaching() =>
            {
                Err(spoils_lesson("new"))
            }
            (Command::Place(..), _) => self.guard("new").map_err(|_| spoils_lesson("place")),
            // The game's own advice would be `new`, which a lesson refuses.
            (Command::Recruit(_) | Command::Done | Command::Step(_) | Command::Fight(_), state)
                if state.is_over() && self.tutor.is_teaching() =>
            {
                let tip = self.tutor.tip(state).unwrap_or_default();
                Err(Error::new(ErrorCode::WrongPhase, "the lesson's game is over")
                    .advise(tip.trim_end_matches('.')))
            }
            _ => lesson::guarded_verb(command).map_or(Ok(()), |verb| self.guard(verb)),
        }
    }

    pub(super) fn judge_lesson(&mut self, reply: &mut Reply) {
        // A prediction is judged once, on its answer.
        if let Some(attempt) = self.tutor.attempt.as_ref().filter(|it| it.task().prediction.is_none()) {
            let status = self.judge_goal(attempt, reply);
            self.tutor.settle(status);
        }
        if let Some(attempt) = &self.tutor.attempt {
            reply.add(Field::lesson(attempt));
        }
    }

    fn judge_goal(&self, attempt: &Attempt, reply: &mut Reply) -> Status {
        let task = attempt.task();
        let unmet = self.unmet(task).unwrap_or_else(|_| vec!["this is the other game".to_owned()]);
        match attempt.status {
            Status::Passed => Status::Passed,
            _ if unmet.is_empty() => {
                view::passed(&mut reply.page, task);
                Status::Passed
            }
            _ if !self.is_too_late(task) || self.timeline.bookmark() == attempt.start => Status::Open,
            Status::Failed => Status::Failed,
            Status::Open => {
                let trap = self.trap_sprung(&attempt.course, attempt.lesson(), task);
                view::failed(&mut reply.page, task, &unmet, trap.map_or("", |trap| &trap.remark));
                let points = self.last_explanation().ok().filter(|_| self.state().is_over());
                reply.add(Field::explanation(&self.state().rules(), &points.unwrap_or_default()));
                Status::Failed
            }
        }
    }

    fn present_lesson(&self, reply: &mut Reply) {
        if let Some(attempt) = &self.tutor.attempt {
            view::present(&mut reply.page, &attempt.course, attempt.index, attempt.task(), self.state());
            reply.add(Field::lesson(attempt));
            self.pose_prediction(reply);
        }
    }

    fn list_lessons(&self, reply: &mut Reply, course: &Course) {
        let passed = |index: usize| self.tutor.passed.contains(&course.key(index));
        reply.page.part(Part::Lessons, |page| view::list(page, course, passed, self.tutor.number()));
        let listed =
            course.lessons.iter().enumerate().map(|(index, Lesson { name, title, .. })| ListedLesson {
                number: index + 1,
                name: name.clone(),
                title: title.clone(),
                passed: passed(index),
            });
        reply.add(Field::Lessons(listed.collect()));
    }

    pub(super) fn end_lesson(&mut self, reply: &mut Reply) {
        if let Some(attempt) = self.tutor.attempt.take() {
            self.timeline = attempt.parked;
            reply.add(Field::Lesson(None));
        }
    }

    fn leave_lesson(&mut self, reply: &mut Reply) {
        self.end_lesson(reply);
        if self.output.narrates {
            say!(reply.page, "You have left the lessons, and here is your own game again.");
            self.draw(&mut reply.page, None);
        }
    }
}

fn spoils_lesson(verb: &str) -> Error {
    Error::new(ErrorCode::WrongPhase, format!("this `{verb}` would change the position that the lesson sets"))
        .advise("`retry` starts it again, and `tutorial leave` goes back to your own game")
}
