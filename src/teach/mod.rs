//! Teaching: the rules as topics, explanations read from events, the quiz, and lessons.

mod answer;
pub mod classroom;
pub mod course;
pub mod coach;
pub mod example;
pub mod lesson;
pub mod lesson_file;
pub mod overview;
mod point;
pub mod prediction;
pub mod quiz;
pub mod quoted;
pub mod scores;
mod statement;
mod topic;
pub mod trials;
pub mod why;
mod why_ants;
mod why_orcs;

pub use point::Point;
pub use topic::{Rule, Topic};
