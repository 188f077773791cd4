//! Plays a lesson's own commands: to set it up, to judge its goal, and to prove it sound.

use std::path::Path;

use super::Session;
use crate::error::{Error, ErrorCode, Result};
use crate::files::{Finder, Found};
use crate::language::{self, Claim, Command, Quantity, Tutorial};
use crate::teach::lesson::{self, Course, Lesson, Quoted};
use crate::text::{Lines, did_you_mean, nearest};
use crate::timeline::State;

impl Session {
    /// What is so instead, for each claim of the goal that does not hold yet.
    pub(super) fn unmet(&self, lesson: &Lesson) -> Result<Vec<String>> {
        let check = |quoted: &Quoted| match language::parse(quoted.text()) {
            Ok(Command::Expect(claim, _)) => {
                self.contradiction(&claim).map_err(|error| quoted.locate(error)).transpose()
            }
            _ => None,
        };
        lesson.claims.iter().filter_map(check).collect()
    }

    /// Whether the turn or round that the goal names has come, and no later one would do.
    pub(super) fn has_run_past(&self, lesson: &Lesson) -> bool {
        lesson.claims.iter().any(|claim| match (language::parse(claim.text()), self.state()) {
            (Ok(Command::Expect(Claim::Count(Quantity::Turn, holds, turn), _)), State::Orcs(battle)) => {
                i128::from(battle.turn()) >= turn && !holds(&(i128::from(battle.turn()) + 1), &turn)
            }
            (Ok(Command::Expect(Claim::Count(Quantity::Round, holds, round), _)), State::Ants(game)) => {
                i128::from(game.round()) > round && !holds(&game.round().into(), &round)
            }
            _ => false,
        })
    }

    fn run_quoted(&mut self, commands: &[Quoted], folder: Option<&Path>) -> Result<()> {
        let finder = &self.finder(folder);
        commands.iter().try_for_each(|quoted| {
            let plan = self.read(quoted.text()).and_then(|command| self.plan(command, finder));
            plan.and_then(|plan| self.perform(quoted.text(), plan))
                .map(drop)
                .map_err(|error| quoted.locate(error))
        })
    }

    pub(super) fn set_up(&self, course: &Course, index: usize) -> Result<Session> {
        let mut sandbox = self.sandbox();
        sandbox.run_quoted(&course.lessons[index].setup, course.folder.as_deref())?;
        sandbox.timeline.seal();
        Ok(sandbox)
    }

    /// Reads a file of lessons, and tries each out so that its faults show now and not in class.
    pub(super) fn teachers_course(&self, found: &Found, lines: Lines) -> Result<Course> {
        let folder = found.path().and_then(Path::parent).map(Path::to_owned);
        let course = Course { name: found.real_name(), folder, lessons: lesson::read(lines)? };
        for (index, lesson) in course.lessons.iter().enumerate() {
            let faulty =
                |message: String| Err(lesson.heading.locate(Error::new(ErrorCode::BadLesson, message)));
            let mut sandbox = self.set_up(&course, index)?;
            if sandbox.unmet(lesson)?.is_empty() {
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
}

/// For a name that is no lesson's.
pub(super) fn find_course(name: &str, finder: &Finder, current: &Course) -> Result<Found> {
    finder.find(name).map_err(|error| {
        let words = Tutorial::NAMED.iter().map(|&(word, _)| word);
        match nearest(name, words.chain(current.lessons.iter().map(|lesson| lesson.name.as_str()))) {
            Some(meant) => Error::new(ErrorCode::NotFound, format!("there is no lesson or file `{name}`"))
                .advise(did_you_mean(meant))
                .blame(name),
            None => error,
        }
    })
}
