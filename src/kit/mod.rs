//! `skirmish kit`: all that a course gives out, made from one pack.
//!
//! A `term` is the pack with its first position. From it come the `handout`, the `starter` files and the
//! `autograder`. `contents` gives each its place, and the `folder` keeps whatever the teacher has edited.

mod autograder;
mod contents;
mod folder;
mod handout;
mod starter;
mod template;
mod term;

pub use contents::{Installed, PACK, PackSource, write};
pub use folder::Outcome;
