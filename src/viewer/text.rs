//! Markup as the pages take it: lines of styled spans, and paragraphs that they wrap for themselves.

use serde::{Serialize, Serializer};

use crate::render::{Page, Style, format};

/// Nobody reads more from a wall.
const MOST_PARAGRAPHS: usize = 300;

pub type Line<'a> = Vec<(Style, &'a str)>;

/// As on a terminal, a style goes on past the end of a line.
pub fn lines(markup: &str) -> Vec<Line<'_>> {
    let mut lines = vec![Line::new()];
    for (style, text) in format::spans(markup) {
        for (index, piece) in text.split('\n').enumerate() {
            lines.extend((index > 0).then(Line::new));
            lines.last_mut().expect("there is a first").extend((!piece.is_empty()).then_some((style, piece)));
        }
    }
    lines.pop_if(|last| last.is_empty());
    lines
}

/// The markup that a view writes, with no line wrapped.
pub fn written(view: impl FnOnce(&mut Page)) -> String {
    let mut page = Page::new(usize::MAX);
    view(&mut page);
    page.markup().to_owned()
}

/// Markup that is sent as one [`Line`].
#[derive(Default)]
pub struct Styled(pub String);

impl Serialize for Styled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        lines(&format::unwrapped(&self.0)).concat().serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct Paragraph {
    /// Whether it is a row of a table, whose spaces matter.
    table: bool,
    text: Styled,
}

impl Paragraph {
    /// `None` for a blank line.
    fn of(markup: &str) -> Option<Self> {
        let plain = format::plain(markup);
        let plain = plain.trim_start();
        // Some teachers put two spaces after a sentence.
        let parts_columns = |(at, _)| !plain[..at].ends_with(['.', '?', '!']);
        let table = plain.match_indices("  ").any(parts_columns) || plain.contains(['■', '█']);
        (!plain.is_empty()).then(|| Self { table, text: Styled(markup.to_owned()) })
    }
}

/// A long text, such as a transcript, is cut short.
pub fn paragraphs(markup: &str) -> Vec<Paragraph> {
    let unwrapped = format::unwrapped(markup);
    let mut rest = unwrapped.lines().filter_map(Paragraph::of);
    let mut paragraphs: Vec<_> = rest.by_ref().take(MOST_PARAGRAPHS).collect();
    if rest.next().is_some() {
        paragraphs.extend(Paragraph::of(&Style::Faint.of("The rest is at the prompt.").to_string()));
    }
    paragraphs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Style::{Good, Plain};

    #[test]
    fn a_style_goes_on_past_the_end_of_a_line() {
        let markup = format!("a {}\n\nd\n", Good.of("b\nc"));
        let expected = [vec![(Plain, "a "), (Good, "b")], vec![(Good, "c")], vec![], vec![(Plain, "d")]];
        assert_eq!(lines(&markup), expected);
    }
}
