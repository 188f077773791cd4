//! `skirmish check`: its arguments, its question, and its result files.

mod arguments;
mod cache_key;
mod call;
mod case_files;
mod checker;
mod class;
mod consent;
mod gradescope_file;
mod reports;

pub use arguments::Arguments;
pub use call::run;
