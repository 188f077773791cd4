//! Teaching: the rules as topics, explanations read from events, the quiz, and lessons.

mod answer;
mod ask;
pub mod classroom;
pub mod coach;
pub mod course;
pub mod drill;
pub mod example;
pub mod lesson;
pub mod lesson_file;
pub mod overview;
mod point;
pub mod prediction;
pub mod quiz;
pub mod quoted;
mod referee;
pub mod scores;
pub mod setting;
mod statement;
mod topic;
pub mod trials;
pub mod why;
mod why_ants;
mod why_orcs;
pub mod worksheet;

pub use point::Point;
pub use topic::{Rule, Topic};
