//! A class's table in a CSV file. A teacher edits it, and late hand-ins are added, so its rows are kept.

use super::result_file::{ResultFile, finder};
use crate::host::files::Destination;
use crate::render::Literal;
use crate::render::table::Table;
use crate::render::words::listed;
use crate::text::error::Result;
use crate::text::spreadsheet::{Row, Spreadsheet};

pub struct Sheet {
    destination: Destination,
    /// The titles that every such table has.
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

    /// A teacher may have moved its columns, and added others.
    fn is_such_a_table(&self, titles: &Row) -> bool {
        self.titles.iter().all(|own| titles.iter().any(|title| is_same_title(title, own)))
    }

    /// The file, and its text with these rows added.
    fn with_rows_of(&self, table: &Table) -> Result<(ResultFile, String)> {
        let mut file = ResultFile::new(self.destination.clone(), self.force);
        let new: Vec<Row> =
            table.lines().map(|row| row.iter().map(|cell| escape_formula(cell)).collect()).collect();
        let read = |text: String| Spreadsheet::read(&text, |titles| self.is_such_a_table(titles));
        let Some(mut stored) = file.load().and_then(read) else {
            let file = ResultFile::new(self.destination.clone(), self.force);
            let advice = format!(
                "to add to a table, its first row must have the titles `{}`. `--force` replaces the whole file",
                self.titles.join("`, `")
            );
            return file
                .must_be_free()
                .map_err(|error| error.advise(advice))
                .map(|()| (file, Spreadsheet::of(new).text()));
        };
        let changed = merge(&mut stored.rows, &new);
        if changed.is_empty() || self.force {
            return Ok((file, stored.text()));
        }
        let names = listed(changed.iter().map(|name| format!("`{name}`")));
        let error = self.destination.refuse(&format!("it already has a different result for {names}"));
        Err(error.advise("choose another name, or add `--force` to replace just those results"))
    }
}

/// Puts each new row in the place of the one with its name, or else at the end. Gives the names whose
/// cells have changed. Columns are found by their titles, and those that are missing are added at the right.
fn merge(stored: &mut Vec<Row>, new: &[Row]) -> Vec<String> {
    let old_width = stored.iter().map(Vec::len).max().unwrap_or(0);
    stored[0].resize(old_width, String::new());
    let mut columns: Vec<usize> = Vec::new();
    for title in &new[0] {
        let titles = &mut stored[0];
        let found =
            (0..old_width).find(|column| is_same_title(&titles[*column], title) && !columns.contains(column));
        columns.push(found.unwrap_or_else(|| {
            titles.push(title.clone());
            titles.len() - 1
        }));
    }
    let (width, earlier, mut changed) = (stored[0].len(), stored.len(), Vec::new());
    for row in &new[1..] {
        let place = (1..earlier).find(|&place| stored[place].get(columns[0]) == row.first());
        if place.is_none() {
            stored.push(Row::new());
        }
        let index = place.unwrap_or(stored.len() - 1);
        let old = &mut stored[index];
        old.resize(width, String::new());
        let differs = |(&column, cell): (&usize, &String)| column < old_width && old[column] != *cell;
        if place.is_some() && columns.iter().zip(row).any(differs) {
            changed.push(row[0].clone());
        }
        columns.iter().zip(row).for_each(|(&column, cell)| old[column].clone_from(cell));
    }
    changed
}

fn is_same_title(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn escape_formula(cell: &str) -> String {
    let text = Literal(cell).to_string();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
