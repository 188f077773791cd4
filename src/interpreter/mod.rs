//! Runs commands against a session.
//!
//! Each command is first *planned*, which may fail but can change nothing, and then done. So a
//! command happens whole or not at all, and `expect error` plans without doing.
//!
//! The `runner` reads lines, and `dispatch` finds each command's plan in `commands` or in `activity`.

mod activity;
mod commands;
pub(crate) mod dispatch;
mod edits;
mod embedding;
mod json;
pub(crate) mod narrate;
mod output;
mod plan;
pub(crate) mod prompt;
mod reply;
mod runner;
mod session;

#[cfg(feature = "terminal")]
pub(crate) use commands::why::last_explanation;
pub(crate) use output::Output;
use plan::{Plan, planned};
pub use reply::Reply;
pub(crate) use reply::failure_json;
pub(crate) use runner::{Halt, Listener, Nobody, Runner};
pub use session::Session;
