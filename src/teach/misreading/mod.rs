//! The ants game as people misread it, for telling them what they did.
//!
//! A [`Reading`] is the rules with some [`Mistake`]s in them, and a [`Play`] is a game under it. With
//! no mistake it is the engine's game, as the tests hold it to be. Nothing here reaches play, saves
//! or the solver.

mod battlefield;
mod fight;
mod list;
mod play;
mod reading;
mod round;
mod snapshot;
mod stat;
mod subject;
#[cfg(test)]
mod tests;

pub use list::{Basis, Misreading};
pub use play::{Aftermath, Play};
pub use reading::{Mistake, Reading};
pub use snapshot::{Ending, Request, SeenFighter, Snapshot};
pub use stat::Stat;
pub use subject::Subject;
