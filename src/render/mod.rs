//! Everything that is shown. Views write semantic markup; `format` turns it into each output.

pub mod analysis;
pub mod diagnostic;
pub mod format;
pub mod grid;
pub mod help;
pub mod kinds;
mod markup;
pub mod paper;
pub mod queues;
pub mod scene;
pub mod script;
pub mod story;
pub mod transcript;
pub mod words;

pub use markup::{Literal, Page, Part, Prose, Style, WIDTH, quoted};
pub(crate) use markup::{put, row, say};
