//! Text that is wrapped in a column beside its label.

use crate::render::{Literal, Page, Style, row, say, terminal};

/// The label is padded already. Empty text gets no line.
pub fn labelled(page: &mut Page, label_style: Style, mut label: &str, style: Style, text: &str) {
    if text.is_empty() {
        return;
    }
    let width = label.len();
    let mut column = Page::new(page.width().saturating_sub(width + 1));
    say!(column, "{}", Literal(text));
    for line in terminal::lay_out(&column).lines() {
        row!(page, "{} {}", label_style.of(format_args!("{label:width$}")), style.of(line));
        label = "";
    }
}
