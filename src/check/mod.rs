//! `skirmish check`: runs a student's program, and names the rules that it breaks.
//!
//! Only the command line comes here. No command file, lesson or save can start a program.

mod ants;
mod arguments;
mod assignment;
mod breakdown;
mod call;
mod class;
mod command;
mod consent;
mod dialogue;
mod examine;
mod explain;
mod folder;
mod gradescope;
mod grid;
mod hand_in;
mod java;
mod launch;
mod note;
mod pattern;
mod problem;
mod process;
mod report;
mod sandbox;

pub use arguments::Arguments;
pub use call::run;
pub use sandbox::run_role;
