//! Teaching: the rules as topics, explanations read from events, the quiz, and lessons.

mod answer;
pub mod classroom;
pub mod lesson;
pub mod overview;
pub mod quiz;
mod topic;
pub mod why;
mod why_ants;
mod why_orcs;

pub use topic::{Rule, Topic};
