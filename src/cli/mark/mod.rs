//! `skirmish mark`: homework that is a played game, held against the game that was set.

mod call;
mod hand_in;
mod marker;

pub use call::{Arguments, run};
