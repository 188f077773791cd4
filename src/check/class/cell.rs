//! The numbers in a gradebook's cells, in either way of writing decimals.

use crate::check::pattern::pattern;

/// The last point or comma, unless it only marks the thousands, as in `1,000`.
pub fn decimal_mark(number: &str) -> Option<char> {
    let last = number.chars().rfind(|mark| matches!(mark, '.' | ','))?;
    (!pattern!(r"^\d{1,3},\d{3}$").is_match(number.trim())).then_some(last)
}

pub fn number(cell: &str) -> Option<f64> {
    let mark = decimal_mark(cell);
    let digits = cell.trim().replace(|other| matches!(other, '.' | ',') && Some(other) != mark, "");
    digits.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// One spelling for what a cell says, since a spreadsheet saves `12.50` as `12.5`.
pub fn value(cell: &str) -> String {
    number(cell).map_or(cell.trim().to_owned(), |number| number.to_string())
}

/// Moodle and Blackboard put words into a cell that has no mark yet.
pub fn has_mark(cell: &str) -> bool {
    !["", "-", "Needs Grading", "In Progress"].contains(&cell.trim())
}
