//! A command that has just been typed is read more kindly than one in a script.

use crate::game::ants::Phase;
use crate::interpreter::{Session, dispatch};
use crate::language::{Command, Move};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

pub fn read<'a>(session: &mut Session, text: &'a str) -> Result<Command<'a>> {
    let command = dispatch::read(session, text).or_else(|error| bare_answer(session, text).ok_or(error))?;
    if matches!(command, Command::Move(Move::Done | Move::Fight(_))) {
        warn_of_empty_colony(session)?;
    }
    Ok(command)
}

/// While a question waits, what is no command but would be marked is taken for its answer.
fn bare_answer<'a>(session: &Session, text: &'a str) -> Option<Command<'a>> {
    session.activity.key(&session.quiz)?.read(text).ok()?;
    Some(Command::Answer(Word { text, start: 0 }))
}

/// Refuses, once, to bring the horde on an empty colony. Nobody who types that means it at first.
fn warn_of_empty_colony(session: &mut Session) -> Result<()> {
    let is_defenceless = session.state().ants().is_ok_and(|game| {
        game.phase() == Phase::Recruit && game.colony().len() == 0 && game.affords_an_ant()
    });
    let here = session.timeline.bookmark();
    if is_defenceless
        && session.activity.lesson().is_none()
        && session.recent.done.replace(here) != Some(here)
    {
        let error = Error::new(ErrorCode::WrongPhase, "there are no ants, so the horde would win at once");
        return Err(error.advise("buy ants with `recruit` first. If you type `done` again, you lose"));
    }
    Ok(())
}
