//! A page as a terminal or a text file has it: every line, with the sentences wrapped to its width.

use std::borrow::Cow;

use super::{Line, Page, format, wrap};

pub fn plain(page: &Page) -> String {
    format::plain(&lay_out(page))
}

pub fn ansi(page: &Page) -> String {
    format::ansi(&lay_out(page))
}

/// Adds either of the above to a buffer of output.
pub fn write(out: &mut Vec<u8>, page: &Page, color: bool) {
    format::write(out, &lay_out(page), color);
}

/// The page's markup, with the line breaks that its width needs.
pub fn lay_out(page: &Page) -> Cow<'_, str> {
    if !page.lines().any(|line| line.overflows(page.width())) {
        return page.markup().into();
    }
    let mut text = String::with_capacity(page.markup().len());
    for line in page.lines() {
        text.push_str(&rows(line, page.width()));
        text.push('\n');
    }
    text.into()
}

/// The same for one line.
pub fn rows(line: Line<'_>, width: usize) -> Cow<'_, str> {
    if line.overflows(width) { wrap::wrapped(line.markup, width).into() } else { line.markup.into() }
}
