//! Checks a program of the grid game, by what it prints.
//!
//! A `runner` gives its `printout` for a grid. Once its `manners` are known, that reads as a `battle`.
//! It rolls its own dice and may move its units in any order, so a battle is never compared with one
//! of ours: `movement`, `strikes`, `wounds`, `dice` and `ending` each say what the rules do not allow.

mod attack;
mod battle;
mod board;
mod borders;
mod dice;
mod docket;
mod ending;
mod fault;
mod fights;
mod judge;
mod manners;
mod movement;
mod player;
mod printout;
mod referee;
mod runner;
mod strikes;
#[cfg(test)]
mod tests;
mod trials;
mod wounds;

pub use docket::feature_names;
pub use judge::check;
pub use manners::is_shown;
pub use runner::Runner;
