//! Lessons, drills, puzzles and explanations.

mod course;
mod drill;
pub mod puzzles;
mod teachers;
mod why_and_rules;
