//! What the page is told. `script/types.d.ts` has the same shapes.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

use super::buttons::Buttons;
use super::javascript;
use super::storage::News;
use super::text::{LogLine, Spans};
use crate::render::format;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    /// A line that was entered, after the label at which it was.
    Typed {
        line: Spans,
    },
    /// `commands` are what a click on a span enters, by the text of the span.
    Text {
        lines: &'a [LogLine],
        commands: BTreeMap<&'a str, String>,
    },
    Clear,
    Working {
        label: &'a str,
        share: f64,
        detail: &'a str,
    },
    Store(News),
    Ready {
        label: Spans,
        buttons: Buttons,
    },
}

impl Message<'_> {
    pub fn post(&self) {
        javascript::post(&format::json(self));
    }
}

/// The viewer's update is JSON already.
pub fn post_picture(update: impl Display) {
    javascript::post(&format!(r#"{{"type":"picture","update":{update}}}"#));
}
