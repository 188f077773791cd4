//! Small campaigns without end, each with a key ant and a tempting line that falls short.
//!
//! Hardly one random campaign in a thousand needs a citronella, so none is drawn at random. A number
//! picks a key and a campaign known to need it ([`themes`]). That is changed a zombie at a time
//! ([`draft`]), and a change is kept only if the result is still a good puzzle ([`judge`]).
//!
//! A level and number give the same puzzle in every release. So every choice rests on the rules, on best
//! scores, on fixed [`players`] and on pinned [`dice`], and no number or table here may change.

mod dice;
mod draft;
mod generate;
mod judge;
mod level;
mod players;
#[cfg(test)]
mod tests;
mod themes;

pub(crate) use generate::{Puzzle, generate};
