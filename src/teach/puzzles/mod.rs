//! Puzzles as a player meets them. `crate::puzzle` makes them.

pub mod scores;
pub mod state;
pub mod view;
