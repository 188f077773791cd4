//! The program: its arguments, its scripts, its prompt, its subcommands and its exit status.

mod arguments;
mod check;
mod console;
mod exit;
mod installed;
mod kit;
mod mark;
mod program;
mod prompt;
mod result_file;
mod sheet;
mod streams;
mod test;
mod web;

pub use program::main;
