//! What a command gives back.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::Output;
use crate::game::pack::Rulebook;
use crate::game::timeline::{Event, named};
use crate::interpreter::json::Field;
use crate::render::{Page, format, terminal};
use crate::text::error::{Error, Note};

/// The reply to a command that succeeded.
///
/// ```
/// let replies = skirmish::Session::new().run("recruit fire")?;
/// assert_eq!((replies[0].command(), replies[0].events().len()), ("recruit fire", 1));
/// assert!(replies[0].json().contains(r#"{"type":"recruited","ant":"fire","cost":15,"food":85}"#));
/// # Ok::<(), skirmish::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reply {
    pub(super) command: String,
    pub(super) events: Vec<Event>,
    /// The rules before the command ran.
    rules: Rulebook,
    pub(crate) page: Page,
    pub(super) notes: Vec<Error>,
    /// Whether the screen should be wiped first.
    pub(crate) clears: bool,
    /// What a program may want to know of it, besides its events.
    fields: Vec<Field>,
}

impl Reply {
    /// The command, as it was typed.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// The events that it added to the log.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Remarks that failed nothing, such as how `Z12` was read.
    pub fn notes(&self) -> &[Error] {
        &self.notes
    }

    /// What the program would print, without colour. The wording may change between releases.
    pub fn text(&self) -> String {
        terminal::plain(&self.page)
    }

    /// One line of JSON, as `docs/json.md` describes it.
    pub fn json(&self) -> String {
        format::json(&self.json_line())
    }

    pub(crate) fn json_line(&self) -> impl Serialize {
        JsonLine { command: &self.command, outcome: Ok(self) }
    }

    pub(crate) fn new(command: &str, output: Output, rules: Rulebook) -> Self {
        Self {
            command: command.to_owned(),
            events: Vec::new(),
            rules,
            page: output.page(),
            notes: Vec::new(),
            clears: false,
            fields: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.notes.extend(notes.into_iter().map(|Note(note)| note));
    }

    pub(super) fn add(&mut self, field: Field) {
        self.fields.push(field);
    }
}

pub(crate) fn failure_json(command: &str, error: &Error) -> String {
    format::json(&JsonLine { command, outcome: Err(error) })
}

struct JsonLine<'a> {
    command: &'a str,
    outcome: Result<&'a Reply, &'a Error>,
}

impl Serialize for JsonLine<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = serializer.serialize_map(None)?;
        line.serialize_entry("command", self.command)?;
        line.serialize_entry("ok", &self.outcome.is_ok())?;
        line.serialize_entry("events", &NamedEvents(self.outcome.ok()))?;
        match self.outcome {
            Err(error) => line.serialize_entry("error", error)?,
            Ok(reply) => {
                for (name, value) in by_name(&reply.fields) {
                    line.serialize_entry(&name, &value)?;
                }
                if !reply.notes.is_empty() {
                    line.serialize_entry("notes", &reply.notes)?;
                }
                if !reply.page.is_empty() {
                    line.serialize_entry("text", &reply.text())?;
                }
            }
        }
        line.end()
    }
}

/// Of two fields with one name, the later counts.
fn by_name(fields: &[Field]) -> Map<String, Value> {
    let entries = fields.iter().filter_map(|field| match serde_json::to_value(field) {
        Ok(Value::Object(entry)) => Some(entry),
        _ => None,
    });
    entries.flatten().collect()
}

/// Names each event only as it is written, since there may be millions.
struct NamedEvents<'a>(Option<&'a Reply>);

impl Serialize for NamedEvents<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().flat_map(|reply| named(reply.rules.clone(), &reply.events)))
    }
}
