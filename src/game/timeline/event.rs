//! The one log holds the events of both games, and the set-up that frames them.

use std::sync::Arc;

use serde::Serialize;

use super::Change;
use crate::game::ants;
use crate::game::orcs;

/// A fact in the log. Under the classic rules, serializing it gives the JSON of `docs/json.md`.
/// An event does not know its pack's names: [`Reply::json`](crate::Reply::json) has those.
///
/// ```
/// use skirmish::{Event, Session, orcs};
///
/// let replies = Session::new().run("new orcs grid OD; dice 4; step")?;
/// let damage = replies[2].events().iter().filter_map(|event| match event {
///     Event::Orcs(orcs::Event::Attacked { damage, .. }) => Some(*damage),
///     _ => None,
/// });
/// assert_eq!(damage.collect::<Vec<_>>(), [4, 4]);
/// # Ok::<(), skirmish::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Event {
    /// A game began, or its hordes or dice were changed.
    Setup(Setup),
    /// Play in an ants game.
    Ants(ants::Event),
    /// Play in a battle.
    Orcs(orcs::Event),
}

/// The start of a game, or a change to its hordes or dice. Serialize it to read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setup(pub(crate) Arc<Change>);

impl Event {
    pub(crate) fn of_ants(&self) -> Option<ants::Event> {
        if let Self::Ants(event) = *self { Some(event) } else { None }
    }

    pub(crate) fn of_orcs(&self) -> Option<orcs::Event> {
        if let Self::Orcs(event) = *self { Some(event) } else { None }
    }

    /// The number of the fight or turn that this event begins.
    pub(crate) fn step_number(&self) -> Option<u32> {
        match *self {
            Self::Ants(ants::Event::FightBegan { fight, .. }) => Some(fight),
            Self::Orcs(orcs::Event::TurnBegan { turn }) => Some(turn),
            _ => None,
        }
    }

    pub(crate) fn begins_step(&self) -> bool {
        self.step_number().is_some()
    }

    pub(crate) fn starts_game(&self) -> bool {
        matches!(self, Self::Setup(setup) if setup.0.starts_game())
    }
}

/// Splits one command's events into fights or turns. Any other command is a single piece.
pub(crate) fn steps(events: &[Event]) -> impl DoubleEndedIterator<Item = &[Event]> {
    events.chunk_by(|_, next| !next.begins_step())
}
