//! The program: its arguments, its scripts, its prompt, its subcommands and its exit status.

mod arguments;
mod console;
mod exit;
mod mark;
mod program;
mod prompt;

pub use program::main;
