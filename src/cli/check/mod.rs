//! `skirmish check`: its arguments, its question, and its result files.

mod arguments;
mod call;
mod case_files;
mod class;
mod consent;
mod gradescope_file;
mod inputs;
mod reports;
mod runner;

pub use arguments::Arguments;
pub use call::run;
