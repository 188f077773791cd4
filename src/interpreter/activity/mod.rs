//! The commands whose meaning depends on the [`Activity`](crate::teach::Activity), and each activity's own.

pub mod drill;
pub mod lesson;
mod prediction;
pub mod puzzle;
pub mod quiz;
mod requests;
mod try_out;

pub use requests::{Before, answer, follow_move, hint, next, retry};
