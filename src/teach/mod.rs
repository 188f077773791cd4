//! Teaching: the rules as topics, explanations, and the three ways to practise.

mod activity;
pub mod lessons;
pub mod misreading;
mod progress;
pub mod puzzles;
pub mod quiz;
pub mod scenario;
pub mod topics;
pub mod why;

pub use activity::Activity;
pub use progress::Progress;
pub use topics::{Rule, Topic};
