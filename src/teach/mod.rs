//! Teaching: the rules as topics, explanations, and the three ways to practise.
//!
//! Each of those three has a `state`, which a session keeps, and a `view`.

pub mod lessons;
pub mod misreading;
pub mod puzzles;
pub mod quiz;
pub mod scenario;
pub mod topics;
pub mod why;

pub use topics::{Rule, Topic};
