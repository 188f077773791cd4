//! Finds the lines of a student's Java program that a finding points to.
//!
//! A line is worth a look if a small edit to it fixes the finding's case. The `tokens` of the source show
//! the `sites` of such edits. One `copy` of the program is compiled with a switch at each site, so that a
//! `trial` of an edit costs no more than a short game. The `search` tries the `changes`, and `quote` gives their lines.

mod changes;
mod copy;
mod finder;
mod quote;
mod search;
mod sites;
mod tokens;
mod trial;

pub use finder::{Case, Finder};
pub use quote::quote_stacks;
pub use trial::{Outcome, Subject};
