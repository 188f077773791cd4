//! Runs a grid program, and reads what it prints as turns.
//!
//! The `harness` gives its output, `printout` finds the grids in that and `notation` the attacks, and
//! together they make a `run`. What differs from one program to the next is found out in `learn`.

mod harness;
pub mod learn;
pub mod notation;
mod play;
pub mod printout;
pub mod run;

pub use harness::Harness;
pub use learn::is_shown;
pub use notation::Attack;
pub use play::{GridProgram, Printout};
pub use run::{Fate, PrintStyle, Run, Turn};
