//! Markup as plain text, as ANSI, and as spans for the viewer.

use std::fmt::Write;
use std::io;

use serde::Serialize;

use super::{Literal, Style};

/// The runs of one style each. Stray control characters are dropped on the way.
pub fn spans(markup: &str) -> impl Iterator<Item = (Style, &str)> {
    let (mut rest, mut style) = (markup, Style::Plain);
    let spans = std::iter::from_fn(move || {
        let end = rest.bytes().position(is_code).unwrap_or(rest.len());
        let span = (!rest.is_empty()).then_some((style, &rest[..end]));
        style = rest.as_bytes().get(end).and_then(|&code| Style::from_code(code)).unwrap_or(style);
        rest = rest.get(end + 1..).unwrap_or_default();
        span
    });
    spans.filter(|(_, text)| !text.is_empty())
}

pub fn plain(markup: &str) -> String {
    spans(markup).map(|(_, text)| text).collect()
}

pub fn ansi(markup: &str) -> String {
    spans(markup).fold(String::new(), |mut out, (style, text)| {
        let _ = write!(out, "{}", look(style).style(text));
        out
    })
}

/// Adds either of the above to a buffer of output.
pub fn write(out: &mut Vec<u8>, markup: &str, color: bool) {
    if color {
        return out.extend(ansi(markup).bytes());
    }
    // An unstyled page seldom has style codes. Unlike `any`, a fold looks at many bytes at once.
    if markup.bytes().fold(false, |any, byte| any | is_code(byte)) {
        out.extend_from_slice(plain(markup).as_bytes());
    } else {
        out.extend_from_slice(markup.as_bytes());
    }
}

fn is_code(byte: u8) -> bool {
    byte < b' ' && byte != b'\n'
}

/// One line of JSON.
pub fn json(value: &impl Serialize) -> String {
    let mut json = Vec::new();
    write_json(&mut json, value).expect("every key is a string");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// The same, piece by piece, since a reply may hold millions of events.
pub fn write_json(out: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, SafeJson))?)
}

/// JSON escapes only some of the characters that a terminal obeys. This escapes the rest.
struct SafeJson;

impl serde_json::ser::Formatter for SafeJson {
    fn write_string_fragment<W: io::Write + ?Sized>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        let mut written = 0;
        for (at, character) in text.char_indices().filter(|&(_, character)| Literal::is_unsafe(character)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(character))?;
            written = at + character.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// Only the terminal's own palette, which its owner has made readable on light or dark.
fn look(style: Style) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    match style {
        Style::Plain => plain,
        Style::Heading => plain.bold(),
        Style::Command => plain.cyan(),
        Style::Ant => plain.bright_blue(),
        Style::Zombie => plain.magenta(),
        Style::Orc => plain.green(),
        Style::Dwarf => plain.bright_blue(),
        Style::Food => plain.yellow(),
        Style::Damage => plain.bright_red(),
        Style::Good => plain.green().bold(),
        Style::Bad => plain.bright_red().bold(),
        Style::Faint => plain.dimmed(),
    }
}
