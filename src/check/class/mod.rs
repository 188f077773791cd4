//! A class, from the download of a course's system to the marks that go back into it.
//!
//! `download` finds each student's `work` by the `label` on its files. The
//! `roster` says which row of the `gradebook` is whose.

mod cell;
pub mod download;
pub mod gradebook;
pub mod hand_marks;
mod label;
mod roster;
pub mod submission;
#[cfg(test)]
mod tests;
