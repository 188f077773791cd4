//! Every kind and rule as a topic of `rules`, with a statement and an example.

pub mod example;
pub mod overview;
mod statement;
mod topic;
pub mod trials;

pub use topic::{Rule, Topic};
