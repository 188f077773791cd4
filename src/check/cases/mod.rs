//! `--cases`: each finding's case as a small Java class, which a student can run under a debugger.
//!
//! The `file` has the case's own `main`, and the helpers in `ants.java.txt` or `grid.java.txt`.

mod file;
mod java;

pub use file::{Recheck, text};
pub use java::literal;
