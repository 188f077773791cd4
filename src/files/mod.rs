//! Finds, decodes, tells apart and writes files. No other module of the core touches the disk.

mod builtin;
pub mod campaign;
mod document;
mod find;
pub mod grid;
mod horde;
mod rows;
mod sniff;
mod title;
mod write;

pub use crate::text::{Lines, cause};
pub use document::Document;
pub use find::{Found, ending, find, names_like};
pub use write::Destination;
