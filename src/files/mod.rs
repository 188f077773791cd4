//! Finds, decodes, tells apart and writes files. No other module of the core touches the disk.

mod builtin;
pub mod campaign;
mod document;
mod find;
mod lines;
mod sniff;
mod write;

use std::io;

pub use document::Document;
pub use find::{Found, ending, find, names_like};
pub use lines::Lines;
pub use write::Destination;

/// What the system said, without its error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((sentence, _)) => sentence.to_lowercase(),
        None => text,
    }
}
