//! The ants game as people misread it, for telling them what they did.
//!
//! A [`Reading`] is the rules with some [`Mistake`]s in them, and a [`Play`] is a game under it. With
//! no mistake it is the engine's game, as the tests hold it to be. Nothing here reaches play, saves
//! or the solver.

mod field;
mod fight;
mod figure;
mod list;
mod play;
mod reading;
mod round;
mod sight;
mod subject;
#[cfg(test)]
mod tests;

pub use figure::Figure;
pub use list::{Basis, Misreading};
pub use play::{Aftermath, Play};
pub use reading::{Mistake, Reading};
pub use sight::{Ending, Request, Seen, Sight};
pub use subject::Subject;
