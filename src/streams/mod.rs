//! The program's standard streams and result files, for the prompt and both subcommands.

pub mod output;
pub mod sheet;
pub mod table;
