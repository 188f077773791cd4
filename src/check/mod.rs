//! `skirmish check`: runs a student's program, and names the rules that it breaks.
//!
//! Only the command line comes here. No command file, lesson or save can start a program.

mod ants;
mod arguments;
mod assignment;
mod call;
mod class;
mod examine;
mod folder;
mod gradescope;
mod grid;
mod halt;
mod java;
mod launch;
mod line;
mod note;
mod outcome;
mod pattern;
mod problem;
mod process;
mod replay;
mod report;

pub use arguments::Arguments;
pub use call::main;
