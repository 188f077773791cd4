//! `skirmish check`: its arguments, its question, and its result files.

mod arguments;
mod call;
mod consent;
mod gradescope_file;

pub use arguments::Arguments;
pub use call::run;
