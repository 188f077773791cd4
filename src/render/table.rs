//! A table of text with a row for each student, for a terminal or a spreadsheet.

use std::iter;

use crate::render::Style::{Heading, Plain};
use crate::render::{Literal, Page, put};

pub struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    /// Adds a row, which is cut or filled to the length of the header. Its cells may be users' text.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        let cells = cells.into_iter().map(Into::into).chain(iter::repeat(String::new()));
        self.rows.push(cells.take(self.header.len()).collect());
    }

    pub fn write(&self, page: &mut Page) {
        let widest = |column: usize| self.lines().map(|cells| Literal(&cells[column]).width()).max();
        let widths: Vec<usize> = (0..self.header.len()).filter_map(widest).collect();
        for (index, cells) in self.lines().enumerate() {
            let style = if index == 0 { Heading } else { Plain };
            for (cell, width) in iter::zip(cells, &widths) {
                let padding = width - Literal(cell).width() + 2;
                put!(page, "{}{:padding$}", style.of(Literal(cell)), "");
            }
            page.end_row();
        }
    }

    /// The header, and then the rows.
    pub fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        iter::once(&self.header).chain(&self.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{WIDTH, terminal};

    fn table() -> Table {
        let mut table = Table::new(["name", "faults"]);
        table.push(["=1+1", "fire, army"]);
        table.push(["李\x1b"]);
        table
    }

    #[test]
    fn columns_line_up_and_control_characters_are_spelt_out() {
        let mut page = Page::new(WIDTH);
        table().write(&mut page);
        assert_eq!(terminal::plain(&page), "name      faults\n=1+1      fire, army\n李\\u{1b}\n");
    }
}
