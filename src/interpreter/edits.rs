//! A horde file may be edited until its horde arrives, so what looks ahead must look at the file.

use std::borrow::Cow;

use super::Session;
use crate::game::ants::{Game, Phase};
use crate::game::timeline::State;
use crate::host::files::campaign;
use crate::text::error::{Note, Result};

/// The state with the horde that `done` would bring. A faulty edit is only a note until then.
pub fn state_in_view(session: &Session) -> (Cow<'_, State>, Option<Note>) {
    let recorded = Cow::Borrowed(session.state());
    let Some(game) = session.state().ants().ok().filter(|game| game.phase() == Phase::Recruit) else {
        return (recorded, None);
    };
    match with_edits(session, game, game.round()) {
        Ok(Cow::Owned(edited)) => (Cow::Owned(State::Ants(edited)), None),
        Ok(Cow::Borrowed(_)) => (recorded, None),
        Err(fault) => (recorded, Some(Note(fault))),
    }
}

/// The game with its hordes as their files have them now, up to that of `last_round`.
pub fn with_edits<'g>(session: &Session, game: &'g Game, last_round: u32) -> Result<Cow<'g, Game>> {
    let mut edited = Cow::Borrowed(game);
    let first_round = game.round() + u32::from(game.phase() != Phase::Recruit);
    for round in first_round..=last_round {
        if let Some((horde, _)) =
            campaign::edited(&session.host.disk(), &game.campaign().hordes[round as usize - 1], game.rules())?
        {
            edited.to_mut().replace_horde(round, horde);
        }
    }
    Ok(edited)
}
