//! `tutorial`: moves between lessons, each on a timeline of its own, and judges the learner's tries.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::{Deed, Reply, Session, deed};
use crate::ants::Phase;
use crate::error::{Error, ErrorCode, Result};
use crate::files;
use crate::language::{self, Claim, Command, Quantity, Seed, Tutorial, nearest};
use crate::render::{Prose, say};
use crate::teach::lesson::{self, Course, Lesson, Quoted};
use crate::teach::{classroom, why};
use crate::timeline::{State, Timeline};

#[derive(Default)]
pub(crate) struct Tutor {
    /// The keys of the lessons that have been passed.
    pub passed: BTreeSet<String>,
    attempt: Option<Attempt>,
}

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
    pub fn course(&self) -> Result<Arc<Course>> {
        self.attempt
            .as_ref()
            .map_or_else(|| Course::built_in().map(Arc::new), |attempt| Ok(attempt.course.clone()))
    }

    pub(super) fn parked(&self) -> Option<&Timeline> {
        self.attempt.as_ref().map(|attempt| &attempt.parked)
    }

    /// What to type next, where the lesson knows better than the game.
    pub(super) fn tip(&self, state: &State) -> Option<&'static str> {
        let attempt = self.attempt.as_ref()?;
        match attempt.status {
            Status::Passed => Some("`next` goes on; `why` explains what happened."),
            Status::Failed => Some("`tutorial retry` starts again, `undo` goes back, and `hint` helps."),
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
        let (number, of) = (self.index + 1, self.course.lessons.len());
        reply.field("lesson", &json!({"number": number, "of": of, "name": name, "title": title, "goal": goal, "status": self.status}));
    }
}

impl Session {
    pub(super) fn tutorial<'a>(&self, request: Tutorial, beside: Option<&Path>) -> Result<Deed<'a>> {
        let course = self.tutor.course()?;
        let start = |course: Arc<Course>| {
            let index = self.tutor.first_unpassed(&course).unwrap_or(0);
            start_lesson(course, index)
        };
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
                    None => start(Arc::new(teachers_course(name, beside, &course)?)),
                }
            }
            (Tutorial::Continue, None) => start(course),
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
    pub(super) fn guard_lesson(&self, command: &Command) -> Result<()> {
        let Some(attempt) = &self.tutor.attempt else { return Ok(()) };
        let verb = match command {
            Command::NewAnts { .. } | Command::NewOrcs { .. } => "new",
            Command::Load(_) => "load",
            Command::Horde { .. } => "horde",
            Command::Seed(Seed::Set(_) | Seed::Random) => "seed",
            Command::Dice(_) => "dice",
            _ => return Ok(()),
        };
        if attempt.lesson().allowed.contains(&verb) {
            return Ok(());
        }
        let error = Error::new(
            ErrorCode::WrongPhase,
            format!("`{verb}` would change the position that this lesson sets"),
        );
        Err(error.advise("`tutorial retry` starts it again, and `tutorial leave` goes back to your own game"))
    }

    pub(super) fn judge_lesson(&mut self, reply: &mut Reply) {
        let Some(attempt) = &self.tutor.attempt else { return };
        let unmet = self.unmet(attempt.lesson());
        let status = match attempt.status {
            Status::Passed => Status::Passed,
            _ if unmet.is_empty() => {
                classroom::passed(&mut reply.page, attempt.lesson());
                self.tutor.passed.insert(attempt.course.key(attempt.index));
                Status::Passed
            }
            _ if self.state().is_over() || self.has_run_past(attempt.lesson()) => {
                let last = self.step_to_explain(None).map(why::points).unwrap_or_default();
                classroom::failed(&mut reply.page, &unmet, &last);
                reply.field("explanation", &last);
                Status::Failed
            }
            _ => Status::Open,
        };
        if let Some(attempt) = &mut self.tutor.attempt {
            attempt.status = status;
            attempt.report(reply);
        }
    }

    /// Why each claim of the goal does not hold yet.
    fn unmet(&self, lesson: &Lesson) -> Vec<Error> {
        let check =
            |claim: &Quoted| language::parse(claim.text()).and_then(|command| self.plan(command, None)).err();
        lesson.claims.iter().filter_map(check).collect()
    }

    /// Whether the turn or round that the goal names has come, and no later one would do.
    fn has_run_past(&self, lesson: &Lesson) -> bool {
        lesson.claims.iter().any(|claim| match (language::parse(claim.text()), self.state()) {
            (Ok(Command::Expect(Claim::Count(Quantity::Turn, holds, turn), _)), State::Orcs(battle)) => {
                u64::from(battle.turn()) >= turn && !holds(&(u64::from(battle.turn()) + 1), &turn)
            }
            (Ok(Command::Expect(Claim::Count(Quantity::Round, holds, round), _)), State::Ants(game)) => {
                u64::from(game.round()) > round && !holds(&game.round().into(), &round)
            }
            _ => false,
        })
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
        let row = |(index, lesson): (usize, &Lesson)| json!({"number": index + 1, "name": lesson.name, "title": lesson.title, "passed": passed(index)});
        reply.field("lessons", &course.lessons.iter().enumerate().map(row).collect::<Vec<_>>());
    }

    fn leave_lesson(&mut self, reply: &mut Reply) {
        if let Some(attempt) = self.tutor.attempt.take() {
            self.timeline = attempt.parked;
        }
        reply.field("lesson", &None::<()>);
        if self.voice.narrates {
            say!(reply.page, "{}", Prose("Here is your own game again. `tutorial` takes up the course."));
            self.draw(&mut reply.page, None);
        }
    }

    fn run_quoted(&mut self, commands: &[Quoted], beside: Option<&Path>) -> Result<()> {
        commands.iter().try_for_each(|quoted| {
            let deed = language::parse(quoted.text()).and_then(|command| self.plan(command, beside));
            deed.and_then(|deed| self.perform(quoted.text(), deed))
                .map(drop)
                .map_err(|error| quoted.locate(error))
        })
    }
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

fn set_up(course: &Course, index: usize) -> Result<Session> {
    let mut sandbox = Session::sandbox();
    sandbox.run_quoted(&course.lessons[index].setup, course.folder.as_deref())?;
    sandbox.timeline.seal();
    Ok(sandbox)
}

/// Reads a file of lessons, and tries each out so that its faults show now and not in class.
fn teachers_course(name: &str, beside: Option<&Path>, current: &Course) -> Result<Course> {
    let found = files::find(name, beside).map_err(|error| {
        let words = ["list", "next", "skip", "retry", "leave"].into_iter();
        match nearest(name, words.chain(current.lessons.iter().map(|lesson| lesson.name.as_str()))) {
            Some(meant) => Error::new(ErrorCode::NotFound, format!("there is no lesson or file `{name}`"))
                .advise(format!("did you mean `{meant}`?"))
                .blame(name),
            None => error,
        }
    })?;
    let course = Course {
        name: found
            .path()
            .and_then(|path| path.canonicalize().ok())
            .map_or(found.name(), |path| path.to_string_lossy().into()),
        folder: found.path().and_then(Path::parent).map(Path::to_owned),
        lessons: lesson::read(found.short_lines()?)?,
    };
    for (index, lesson) in course.lessons.iter().enumerate() {
        let faulty = |message: String| Err(lesson.heading.locate(Error::new(ErrorCode::BadLesson, message)));
        let mut sandbox = set_up(&course, index)?;
        if sandbox.unmet(lesson).is_empty() {
            return faulty("this lesson's goal already holds at its start".to_owned());
        }
        sandbox.run_quoted(&lesson.solution, course.folder.as_deref())?;
        if !lesson.solution.is_empty() {
            sandbox
                .run_quoted(&lesson.claims, None)
                .map_err(|error| error.advise("the solution does not reach the goal"))?;
        }
    }
    Ok(course)
}
