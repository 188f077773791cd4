//! Checks a program of the grid game, by what it prints.
//!
//! It rolls its own dice and may move its units in any order, so its battles cannot be compared with
//! ours. Instead the `stages` run the `program` on `cases` that each bring one rule into play, `rules`
//! says what in a run is a `violation`, and `findings` puts those down to their causes.

mod aspect;
mod board;
mod cases;
mod fault;
mod findings;
mod program;
mod progress;
mod rules;
mod stages;
#[cfg(test)]
mod tests;
mod violation;

pub use aspect::feature_names;
pub use program::{Harness, is_shown};
pub use stages::check;
