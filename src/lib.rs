//! Two turn-based combat games behind one command language.
#![warn(missing_docs)]
pub mod ants;
mod error;
mod limits;
pub mod orcs;
pub use error::{Error, ErrorCode, Place};
