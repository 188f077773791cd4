//! Keeps a game within memory, by refusing the fights that would make its log too long.

use super::{State, Timeline};
use crate::game::ants::{Game, Phase};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// The most events of one fight, apart from deaths and blasts: its start, the ant's attack and
/// harvest, the zombie's attack and ability, a reflection, and two for the end of the round.
const EVENTS_PER_FIGHT: usize = 8;
/// The most for an ant: its death, its blast, and the death of the zombie that was raised from it.
const EVENTS_PER_FIGHTER: usize = 3;

impl Timeline {
    /// Whether there is room for this many more steps, or for all that the invasion has left.
    ///
    /// Saves and journals are not held to this, so that they always open. No battle is long enough to need it.
    pub fn allow_steps(&self, steps: u32) -> Result<()> {
        let State::Ants(game) = &self.state else { return Ok(()) };
        let room = limits::EVENTS.saturating_sub(self.game_events().len());
        if surely_fits(game, steps, room) {
            return Ok(());
        }
        let Some(fights) = fights_before_overflow(game.clone(), steps, room) else { return Ok(()) };
        let message =
            format!("this game would be too long: a game can have at most {} events", limits::EVENTS);
        let advice = match fights {
            0 => "`undo` goes back, and `new ants` starts another game".to_owned(),
            _ => format!("`step {fights}` plays as many fights as the limit allows"),
        };
        Err(Error::new(ErrorCode::Limit, message).advise(advice))
    }
}

/// A quick answer for nearly every game. Each fight costs an ant some life, or else kills a zombie.
fn surely_fits(game: &Game, steps: u32, room: usize) -> bool {
    let (ants, zombies) = (game.colony().len(), game.horde().len());
    // Each ant's death may raise one more zombie.
    let fights = (ants * limits::STAT as usize + ants + zombies).min(steps as usize);
    fights * EVENTS_PER_FIGHT + (ants + zombies) * EVENTS_PER_FIGHTER <= room
}

/// Plays the fights and only counts their events. Gives `None` if they all fit.
fn fights_before_overflow(mut game: Game, steps: u32, room: usize) -> Option<u32> {
    let mut events = 0;
    for fights in 0..steps {
        if game.phase() != Phase::Invasion {
            break;
        }
        game.fight(&mut |_| events += 1);
        if events > room {
            return Some(fights);
        }
    }
    None
}
