//! Teaching: the rules as topics, explanations read from events, the quiz, and lessons.

mod answer;
pub mod classroom;
pub mod example;
pub mod lesson;
pub mod overview;
mod point;
pub mod quiz;
mod statement;
mod topic;
pub mod trials;
pub mod why;
mod why_ants;
mod why_orcs;

pub use point::Point;
pub use topic::{Rule, Topic};
