//! Two turn-based combat games behind one command language.
#![warn(missing_docs)]
pub mod ants;
mod error;
mod files;
mod language;
mod limits;
pub mod orcs;
mod timeline;
pub use error::{Error, ErrorCode, Place};
pub use timeline::{Event, Setup, State};
