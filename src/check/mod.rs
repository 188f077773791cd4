//! `skirmish check`: runs a student's program, and names the rules that it breaks.
//!
//! A `call` has each hand-in `examine`d. `run` starts the program in a sandbox, `ants` or `grid` judges
//! what it does, and `report` holds the findings and writes them out.
//!
//! Only the command line comes here. No command file, lesson or save can start a program.

mod ants;
mod arguments;
mod assignment;
mod call;
mod consent;
mod examine;
mod grid;
mod pattern;
mod problem;
mod report;
mod run;

pub use arguments::Arguments;
pub use call::run;
pub use run::sandbox::run_role;
