//! Puzzles: making them, the bests of a player, and what is said of them.

pub mod generator;
pub mod scores;
pub mod state;
pub mod view;
