//! The forms in which a grid is written, and the marks in each of its rows.

use nom::Offset;

use crate::game::orcs::{Glyph, SIZE};
use crate::text::error::{Error, ErrorCode};
use crate::text::tidy;

const SQUARES: usize = SIZE as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridForm {
    /// A character for each square.
    Plain,
    /// From a sheet, with this between its cells.
    Cells(char),
    /// `|O| |D|`, between lines of dashes, as the course's programs print it.
    Bars,
    /// As `show grid` prints it, under the line that numbers its columns.
    Picture { heading: usize },
}

pub struct Row {
    /// Which of the lines it is.
    pub line: usize,
    pub glyphs: Vec<Glyph>,
}

/// A fault, and the line that has it.
type Fault = (usize, Error);

/// Excel's `sep=;`, or a comment in a cell of its own.
pub fn is_sheet_remark(line: &str) -> bool {
    line.starts_with("\"#") || line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
}

impl GridForm {
    pub fn of(lines: &[&str]) -> Self {
        let with = |separator: char| lines.iter().filter(move |line| line.contains(separator)).count();
        let written = || lines.iter().filter(|line| !line.trim().is_empty());
        let most_have = |separator| 2 * with(separator) >= written().count().max(1);
        // A lone tab could be indentation. A sheet has as many in each row.
        let mut tabs = written().map(|line| line.matches('\t').count());
        let is_tab_sheet = tabs.next().is_some_and(|first| {
            first > 0 && tabs.all(|count| count == first) && (with('\t') > 1 || first + 1 >= SQUARES)
        });
        if lines.iter().any(|line| line.matches('|').count() > 1) {
            Self::Bars
        } else if is_tab_sheet || lines.iter().any(|line| line.matches('\t').count() + 1 >= SQUARES) {
            Self::Cells('\t')
        } else if let Some(heading) = lines.iter().position(|line| numbers_columns(line.split_whitespace())) {
            Self::Picture { heading }
        } else {
            [';', ','].into_iter().find(|&separator| most_have(separator)).map_or(Self::Plain, Self::Cells)
        }
    }

    pub fn rows(self, lines: &[&str]) -> Result<Vec<Row>, Fault> {
        let numbered = lines.iter().copied().enumerate();
        match self {
            Self::Plain => {
                let glyphs = |text: &str| {
                    if text.trim().is_empty() { Vec::new() } else { Glyph::all_in(text).collect() }
                };
                Ok(numbered.map(|(line, text)| Row { line, glyphs: glyphs(text) }).collect())
            }
            Self::Cells(separator) => sheet(lines, separator),
            Self::Bars => barred(lines),
            Self::Picture { heading } => picture(lines, heading),
        }
    }
}

/// Whether these are the labels of ten columns: from 0, from 1, or as a sheet has them.
fn numbers_columns<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<&str> = labels.map(content).filter(|label| !label.is_empty()).take(11).collect();
    ["0123456789", "12345678910", "ABCDEFGHIJ"].contains(&labels.concat().as_str()) && labels.len() == SQUARES
}

/// A cell without the quotes and spaces round it.
fn content(cell: &str) -> &str {
    cell.trim_matches(|character| {
        tidy::plain_character(character).is_none_or(|character| character == ' ' || character == '"')
    })
}

fn sheet(lines: &[&str], separator: char) -> Result<Vec<Row>, Fault> {
    let has_heading = lines.first().is_some_and(|line| numbers_columns(line.split(separator)));
    // An empty corner stands above the rows' own labels.
    let has_labels =
        has_heading && lines[0].split(separator).next().is_some_and(|corner| content(corner).is_empty());
    let row = |(line, text): (usize, &&str)| cells(line, text, text.split(separator).skip(has_labels.into()));
    lines.iter().enumerate().skip(has_heading.into()).map(row).collect()
}

fn barred(lines: &[&str]) -> Result<Vec<Row>, Fault> {
    let is_rule =
        |text: &str| text.contains(['-', '=']) && text.chars().all(|character| " -=+:|".contains(character));
    let mut rows = Vec::new();
    // What has no bars is a rule, a title or a prompt.
    for (line, text) in lines.iter().enumerate().filter(|(_, text)| text.matches('|').count() > 1) {
        if is_rule(text) || numbers_columns(text.split('|')) {
            continue;
        }
        if rows.len() == SQUARES {
            return Err((line, second_grid()));
        }
        let mut between = text.split('|');
        // Before the first bar may stand the row's number or a prompt, or else the first square.
        let is_square = |first: &str| first.len() == 1 && first.starts_with(char::is_alphabetic);
        let first = between
            .next()
            .filter(|&first| is_square(first) || text.split('|').count() == SQUARES && first == " ");
        rows.push(cells(line, text, first.into_iter().chain(between))?);
    }
    Ok(rows)
}

fn picture(lines: &[&str], heading: usize) -> Result<Vec<Row>, Fault> {
    if let Some(again) =
        (heading + 1..lines.len()).find(|&line| numbers_columns(lines[line].split_whitespace()))
    {
        return Err((again, second_grid()));
    }
    let row = |line: usize| {
        let lacking = || Error::new(ErrorCode::BadGrid, "the grid ends here, but it needs ten rows");
        let text = lines.get(line).filter(|text| text.trim_start().starts_with(char::is_numeric));
        let text =
            text.ok_or_else(|| (line - 1, lacking().advise("copy all ten rows, with their numbers")))?;
        // Lives and brackets only describe the units.
        let squares = text
            .char_indices()
            .filter(|&(_, character)| !character.is_ascii_digit() && !" []".contains(character));
        let squares: Vec<&str> =
            squares.map(|(at, character)| &text[at..at + character.len_utf8()]).collect();
        if squares.len() != SQUARES {
            let error =
                Error::new(ErrorCode::BadGrid, format!("this row has {} squares, not ten", squares.len()));
            return Err((
                line,
                error.advise("when the columns have numbers, write a dot for each empty square"),
            ));
        }
        cells(line, text, squares.into_iter())
    };
    (heading + 1..=heading + SQUARES).map(row).collect()
}

fn cells<'a>(line: usize, text: &'a str, cells: impl Iterator<Item = &'a str>) -> Result<Row, Fault> {
    let mut glyphs = Vec::new();
    for (column, cell) in cells.map(content).enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let at = text.offset(cell);
        let mut letters = cell.chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) if Glyph::gap(letter).is_some() => {}
            (Some(letter), None) => glyphs.push(Glyph { letter, column, at }),
            _ => {
                let error = Error::new(ErrorCode::BadGrid, "this cell has more than one character");
                let advice = "a cell has one letter or none; if this line is a title, begin it with `#`";
                return Err((line, error.advise(advice).at(at..at + cell.len())));
            }
        }
    }
    Ok(Row { line, glyphs })
}

fn second_grid() -> Error {
    Error::new(ErrorCode::BadGrid, "a second grid begins here")
        .advise("keep only the grid for the start of the battle")
}
