//! Finds, tells apart, reads and writes the users' files, on whatever [`Disk`] the host has.

pub mod builtin;
pub mod campaign;
mod disk;
mod document;
mod finder;
mod found;
pub mod grid;
mod horde;
mod known;
mod rows;
mod sniff;
mod title;
mod write;

pub use disk::{Disk, PathKind};
pub use document::Document;
pub use finder::Finder;
pub use found::{Found, ending};
pub use known::{Fingerprint, KnownFiles};
pub use write::{Destination, Replacing};
