//! The shapes of replies, states and errors in JSON. `docs/json.md` is the promise that they keep.

mod field;
mod state;

pub use field::*;
