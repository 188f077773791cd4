//! Runs a grid program, and reads what it prints as turns.
//!
//! The `harness` gives its output, `printout` finds the grids in that and `notation` the attacks, and
//! together they make a `run`. What differs from one program to the next is found out in `opening`
//! and `learn`.

pub mod blows;
mod harness;
pub mod learn;
pub mod notation;
pub mod opening;
mod play;
pub mod printout;
pub mod run;
mod stencil;

pub use harness::Harness;
pub use notation::Attack;
pub use opening::is_shown;
pub use play::{GridProgram, Printout};
pub use run::{Fate, Origin, PrintStyle, Run, Turn};
