//! `skirmish check`: runs a student's program, and names the rules that it breaks.
//!
//! Only the command line comes here. No command file, lesson or save can start a program.

pub mod output;
pub mod table;
