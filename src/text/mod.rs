//! Text as people type, paste and save it. Nothing here knows of the games.

mod decode;
mod lines;
pub mod quotes;
mod suggest;
pub mod tidy;

pub use decode::decode;
pub use lines::{Lines, cause, unreadable};
pub use suggest::{did_you_mean, instead_of, nearest};
