//! A class's table in a CSV file. A teacher edits it, and late hand-ins are added, so its rows are kept.

use std::iter;

use super::result_file::{ResultFile, finder};
use crate::host::files::Destination;
use crate::render::Literal;
use crate::render::table::Table;
use crate::render::words::listed;
use crate::text::error::Result;

/// Without it, Excel does not read a file as UTF-8, and spoils a name such as Zoë.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Row = Vec<String>;

pub struct Sheet {
    destination: Destination,
    force: bool,
}

impl Sheet {
    /// Refuses now, and not after a whole class has been checked, a file that is no such table.
    pub fn open(name: &str, like: &Table, force: bool) -> Result<Self> {
        let sheet = Self { destination: Destination::new(&finder(), name)?, force };
        sheet.with_rows_of(like).map(|_| sheet)
    }

    pub fn write(&self, table: &Table) -> Result<()> {
        let (file, text) = self.with_rows_of(table)?;
        file.write(text)
    }

    /// The file, and its text with these rows added.
    fn with_rows_of(&self, table: &Table) -> Result<(ResultFile, String)> {
        let mut file = ResultFile::new(self.destination.clone(), self.force);
        let new: Vec<Row> = table.lines().map(|row| row.iter().map(|cell| inert(cell)).collect()).collect();
        let Some(old) = file.load().and_then(|text| Stored::read(&text, &new[0])) else {
            let file = ResultFile::new(self.destination.clone(), self.force);
            return file.must_be_free().map(|()| (file, Stored::of(new).text()));
        };
        let (merged, changed) = old.merge(&new[1..]);
        if changed.is_empty() || self.force {
            return Ok((file, merged.text()));
        }
        let names = listed(changed.iter().map(|name| format!("`{name}`")));
        let error =
            self.destination.refuse(&format!("it has another result for {names}, which would be lost"));
        Err(error.advise("choose another name, or add `--force` to replace just those results"))
    }
}

/// The rows of a file, its header first, and the way in which it was saved.
struct Stored {
    rows: Vec<Row>,
    delimiter: u8,
    line_end: csv::Terminator,
}

impl Stored {
    fn of(rows: Vec<Row>) -> Self {
        Self { rows, delimiter: b',', line_end: csv::Terminator::Any(b'\n') }
    }

    /// `None` unless its columns begin with these. A teacher's own may follow.
    fn read(text: &str, header: &Row) -> Option<Self> {
        // In much of the world a spreadsheet saves with semicolons.
        b",;".iter().find_map(|&delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
            let rows = reader.from_reader(text.as_bytes()).into_deserialize::<Row>();
            let mut stored = Self { delimiter, ..Self::of(rows.collect::<csv::Result<_>>().ok()?) };
            if text.contains("\r\n") {
                stored.line_end = csv::Terminator::CRLF;
            }
            stored.rows.first()?.starts_with(header).then_some(stored)
        })
    }

    /// Puts each row in the place of the one with its name, or else at the end. Gives the names whose
    /// cells have changed.
    fn merge(mut self, new: &[Row]) -> (Self, Vec<String>) {
        let (width, earlier, mut changed) = (self.rows[0].len(), self.rows.len(), Vec::new());
        for row in new {
            match self.rows[1..earlier].iter_mut().find(|old| old.first() == row.first()) {
                Some(old) => {
                    old.resize(old.len().max(width), String::new());
                    if !old.starts_with(row) {
                        changed.push(row[0].clone());
                        old[..row.len()].clone_from_slice(row);
                    }
                }
                None => self
                    .rows
                    .push(row.iter().cloned().chain(iter::repeat(String::new())).take(width).collect()),
            }
        }
        (self, changed)
    }

    fn text(&self) -> String {
        let mut writer = csv::WriterBuilder::new();
        let writer = writer.flexible(true).delimiter(self.delimiter).terminator(self.line_end);
        let mut writer = writer.from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        self.rows.iter().for_each(|row| writer.write_record(row).expect("memory takes every write"));
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes every write")).into_owned()
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let text = Literal(cell).to_string();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
