//! Everything that is shown. Views write the typed lines of a `Page`, and each format lays those out.

pub mod analysis;
pub mod chart;
pub mod diagnostic;
pub mod format;
pub mod grid;
pub mod help;
pub mod kinds;
mod markup;
mod page;
pub mod paper;
pub mod queues;
pub mod scene;
pub mod script;
pub mod story;
pub mod table;
pub mod terminal;
pub mod transcript;
pub mod words;
mod wrap;

pub use markup::{Literal, Prose, Style, quoted};
pub use page::{Form, Line, Page, Part, WIDTH};
pub(crate) use page::{put, row, say};
