//! `skirmish check`: runs a student's program, and names the rules that it breaks.
//!
//! Each hand-in is `examine`d. `run` starts the program in a sandbox, `ants` or `grid` judges
//! what it does, and `report` holds the findings and writes them out.
//!
//! Only the command line comes here. No command file, lesson or save can start a program.

mod ants;
pub mod assignment;
pub mod cases;
pub mod class;
pub mod examine;
pub mod expected;
mod grid;
pub mod marking;
mod pattern;
mod places;
pub mod problem;
pub mod report;
pub mod run;
