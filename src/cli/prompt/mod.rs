//! The prompt in a terminal, and what it keeps between runs.

mod editor;
mod history;
pub mod journal;
mod journal_folder;
mod keyboard;
mod memory;
mod repl;
mod state_folder;

pub use repl::run;
