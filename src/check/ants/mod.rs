//! Checks an ants program.
//!
//! It plays the `scenarios`, and each leaves a `trace`. `fit` finds the mistakes under which our
//! rules would leave the same traces. Each of those is a finding, and so is whatever they leave
//! unexplained; `shrink` gives each its smallest case.

mod category;
mod engine_game;
mod feature;
mod fit;
mod judge;
mod kind;
mod names;
mod program;
mod scenarios;
mod search;
mod shop;
mod shrink;
#[cfg(test)]
mod tests;
mod trace;
mod variants;
mod wording;

pub use feature::feature_names;
pub use judge::check;
pub use program::greet;
