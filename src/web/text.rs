//! A page as the log takes it: wrapped as in a terminal, with each line's part and styled spans.

use serde::Serialize;

use crate::render::words::grouped;
use crate::render::{Form, Page, Part, Prose, Style, format, terminal};

/// A longer reply loses its middle, or the page would take seconds to lay it out.
const MOST_LINES: usize = 2_000;

pub type Spans = Vec<(Style, String)>;

/// What a reply shows the game for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shows {
    /// To say where a move has led, or where a task begins.
    Move,
    /// Because it was asked for.
    Request,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LogLine {
    #[serde(flatten)]
    pub part: Part,
    pub spans: Spans,
    /// The picture or the buttons show the same, so a small screen leaves it out.
    pub is_pictured: bool,
}

pub fn spans(markup: &str) -> Spans {
    format::spans(markup).map(|(style, text)| (style, text.to_owned())).collect()
}

pub fn lines(page: &Page, shows: Shows) -> Vec<LogLine> {
    let (count, half) = (page.lines().count(), MOST_LINES / 2);
    let left_out = if count > MOST_LINES { half..count - half } else { 0..0 };
    let mut lines = Vec::new();
    for (index, line) in page.lines().enumerate() {
        if !left_out.contains(&index) {
            let rows = split(&terminal::rows(line, page.width()));
            let is_pictured = match (line.part, line.form) {
                (Part::Shop, _) => true,
                (Part::Position, Form::Row { .. } | Form::Blank) => shows == Shows::Move,
                _ => false,
            };
            lines.extend(rows.into_iter().map(|spans| LogLine { part: line.part, spans, is_pictured }));
        } else if index == left_out.start {
            let count = grouped(left_out.len() as u64);
            let gap = format!("… {count} lines are left out; `transcript game.txt` has the whole game");
            lines.push(LogLine {
                part: Part::Notice,
                spans: spans(&Prose(&gap).to_string()),
                is_pictured: false,
            });
        }
    }
    lines
}

/// The rows of a wrapped line. As on a terminal, a style goes on past the end of a row.
fn split(markup: &str) -> Vec<Spans> {
    let (mut rows, mut row) = (Vec::new(), Spans::new());
    for (style, text) in format::spans(markup) {
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                rows.push(std::mem::take(&mut row));
            }
            if !piece.is_empty() {
                row.push((style, piece.to_owned()));
            }
        }
    }
    rows.push(row);
    rows
}
