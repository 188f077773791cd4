//! `skirmish mark`: homework that is a played game, held against the game that was set.

mod arguments;
mod call;
mod hand_in;
mod marker;

pub use arguments::Arguments;
pub use call::run;
