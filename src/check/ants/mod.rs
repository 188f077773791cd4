//! Checks an ants program.
//!
//! A `survey` finds what is `unwritten`, and we `learn` how it words things. Then it plays the `scenarios`
//! with the kinds that it has, as far as its `reach`, and each leaves a `trace`. `fit`
//! finds the mistakes under which our rules would leave the same traces. Each of those is a finding, and so
//! is whatever they leave `unexplained`; `shrink` gives each its smallest case, and `blame` its kinds.
//! A feature that is not broken is met, unless there are `doubts`.

mod blame;
mod case;
mod case_checks;
mod category;
mod debug_case;
mod doubts;
mod ending;
mod engine_game;
mod explain;
mod feature;
mod fit;
mod happened;
mod judge;
mod kind;
mod leads;
mod learn;
mod life;
mod lives_pattern;
mod names;
mod program;
mod queue;
mod reach;
mod retrial;
mod scenarios;
mod search;
mod shop;
mod shrink;
mod survey;
#[cfg(test)]
mod tests;
mod trace;
mod unexplained;
mod unwritten;
mod variants;
mod wording;

pub use feature::feature_names;
pub use judge::check;
pub use program::greet;
