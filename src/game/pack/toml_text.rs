//! Writes TOML that can stand within a command. The `toml` crate would leave quotes in it.

use serde_json::{Map, Value};

use super::PackFile;
use crate::text::quotes;

/// The keys of a pack with their values, in order.
pub fn entries(pack: &PackFile) -> Map<String, Value> {
    match serde_json::to_value(pack) {
        Ok(Value::Object(entries)) => entries,
        _ => unreachable!("a pack that was made from rules has no value of the wrong type"),
    }
}

/// A value as TOML, on one line and with no quote that could end a quotation round it.
pub fn toml_text(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::Object(table) => {
            let entries =
                table.iter().map(|(key, value)| format!("{} = {}", toml_key(key), toml_text(value)));
            format!("{{{}}}", joined(entries.collect()))
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().map(toml_text).collect())),
        Value::String(text) => {
            let is_plain = |character: char| {
                !quotes::is_quote(character)
                    && character != '\\'
                    && (character.is_ascii_graphic() || character.is_alphanumeric() || character == ' ')
            };
            let escape = |character: char| {
                if is_plain(character) {
                    character.to_string()
                } else {
                    format!("\\U{:08x}", u32::from(character))
                }
            };
            format!("\"{}\"", text.chars().map(escape).collect::<String>())
        }
        other => other.to_string(),
    }
}

pub fn toml_key(key: &str) -> String {
    let is_bare = !key.is_empty()
        && key.chars().all(|character| character.is_ascii_alphanumeric() || "-_".contains(character));
    if is_bare { key.to_owned() } else { toml_text(&key.into()) }
}
