//! A class's table in a CSV file. A teacher edits it, and late hand-ins are added, so its rows are kept.

use std::iter;

use super::result_file::{ResultFile, finder};
use crate::host::files::Destination;
use crate::render::Literal;
use crate::render::table::Table;
use crate::render::words::listed;
use crate::text::error::Result;
use crate::text::spreadsheet::{Row, Spreadsheet};

pub struct Sheet {
    destination: Destination,
    /// The titles with which such a table begins.
    titles: Row,
    force: bool,
}

impl Sheet {
    /// Refuses now, and not after a whole class has been checked, a file that is no such table.
    pub fn open(name: &str, titles: &[&str], force: bool) -> Result<Self> {
        let destination = Destination::new(&finder(), name)?;
        let sheet = Self { destination, titles: titles.iter().map(|&title| title.into()).collect(), force };
        sheet.with_rows_of(&Table::new(titles.iter().copied())).map(|_| sheet)
    }

    pub fn write(&self, table: &Table) -> Result<()> {
        let (file, text) = self.with_rows_of(table)?;
        file.write(text)
    }

    /// The file, and its text with these rows added.
    fn with_rows_of(&self, table: &Table) -> Result<(ResultFile, String)> {
        let mut file = ResultFile::new(self.destination.clone(), self.force);
        let new: Vec<Row> = table.lines().map(|row| row.iter().map(|cell| inert(cell)).collect()).collect();
        let read = |text: String| Spreadsheet::read(&text, |titles| titles.starts_with(&self.titles));
        let Some(mut stored) = file.load().and_then(read) else {
            let file = ResultFile::new(self.destination.clone(), self.force);
            return file.must_be_free().map(|()| (file, Spreadsheet::of(new).text()));
        };
        let changed = merge(&mut stored.rows, &new);
        if changed.is_empty() || self.force {
            return Ok((file, stored.text()));
        }
        let names = listed(changed.iter().map(|name| format!("`{name}`")));
        let error =
            self.destination.refuse(&format!("it has another result for {names}, which would be lost"));
        Err(error.advise("choose another name, or add `--force` to replace just those results"))
    }
}

/// Puts each new row in the place of the one with its name, or else at the end. Gives the names whose
/// cells have changed. Columns that the stored table lacks are added, unless a teacher's own are in the way.
fn merge(stored: &mut Vec<Row>, new: &[Row]) -> Vec<String> {
    let shared = iter::zip(&stored[0], &new[0]).take_while(|(old, new)| old == new).count();
    if stored.iter().all(|row| row.len() <= shared) {
        stored[0].clone_from(&new[0]);
    }
    let ours = if stored[0] == new[0] { new[0].len() } else { shared };
    let (width, earlier, mut changed) = (stored[0].len(), stored.len(), Vec::new());
    for row in &new[1..] {
        let place = (1..earlier).find(|&place| stored[place].first() == row.first()).unwrap_or_else(|| {
            stored.push(row[..ours].to_vec());
            stored.len() - 1
        });
        let old = &mut stored[place];
        old.resize(old.len().max(width), String::new());
        if old[..shared] != row[..shared] {
            changed.push(row[0].clone());
        }
        old[..ours].clone_from_slice(&row[..ours]);
    }
    changed
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let text = Literal(cell).to_string();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
