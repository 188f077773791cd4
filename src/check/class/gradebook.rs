//! The sheet that a course's system exports, with one column to fill. Every other cell stays as it was.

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
    pub without_hand_in: Vec<String>,
}

impl Gradebook {
    /// `column` is enough of a title to tell it.
    pub fn read(name: &str, bytes: &[u8], column: &str) -> Result<Self> {
        let refuse = |cause: &str| Error::new(ErrorCode::Unreadable, format!("cannot use `{name}`: {cause}"));
        let text = decode(bytes);
        let mut sheet =
            Spreadsheet::read(&text, |titles| titles.iter().any(|title| roster::tells_who(title)))
                .ok_or_else(|| {
                    refuse("its first row has no title such as Student, Username or Last name")
                        .advise("export the gradebook as CSV, with its titles in English")
                })?;
        let column =
            find_column(&sheet.rows[0], column).map_err(|(cause, help)| refuse(&cause).advise(help))?;
        // It had one already, or was not in UTF-8.
        sheet.has_byte_order_mark = text.as_bytes() != bytes;
        // Blackboard exports with tabs too. With commas, it asks for quotes round every cell.
        sheet.quotes_all = sheet.rows[0][column].contains("[Total Pts");
        if sheet.delimiter == b'\t' {
            sheet.delimiter = b',';
        }
        let gradebook = Self { sheet, column };
        if gradebook.points_possible().is_some_and(|cell| cell.contains("read only")) {
            return Err(refuse(&format!("Canvas works out the column `{}` itself", gradebook.title())));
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

    pub fn fill(&mut self, marks: &[Mark]) -> Filling {
        let rows_of_marks: Vec<Vec<usize>> = marks.iter().map(|mark| self.rows_of(&mark.student)).collect();
        let claims = |row| rows_of_marks.iter().filter(|rows| rows.contains(&row)).count();
        let mut filling = Filling::default();
        for (mark, rows) in marks.iter().zip(&rows_of_marks) {
            let done = match (&rows[..], &mark.score) {
                ([], _) => Err("No row of the gradebook has this student.".to_owned()),
                ([_, _, ..], _) => Err("Several rows of the gradebook may be this student.".to_owned()),
                (&[row], _) if claims(row) > 1 => {
                    Err("Another hand-in fits the same row of the gradebook.".to_owned())
                }
                (_, Err(reason)) => Err(reason.clone()),
                (&[row], Ok(score)) => self.put(row, *score),
            };
            match done {
                Ok(change) => {
                    filling.filled += 1;
                    filling.changed.extend(change.map(|change| (mark.program.clone(), change)));
                }
                Err(reason) => filling.left.push((mark.program.clone(), reason)),
            }
        }
        let unclaimed = self.students().filter(|&row| claims(row) == 0);
        filling.without_hand_in = unclaimed.filter_map(|row| self.row(row).who()).collect();
        filling
    }

    pub fn text(&self) -> String {
        self.sheet.text()
    }

    /// Gives words for the change, if the cell had another mark.
    fn put(
        &mut self,
        row: usize,
        Score { earned, out_of }: Score,
    ) -> std::result::Result<Option<String>, String> {
        let unreadable = |text| format!("We cannot read the column's maximum, \"{text}\".");
        let most =
            self.most_points(row).map(|text| number(text).ok_or_else(|| unreadable(text))).transpose()?;
        let most = most.filter(|&most| most > 0.0).unwrap_or(out_of.into());
        let points = (100.0 * most * f64::from(earned) / f64::from(out_of)).round() / 100.0;
        let new = points.to_string().replace('.', if self.has_decimal_comma(row) { "," } else { "." });
        let cells = &mut self.sheet.rows[row];
        cells.resize(cells.len().max(self.column + 1), String::new());
        let cell = &mut cells[self.column];
        if cell.trim().eq_ignore_ascii_case("EX") {
            return Err("The gradebook says that this student is excused.".to_owned());
        }
        let change =
            number(cell).filter(|&old| old != points).map(|_| format!("{} becomes {new}.", cell.trim()));
        *cell = new;
        Ok(change)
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

    /// Moodle's worksheet has a column for them, and the other systems put them in the title.
    fn most_points(&self, row: usize) -> Option<&str> {
        let in_title = pattern!(r"(?:MaxPoints:|Total Pts: )([\d.,]+)").captures(self.title());
        let of_moodle = || self.row(row).under(&["maximumgrade"]).next();
        let percent = self.title().ends_with("(Percentage)").then_some("100");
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

/// The last point or comma, unless it only marks the thousands, as in `1,000`.
fn decimal_mark(number: &str) -> Option<char> {
    let last = number.chars().rfind(|mark| matches!(mark, '.' | ','))?;
    (!pattern!(r"^\d{1,3},\d{3}$").is_match(number.trim())).then_some(last)
}

fn number(cell: &str) -> Option<f64> {
    let mark = decimal_mark(cell);
    let digits = cell.trim().replace(|other| matches!(other, '.' | ',') && Some(other) != mark, "");
    digits.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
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
    let columns = || (0..titles.len()).filter(|&column| !roster::tells_who(&titles[column]));
    let fitting = ways
        .map(|fits| Vec::from_iter(columns().filter(|&column| fits(&titles[column].trim().to_lowercase()))));
    let named = |columns: &[usize]| {
        listed(columns.iter().take(MOST_NAMED).map(|&column| format!("`{}`", titles[column]))).to_string()
    };
    match fitting.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
        Some(&[column]) => Ok(column),
        Some(several) => {
            Err((format!("`{wanted}` fits {}", named(several)), "give more of the title".into()))
        }
        None => Err((
            format!("it has no column `{wanted}`"),
            format!("it has {}", named(&Vec::from_iter(columns()))),
        )),
    }
}
