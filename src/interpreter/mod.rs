//! Runs commands against a session.
//!
//! Each command is first *planned*, which may fail but can change nothing, and then done. So a
//! command happens whole or not at all, and `expect error` plans without doing.

mod commands;
mod edits;
mod embedding;
mod hand_in;
mod json;
mod narrate;
mod output;
mod plan;
pub(crate) mod prompt;
mod reply;
mod runner;
mod session;

pub(crate) use output::Output;
use plan::{Plan, planned};
pub(crate) use prompt::{LastGame, Progress};
pub use reply::Reply;
pub(crate) use reply::failure_json;
pub(crate) use runner::{Halt, Listener, Runner};
pub use session::Session;
