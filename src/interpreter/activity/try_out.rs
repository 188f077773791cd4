//! Plays a lesson's own commands: to set it up, to judge its goal, and to prove it sound.

use std::path::Path;

use crate::game::timeline::State;
use crate::host::files::{Finder, Found};
use crate::interpreter::Session;
use crate::interpreter::commands::{expect, moves};
use crate::language::{self, Claim, Command, Quantity, Tutorial, names};
use crate::teach::lessons::attempt::Attempt;
use crate::teach::lessons::course::Course;
use crate::teach::lessons::excerpt::Excerpt;
use crate::teach::lessons::file;
use crate::teach::lessons::lesson::{Lesson, Task, Trap, guarded_verb};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{Lines, did_you_mean, nearest};

/// What is so instead, for each claim of the goal that does not hold yet.
pub fn unmet(state: &State, task: &Task) -> Result<Vec<String>> {
    let check = |excerpt: &Excerpt| match excerpt.command() {
        Some(Command::Expect(claim, _)) => {
            expect::contradiction(state, &claim).map_err(|error| excerpt.locate(error)).transpose()
        }
        _ => None,
    };
    task.claims.iter().filter_map(check).collect()
}

/// Whether playing on is of no use: the game is over, or the turn or round that the goal names is.
pub fn is_too_late(state: &State, task: &Task) -> bool {
    let has_passed = |claim: &Excerpt| match (claim.command(), state) {
        (Some(Command::Expect(Claim::Count(Quantity::Turn, holds, turn), _)), State::Orcs(battle)) => {
            i128::from(battle.turn()) >= turn && !holds(&(i128::from(battle.turn()) + 1), &turn)
        }
        (Some(Command::Expect(Claim::Count(Quantity::Round, holds, round), _)), State::Ants(game)) => {
            i128::from(game.round()) > round && !holds(&game.round().into(), &round)
        }
        _ => false,
    };
    state.is_over() || task.claims.iter().any(has_passed)
}

/// These only play or claim, as the reader of lessons has seen to.
fn run_excerpts(session: &mut Session, commands: &[Excerpt], folder: Option<&Path>) -> Result<()> {
    let finder = &session.finder(folder);
    for excerpt in commands {
        let plan =
            language::read(excerpt.text(), &session.state().rules()).and_then(|command| match command {
                Command::Move(change) => moves::plan(session, change, finder),
                Command::Expect(claim, written) => expect::expect(session, &claim, written),
                _ => Err(Error::new(
                    ErrorCode::BadLesson,
                    "a lesson runs only commands that play or set up a game",
                )),
            });
        let mut reply = session.reply_to(excerpt.text());
        plan.and_then(|plan| plan(session, &mut reply)).map_err(|error| excerpt.locate(error))?;
    }
    Ok(())
}

pub fn set_up(session: &Session, course: &Course, lesson: &Lesson, task: &Task) -> Result<Session> {
    let is_fixed = |command: &Excerpt| {
        !lesson.is_undoable || command.as_move().is_some_and(|command| guarded_verb(&command).is_some())
    };
    let (fixed, undoable) = task.setup.split_at(task.setup.iter().rposition(is_fixed).map_or(0, |at| at + 1));
    let mut sandbox = session.sandbox();
    run_excerpts(&mut sandbox, fixed, course.folder.as_deref())?;
    sandbox.timeline.seal();
    run_excerpts(&mut sandbox, undoable, course.folder.as_deref())?;
    Ok(sandbox)
}

fn play_out(
    session: &Session,
    course: &Course,
    lesson: &Lesson,
    task: &Task,
    commands: &[Excerpt],
) -> Result<Session> {
    let mut sandbox = set_up(session, course, lesson, task)?;
    run_excerpts(&mut sandbox, commands, course.folder.as_deref())?;
    Ok(sandbox)
}

/// The trap that the learner's game has followed, however the commands were put.
pub fn trap_sprung<'a>(session: &Session, attempt: &'a Attempt) -> Option<&'a Trap> {
    let (course, lesson, task) = (&attempt.course, attempt.lesson(), attempt.task());
    // The first event is left out for its seed, which is the learner's own after a `new`.
    let agrees = |trapped: Session| {
        trapped
            .timeline
            .game_events()
            .iter()
            .zip(session.timeline.game_events())
            .skip(1)
            .all(|(one, other)| one == other)
    };
    task.traps.iter().find(|trap| play_out(session, course, lesson, task, &trap.commands).is_ok_and(agrees))
}

/// Reads a file of lessons, and tries each out so that its faults show now and not in class.
pub fn teachers_course(session: &Session, found: &Found, lines: Lines) -> Result<Course> {
    let folder = found.path().and_then(Path::parent).map(Path::to_owned);
    let course = Course { name: found.real_name(), folder, lessons: file::read(lines)? };
    for lesson in &course.lessons {
        lesson.tasks.iter().try_for_each(|task| try_out(session, &course, lesson, task))?;
    }
    Ok(course)
}

fn try_out(session: &Session, course: &Course, lesson: &Lesson, task: &Task) -> Result<()> {
    let mut sandbox = set_up(session, course, lesson, task)?;
    for name in &lesson.shop {
        let sold = sandbox.state().ants().and_then(|game| names::ant(game.rules(), name.text()));
        sold.map_err(|error| name.locate(error))?;
    }
    // That nothing changes is a fair thing to predict.
    let has_goal = task.prediction.is_none();
    if has_goal && unmet(sandbox.state(), task)?.is_empty() {
        return Err(task.heading.fault("this lesson's goal is already reached at its start"));
    }
    run_excerpts(&mut sandbox, &task.solution, course.folder.as_deref())?;
    if !task.solution.is_empty() {
        let advice = if has_goal {
            "the solution does not reach the goal"
        } else {
            "the answer in brackets is not what happens in the game"
        };
        run_excerpts(&mut sandbox, &task.claims, None).map_err(|error| error.advise(advice))?;
    }
    for Trap { commands, .. } in task.traps.iter().filter(|_| has_goal) {
        let trapped = play_out(session, course, lesson, task, commands)?;
        if unmet(trapped.state(), task)?.is_empty() {
            return Err(commands[0].fault("this trap reaches the goal"));
        }
        if !is_too_late(trapped.state(), task) {
            return Err(
                commands[0].fault("this trap ends too early. It must play until the lesson is failed")
            );
        }
    }
    Ok(())
}

/// For a name that is no lesson's.
pub fn find_course(name: &str, finder: &Finder, current: &Course) -> Result<Found> {
    finder.find(name).map_err(|error| {
        let words = Tutorial::NAMED.iter().map(|&(word, _)| word);
        match nearest(name, words.chain(current.lessons.iter().map(|lesson| lesson.name.as_str()))) {
            Some(meant) => Error::new(ErrorCode::NotFound, format!("there is no lesson or file `{name}`"))
                .advise(did_you_mean(meant)),
            None => error,
        }
    })
}
