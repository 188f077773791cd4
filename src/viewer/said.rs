//! A reply, as the live view hears it.

use serde_json::{Map, Value};

pub struct Said<'a> {
    pub command: &'a str,
    /// Wrapped for the prompt; `format::unwrapped` undoes that.
    pub markup: &'a str,
    /// Those of its JSON, apart from its events and its text.
    pub fields: &'a Map<String, Value>,
    /// Whether it changed the position.
    pub has_moved: bool,
}
