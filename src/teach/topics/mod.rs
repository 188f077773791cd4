//! Every kind and rule as a topic of `rules`, with a statement and an example.

pub mod example;
mod openings;
pub mod overview;
mod statement;
mod topic;

pub use topic::{Rule, Topic};
