//! What every prompt shares, in a terminal or on a page.

pub mod complete;
pub mod dialogue;
mod progress_file;
pub mod typing;

pub(crate) use progress_file::ProgressFile;
