//! What `hint`, `next`, `retry` and `answer` mean in each activity, and what each makes of a move.

use super::{drill, lesson, prediction, puzzle, quiz};
use crate::game::timeline::Bookmark;
use crate::host::files::Finder;
use crate::interpreter::commands::{self, new};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session};
use crate::language::Tutorial;
use crate::teach::Activity;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

pub fn hint<'a>(session: &Session) -> Result<Plan<'a>> {
    match &session.activity {
        Activity::FreePlay => commands::hint::hint(session),
        Activity::Lesson(_) => lesson::hint(),
        Activity::Puzzle(_) => puzzle::hint(session),
        Activity::Drill { drilling, .. } => drill::hint(&drilling.asked.question),
    }
}

pub fn next<'a>(session: &Session, finder: &Finder) -> Result<Plan<'a>> {
    // Someone at the prompt means the next question, and would lose the quiz.
    if session.output.guides && session.activity.drill().is_some() {
        return Err(Error::new(ErrorCode::WrongPhase, "you are in a quiz")
            .advise("`quiz` shows the next question, and `quiz stop` ends the quiz"));
    }
    match session.activity.of_game() {
        Activity::Lesson(_) => lesson::tutorial(session, Tutorial::Next, finder),
        Activity::Puzzle(puzzle) => puzzle::start(session.progress.scores.first_below_par(puzzle.id.next())),
        Activity::FreePlay | Activity::Drill { .. } => {
            Err(Error::new(ErrorCode::WrongPhase, "you are not in a lesson or a puzzle")
                .advise("`tutorial` or `puzzle` starts one"))
        }
    }
}

pub fn retry<'a>(session: &Session, finder: &Finder) -> Result<Plan<'a>> {
    match session.activity.of_game() {
        Activity::Lesson(_) => lesson::tutorial(session, Tutorial::Retry, finder),
        Activity::Puzzle(puzzle) => puzzle::start(puzzle.id),
        Activity::FreePlay | Activity::Drill { .. } => new::start_again(session, finder),
    }
}

pub fn answer<'a>(session: &Session, given: Word) -> Result<Plan<'a>> {
    match &session.activity {
        Activity::Drill { drilling, .. } => drill::answer(drilling, given),
        Activity::Lesson(attempt) if let Some(key) = attempt.open_prediction() => {
            prediction::answer(session, attempt.task(), key, given)
        }
        _ => quiz::answer(session, given),
    }
}

/// How things stood before a command.
pub struct Before {
    pub position: Bookmark,
    lesson_start: Option<Bookmark>,
    was_puzzle: bool,
}

impl Before {
    pub fn of(session: &Session) -> Self {
        Self {
            position: session.timeline.bookmark(),
            lesson_start: session.activity.lesson().map(|attempt| attempt.start),
            was_puzzle: session.activity.puzzle().is_some(),
        }
    }
}

/// Follows every change of position, whichever command made it.
pub fn follow_move(session: &mut Session, before: &Before, reply: &mut Reply) {
    drill::leave(session, reply);
    session.follow_puzzle();
    match &mut session.activity {
        Activity::Lesson(attempt) => {
            if before.lesson_start == Some(attempt.start) {
                attempt.keep_move(reply.command(), &reply.events, session.timeline.state());
            }
            lesson::judge(session, reply);
        }
        Activity::Puzzle(_) => return puzzle::judge(session, reply),
        Activity::FreePlay | Activity::Drill { .. } => {}
    }
    if before.was_puzzle {
        reply.add(Field::Puzzle(None));
    }
}
