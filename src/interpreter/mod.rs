//! Runs commands against a session.
//!
//! Each command is first *planned*, which may fail but can change nothing, and then done. So a
//! command happens whole or not at all, and `expect error` plans without doing.

mod analysis;
pub(crate) mod complete;
mod dealer;
mod dispatch;
mod edits;
mod embedding;
mod examples;
mod expect;
mod export;
mod hand_in;
mod hints;
mod history;
mod lessons;
mod narrate;
mod odds;
mod output;
mod place;
mod plan;
mod play;
mod predict;
mod progress;
mod prompting;
mod puzzles;
mod quiz;
mod quizmaster;
mod reply;
mod runner;
mod session;
mod show;
mod start;
mod store;
mod teaching;
mod tutor;
mod tutorial;
pub(crate) mod typing;
mod watch;
mod worksheet;

pub(crate) use output::Output;
use plan::{Plan, planned};
pub(crate) use progress::Progress;
pub(crate) use prompting::LastGame;
pub use reply::Reply;
pub(crate) use reply::failure_json;
pub(crate) use runner::{Halt, Listener, Runner};
pub use session::Session;
