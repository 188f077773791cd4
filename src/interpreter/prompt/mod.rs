//! What every prompt shares, in a terminal or on a page.

pub mod complete;
mod dialogue;
mod progress;
pub mod typing;

pub(crate) use dialogue::{LastGame, interrupted};
pub(crate) use progress::Progress;
