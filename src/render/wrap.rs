//! Breaks a sentence of markup into lines of a given width.

use unicode_width::UnicodeWidthChar;

use super::Style;

/// A longer label would leave too little room for the text that goes on under it.
const LONGEST_LABEL: usize = 7;

pub fn is_wider(markup: &str, width: usize) -> bool {
    markup.len() > width && visible_width(markup) > width
}

/// An indented line goes on under its own text, or under what follows its label or number.
pub fn wrapped(line: &str, width: usize) -> String {
    let text = line.trim_start_matches(' ');
    let indent = line.len() - text.len();
    let ending = if indent > 0 { '.' } else { ':' };
    let label =
        text.split_once(' ').filter(|(label, _)| label.trim_matches(char::is_control).ends_with(ending));
    let hang = match label.map(|(label, _)| visible_width(label) + 1) {
        Some(label @ ..=LONGEST_LABEL) => indent + label,
        _ if indent > 0 => indent + 2,
        _ => 0,
    };
    let (mut lines, mut column) = (line[..indent].to_owned(), indent);
    for (index, phrase) in phrases(text, width.saturating_sub(hang)).enumerate() {
        let length = visible_width(phrase);
        if index > 0 && column + 1 + length > width {
            trim_end(&mut lines);
            lines.push('\n');
            lines.extend(std::iter::repeat_n(' ', hang));
            column = hang;
        } else if index > 0 {
            lines.push(' ');
            column += 1;
        }
        lines.push_str(phrase);
        column += length;
    }
    lines
}

/// Takes the spaces off the end of the last line, and ends any style that stood among them.
pub fn trim_end(markup: &mut String) {
    let text = markup.bytes().rposition(|byte| byte > b' ' || byte == b'\n').map_or(0, |last| last + 1);
    let is_styled = markup.as_bytes()[text..].iter().any(|&byte| byte != b' ');
    markup.truncate(text);
    if is_styled {
        markup.push(Style::Plain.code());
    }
}

/// The words of a text. A command or a sum that fits on a line stays in one piece, to be copied or read.
fn phrases(mut text: &str, room: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let space = |from: usize| text[from..].find(' ').map_or(text.len(), |at| from + at);
        let word = space(0);
        let opens_command = text[..word].matches('`').count() == 1;
        let whole = opens_command.then(|| text[word..].find('`')).flatten().map(|end| space(word + end));
        let whole = whole.or_else(|| end_of_sum(text, word));
        let (phrase, rest) =
            text.split_at(whole.filter(|&end| visible_width(&text[..end]) <= room).unwrap_or(word));
        let more = !text.is_empty();
        text = rest.strip_prefix(' ').unwrap_or(rest);
        more.then_some(phrase)
    })
}

/// Where the sum ends whose first number ends at `end`, if that begins one.
fn end_of_sum(text: &str, end: usize) -> Option<usize> {
    let rest =
        [" − ", " + ", " × ", " ÷ ", " = ", " → "].iter().find_map(|sign| text[end..].strip_prefix(sign))?;
    let end = text.len() - rest.len() + rest.find(' ').unwrap_or(rest.len());
    end_of_sum(text, end).or(Some(end))
}

fn visible_width(markup: &str) -> usize {
    markup.chars().filter_map(UnicodeWidthChar::width).sum()
}
