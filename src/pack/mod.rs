//! The rules in force.

mod rulebook;

pub use rulebook::Rulebook;
