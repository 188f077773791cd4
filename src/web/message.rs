//! What the page is told. `script/types.d.ts` has the same shapes.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::buttons::Buttons;
use super::journal::Piece;
use super::worker;
use crate::render::Style;

pub type Line = Vec<(Style, String)>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    /// A line that was entered, after the label at which it was.
    Typed {
        line: Line,
    },
    /// `commands` are what a tap on a span enters, by the text of the span.
    Said {
        lines: Vec<Line>,
        commands: BTreeMap<String, String>,
    },
    Clear,
    /// The viewer's `Update`.
    Picture {
        start: usize,
        from: usize,
        news: bool,
        frames: Vec<Box<RawValue>>,
        notices: Box<RawValue>,
    },
    Working {
        label: &'a str,
        share: f64,
        detail: &'a str,
    },
    /// What is new to store. The commands of `errand` lead back into the lesson under way.
    Keep {
        journal: Option<Piece>,
        progress: String,
        errand: &'a [String],
    },
    Ready {
        label: Line,
        buttons: Buttons,
    },
}

impl Message<'_> {
    pub fn post(&self) {
        worker::post(&json(self));
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the page is sent only plain keys")
}
