//! Reads a grid file: typed by hand, saved from a sheet, or copied from a program's output.

use std::sync::Arc;

use super::rows::{self, Form};
use super::title;
use crate::game::orcs::{Glyph, Layout, Rules, SIZE};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Note, Result};

pub struct GridFile {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    pub note: Option<Note>,
}

struct Line {
    number: usize,
    text: String,
}

/// The rules that a grid's letters belong to: the first of those that leave the fewest unexplained.
pub fn best_fit<'a>(
    choices: &[&'a Arc<Rules>],
    letters: impl Iterator<Item = char> + Clone,
) -> &'a Arc<Rules> {
    let foreign =
        |rules: &&&Arc<Rules>| letters.clone().filter(|&mark| rules.side_lettered(mark).is_none()).count();
    choices.iter().min_by_key(foreign).copied().unwrap_or(Rules::classic())
}

pub fn read(mut source: Lines, choices: &[&Arc<Rules>]) -> Result<GridFile> {
    let mut lines = Vec::new();
    while source.advance()? {
        source.must_be_text()?;
        if !source.is_comment() && !rows::is_sheet_remark(source.text()) {
            // A blank line is an empty row, whatever spaces it holds.
            lines
                .push(Line { number: source.number(), text: source.text().trim_end_matches(' ').to_owned() });
        }
    }
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let locate = |index: usize, error: Error| source.locate_on(lines[index].number, texts[index], error);
    let form = Form::of(&texts);
    let rows = form.rows(&texts).map_err(|(index, error)| locate(index, error))?;
    let marks = rows
        .iter()
        .enumerate()
        .flat_map(|(number, row)| row.marks.iter().map(move |&mark| (number, row.line, mark)));

    let rules = best_fit(choices, marks.clone().map(|(.., mark)| mark.letter));
    let spaced = rows.iter().find(|row| form == Form::Plain && is_spaced_out(texts[row.line]));
    let mut layout = Layout::default();
    for (row, line, mark) in marks {
        layout.place(rules, row, mark).map_err(|error| {
            let is_first = texts[..line].iter().all(|text| text.trim().is_empty());
            let belongs = |letter| rules.side_lettered(letter).is_some();
            let error =
                if spaced.is_some() && mark.column >= SIZE.into() { error.advise(UNSPACE) } else { error };
            locate(line, title::advise(error, texts[line], is_first, belongs))
        })?;
    }
    let remark = match form {
        Form::Plain => spaced
            .map(|row| (row, "each space here is a square of its own, which doubles the columns", UNSPACE)),
        Form::Cells('\t') => {
            rows.iter().find(|row| !row.marks.is_empty() && is_narrow(texts[row.line])).map(|row| {
                (
                    row,
                    "each tab here ends a cell of a sheet",
                    "otherwise write a space or dot for each empty square",
                )
            })
        }
        Form::Picture { .. } => {
            let wounded = rows.iter().find(|row| row.marks.iter().any(|mark| mark.letter.is_lowercase()));
            wounded.map(|row| {
                (row, "the wounded start with their full life", "`save` keeps a battle as it stands")
            })
        }
        Form::Cells(_) | Form::Bars => None,
    };
    let note = remark.map(|(row, message, advice)| {
        Note(locate(row.line, Error::new(ErrorCode::BadGrid, message).advise(advice)))
    });
    Ok(GridFile { rules: rules.clone(), layout, note })
}

const UNSPACE: &str = "with dots for the empty squares, leave out the spaces: `O...O`";

/// Like `O . . . O`: dots for the empty squares, and a space after everything.
fn is_spaced_out(row: &str) -> bool {
    let marks: Vec<char> = row.trim().chars().collect();
    let is_dot = |&mark: &char| mark != ' ' && Glyph::gap(mark).is_some();
    marks.len() > 2 && marks.iter().any(is_dot) && marks.iter().skip(1).step_by(2).all(|&mark| mark == ' ')
}

/// A whole row of a sheet leaves no doubt what its tabs are.
fn is_narrow(row: &str) -> bool {
    row.split('\t').count() < SIZE.into()
}
