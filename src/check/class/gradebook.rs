//! The sheet that a course's system exports, with one column to fill. Every other cell stays as it was.

use super::cell::{self, decimal_mark, has_mark, number};
use super::hand_marks::{Cells, HandMarks};
use super::label::Student;
use super::roster::{self, Row};
use crate::check::pattern::pattern;
use crate::check::report::Score;
use crate::render::words::listed;
use crate::text::decode;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::spreadsheet::Spreadsheet;

pub struct Gradebook {
    sheet: Spreadsheet,
    column: usize,
}

/// A hand-in, and its score or the reason why a person must give that.
pub struct Mark {
    pub program: String,
    pub student: Student,
    pub score: std::result::Result<Score, String>,
}

/// What filling the column has done.
#[derive(Default)]
pub struct Filling {
    pub filled: usize,
    /// Each is a hand-in, and why its cell stays as it was.
    pub left: Vec<(String, String)>,
    /// Each is a hand-in, and how its mark has changed.
    pub changed: Vec<(String, String)>,
    /// Each is a student, and the mark that the teacher gave by hand, with the check's beside it.
    pub by_hand: Vec<(String, String)>,
    pub without_hand_in: Vec<String>,
}

impl Gradebook {
    /// `column` is enough of a title to tell it.
    pub fn read(name: &str, bytes: &[u8], column: &str) -> Result<Self> {
        let refuse = |cause: &str| Error::new(ErrorCode::Unreadable, format!("cannot use `{name}`: {cause}"));
        let text = decode(bytes);
        let mut sheet =
            Spreadsheet::read(&text, |titles| titles.iter().any(|title| roster::is_identity_column(title)))
                .ok_or_else(|| {
                refuse("its first row needs a column title such as Student, Username or Last name")
                    .advise("export the gradebook as CSV, with its titles in English and nothing above them")
            })?;
        let column =
            find_column(&sheet.rows[0], column).map_err(|(cause, help)| refuse(&cause).advise(help))?;
        // Write a byte order mark if the export had one, or was not UTF-8.
        sheet.has_byte_order_mark = text.as_bytes() != bytes;
        // Blackboard exports with tabs too. With commas, it asks for quotes round every cell.
        sheet.quotes_all = sheet.rows[0][column].contains("[Total Pts");
        if sheet.delimiter == b'\t' {
            sheet.delimiter = b',';
        }
        let gradebook = Self { sheet, column };
        if gradebook.points_possible().is_some_and(|cell| cell.contains("read only")) {
            return Err(refuse(&format!(
                "Canvas calculates the column `{}`, so you cannot import marks into it",
                gradebook.title()
            )));
        }
        if let Some(row) = gradebook.unnamed_maximum() {
            let cause = format!("we cannot tell if the number in row {} is the column's maximum", row + 1);
            return Err(
                refuse(&cause).advise("if it is, call that row `Points Possible`. If not, delete the row")
            );
        }
        Ok(gradebook)
    }

    pub fn title(&self) -> &str {
        &self.sheet.rows[0][self.column]
    }

    /// Whether scores are scaled.
    pub fn has_maximum(&self) -> bool {
        self.students().any(|row| self.most_points(row).and_then(number).is_some_and(|most| most > 0.0))
    }

    pub fn fill(&mut self, marks: &[Mark], hand_marks: &mut HandMarks) -> Filling {
        for row in Vec::from_iter(self.students()) {
            if let Some(mark) = hand_marks.of(&self.row(row).identity()) {
                *self.cell_mut(row) = mark.to_owned();
            }
        }
        let rows_of_marks: Vec<Vec<usize>> = marks.iter().map(|mark| self.rows_of(&mark.student)).collect();
        let claims = |row| rows_of_marks.iter().filter(|rows| rows.contains(&row)).count();
        let mut filling = Filling::default();
        for (mark, rows) in marks.iter().zip(&rows_of_marks) {
            let points = match (&rows[..], &mark.score) {
                ([], _) => Err("No row of the gradebook has this student.".to_owned()),
                ([_, _, ..], _) => Err("Several rows of the gradebook match this student.".to_owned()),
                (&[row], _) if claims(row) > 1 => {
                    Err("Another hand-in matches the same student in the gradebook.".to_owned())
                }
                (_, Err(reason)) => Err(reason.clone()),
                (&[row], Ok(score)) => self.points(row, *score),
            };
            match points {
                Ok(points) => self.put(rows[0], points, &mark.program, hand_marks, &mut filling),
                Err(reason) => filling.left.push((mark.program.clone(), reason + &self.old_mark(rows))),
            }
        }
        let by_hand = |row: Row| {
            let mark = hand_marks.of(&row.identity()).filter(|mark| has_mark(mark))?;
            let checked = hand_marks.last_check(&row.identity());
            let beside = checked.map(|checked| format!(" (our last check gave {checked})"));
            Some((row.who()?, mark.to_owned() + &beside.unwrap_or_default()))
        };
        filling.by_hand = self.students().filter_map(|row| by_hand(self.row(row))).collect();
        hand_marks.note_written(self.marks());
        let unclaimed = self.students().filter(|&row| claims(row) == 0);
        filling.without_hand_in = unclaimed.filter_map(|row| self.row(row).who()).collect();
        filling
    }

    pub fn text(&self) -> String {
        self.sheet.text()
    }

    /// The column of the marks. It leaves out students whom nothing tells apart.
    pub fn marks(&self) -> Cells {
        let identities = Vec::from_iter(self.students().map(|row| self.row(row).identity()));
        let is_unique = |identity: &String| identities.iter().filter(|&other| other == identity).count() == 1;
        let cells = identities.iter().cloned().zip(self.students().map(|row| self.cell(row).to_owned()));
        cells.filter(|(identity, _)| is_unique(identity)).collect()
    }

    /// Every cell but those of [`Self::marks`], in a form that saving from a spreadsheet does not change.
    pub fn other_cells(&self) -> String {
        let (marks, mut text) = (self.marks(), String::new());
        for (row, cells) in self.sheet.rows.iter().enumerate() {
            let has_own_mark = marks.contains_key(&self.row(row).identity());
            for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()) {
                if column != self.column || !has_own_mark {
                    text += &format!("{row} {column} {}\n", cell::value(cell));
                }
            }
        }
        text
    }

    /// The text for the student's cell, or else why it must stay as it is.
    fn points(&self, row: usize, Score { earned, out_of }: Score) -> std::result::Result<String, String> {
        let most = match self.most_points(row) {
            Some(text) => number(text).ok_or(format!("We cannot read the column's maximum, \"{text}\"."))?,
            None if self.has_maximum() => return Err("This student's row has no maximum.".to_owned()),
            None => 0.0,
        };
        if self.cell(row).trim().eq_ignore_ascii_case("EX") {
            return Err("The gradebook says that this student is excused.".to_owned());
        }
        let most = if most > 0.0 { most } else { out_of.into() };
        let points = (100.0 * most * f64::from(earned) / f64::from(out_of)).round() / 100.0;
        Ok(points.to_string().replace('.', if self.has_decimal_comma(row) { "," } else { "." }))
    }

    /// A teacher who looks only for empty cells would import this mark unseen.
    fn old_mark(&self, rows: &[usize]) -> String {
        match rows {
            &[row] if has_mark(self.cell(row)) => format!(" (The cell still has {}.)", self.cell(row).trim()),
            _ => String::new(),
        }
    }

    fn put(
        &mut self,
        row: usize,
        new: String,
        program: &str,
        hand_marks: &mut HandMarks,
        filling: &mut Filling,
    ) {
        let (identity, old) = (self.row(row).identity(), self.cell(row).trim());
        let is_new = hand_marks.note_check(&identity, &new);
        if hand_marks.of(&identity).is_some() {
            if is_new {
                let choice = format!("You gave {old}, and the check now gives {new}. Your mark stays.");
                filling.left.push((program.to_owned(), choice));
            }
            return;
        }
        if has_mark(old) && cell::value(old) != cell::value(&new) {
            filling.changed.push((program.to_owned(), format!("{old} becomes {new}.")));
        }
        filling.filled += 1;
        *self.cell_mut(row) = new;
    }

    fn cell(&self, row: usize) -> &str {
        self.sheet.rows[row].get(self.column).map_or("", String::as_str)
    }

    fn cell_mut(&mut self, row: usize) -> &mut String {
        let cells = &mut self.sheet.rows[row];
        cells.resize(cells.len().max(self.column + 1), String::new());
        &mut cells[self.column]
    }

    fn row(&self, row: usize) -> Row<'_> {
        Row { titles: &self.sheet.rows[0], cells: &self.sheet.rows[row] }
    }

    fn students(&self) -> impl Iterator<Item = usize> {
        (1..self.sheet.rows.len()).filter(|&row| !is_points_possible(&self.sheet.rows[row]))
    }

    fn rows_of(&self, student: &Student) -> Vec<usize> {
        self.students().filter(|&row| self.row(row).is_of(student)).collect()
    }

    /// Canvas has a row for the most points.
    fn points_possible(&self) -> Option<&str> {
        self.sheet.rows.iter().find(|row| is_points_possible(row))?.get(self.column).map(String::as_str)
    }

    /// A row above Canvas's students, with a number where the maximum should be. Unscaled marks would be wrong.
    fn unnamed_maximum(&self) -> Option<usize> {
        let has_id = |row: usize| self.row(row).under(&["id"]).next().is_some();
        let first_student = self.students().find(|&row| has_id(row)).filter(|_| !self.has_maximum())?;
        self.students().take_while(|&row| row < first_student).find(|&row| number(self.cell(row)).is_some())
    }

    /// Moodle's worksheet has a column for them, and the other systems put them in the title.
    fn most_points(&self, row: usize) -> Option<&str> {
        let in_title = pattern!(r"(?i)(?:max ?points|total pts): ?([\d.,]+)").captures(self.title());
        let of_moodle = || self.row(row).under(&["maximumgrade"]).next();
        let percent = self.title().to_lowercase().ends_with("(percentage)").then_some("100");
        in_title
            .and_then(|parts| Some(parts.get(1)?.as_str()))
            .or(self.points_possible())
            .or_else(of_moodle)
            .or(percent)
            .filter(|text| !text.trim().is_empty())
    }

    fn has_decimal_comma(&self, row: usize) -> bool {
        let mark = self.most_points(row).and_then(decimal_mark);
        mark.map_or(self.sheet.delimiter == b';', |mark| mark == ',')
    }
}

fn is_points_possible(row: &[String]) -> bool {
    row.iter().any(|cell| pattern!(r"(?i)^\W*points\W+possible\W*$").is_match(cell))
}

/// A whole title is best, then one without what the system adds to it. `Project 4` is no part of `Project 40`.
/// An error is a cause and a piece of advice.
fn find_column(titles: &[String], wanted: &str) -> std::result::Result<usize, (String, String)> {
    const MOST_NAMED: usize = 12;
    let words = wanted.trim().to_lowercase();
    let added = pattern!(r"^\w+: | \((?:\d+|real|percentage)\)$| \[total pts.*| points grade(?: <.*)?$");
    let is_part = |title: &str| {
        let mut rests = title.match_indices(&words).map(|(place, _)| &title[place + words.len()..]);
        rests.any(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    };
    let ways: [&dyn Fn(&str) -> bool; 3] =
        [&|title| title == words, &|title| added.replace_all(title, "") == words, &is_part];
    let columns = || (0..titles.len()).filter(|&column| !roster::is_identity_column(&titles[column]));
    let fitting = ways
        .map(|fits| Vec::from_iter(columns().filter(|&column| fits(&titles[column].trim().to_lowercase()))));
    let named = |columns: &[usize]| {
        listed(columns.iter().take(MOST_NAMED).map(|&column| format!("`{}`", titles[column]))).to_string()
    };
    match fitting.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
        Some(&[column]) => Ok(column),
        Some(several) => Err((
            format!("`{wanted}` matches several columns: {}", named(several)),
            "give more of the title".into(),
        )),
        None => Err((
            format!("it has no column `{wanted}`"),
            format!("its columns include {}", named(&Vec::from_iter(columns()))),
        )),
    }
}
