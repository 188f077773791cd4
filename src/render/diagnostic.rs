//! Errors and notes, with a caret under the word at fault.

use super::Style::{self, Faint, Good};
use super::{Literal, Page, Prose, row, say};
use crate::text::error::{Error, Place};

/// The name of what is typed at the prompt, whose line and column need no mention.
pub const TYPED: &str = "<prompt>";

pub fn error(page: &mut Page, error: &Error) {
    report(page, Style::Bad, "error:", error);
}

pub fn note(page: &mut Page, note: &Error) {
    report(page, Style::Food, "note:", note);
}

fn report(page: &mut Page, style: Style, label: &str, error: &Error) {
    say!(page, "{} {}", style.of(label), Prose(error.message()));
    if let Some((place, callers)) = error.places().split_first() {
        excerpt(page, style, place);
        for caller in callers.iter().filter(|caller| caller.file() != TYPED) {
            row!(page, "  {} {}", Faint.of("from"), Literal(&caller.to_string()));
        }
    }
    if let Some(help) = error.help() {
        say!(page, "{} {}", Good.of("help:"), Prose(help));
    }
}

fn excerpt(page: &mut Page, style: Style, place: &Place) {
    if place.file() != TYPED {
        row!(page, "  {} {}", Faint.of("at"), Literal(&place.to_string()));
    }
    // A caret under a whole command that succeeded would look like blame.
    if place.text.trim().is_empty() || (place.is_whole && style != Style::Bad) {
        return;
    }
    // A long line is cut down to the stretch round the fault.
    let room = page.width().clamp(20, super::WIDTH) - 6;
    let (text, span) = (&place.text, &place.span);
    let (fault, cut_fault) = head(&text[span.clone()], room * 3 / 4);
    let spare = room - Literal(fault).width();
    let (before, cut_before) =
        tail(&text[..span.start], spare - Literal(head(&text[span.end..], spare / 3).0).width());
    let after = if cut_fault { ("", true) } else { head(&text[span.end..], spare - Literal(before).width()) };
    let dots = |cut: bool| if cut { "…" } else { "" };
    let (lead, bar) = (dots(cut_before), Faint.of('|'));
    row!(page, "  {bar} {lead}{}{}{}{}", Literal(before), Literal(fault), Literal(after.0), dots(after.1));

    let indent = Literal(before).width() + usize::from(cut_before) + usize::from(span.start == text.len());
    row!(page, "  {bar} {:indent$}{}", "", style.of("^".repeat(Literal(fault).width().max(1))));
}

/// As much of the start as fits in so many columns, and whether more was cut off.
fn head(text: &str, room: usize) -> (&str, bool) {
    let length = fitting(text.chars(), room);
    (&text[..length], length < text.len())
}

fn tail(text: &str, room: usize) -> (&str, bool) {
    let length = fitting(text.chars().rev(), room);
    (&text[text.len() - length..], length < text.len())
}

/// The bytes of the characters that fit.
fn fitting(characters: impl Iterator<Item = char>, room: usize) -> usize {
    let mut used = 0;
    let fits = |character: &char| {
        used += Literal(character.encode_utf8(&mut [0; 4])).width().max(1);
        used <= room
    };
    characters.take_while(fits).map(char::len_utf8).sum()
}
