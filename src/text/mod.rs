//! Text as people type, paste and save it; the limits on it; and the errors that point into it.

mod decode;
pub mod error;
pub mod limits;
mod lines;
pub mod quotes;
#[cfg(feature = "terminal")]
pub mod spreadsheet;
mod suggest;
pub mod tidy;
mod word;

pub use decode::decode;
#[cfg(feature = "terminal")]
pub use lines::unwritable;
pub use lines::{Lines, cause, unreadable};
pub use suggest::{did_you_mean, instead_of, nearest};
pub use word::Word;
