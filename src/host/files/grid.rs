//! Reads a grid file: typed by hand, saved from a sheet, or copied from a program's output.

use std::sync::Arc;

use super::rows::{self, GridForm};
use super::title;
use crate::game::orcs::{Glyph, Layout, Rules, SIZE};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Note, Result};

pub struct GridFile {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    pub note: Option<Note>,
}

struct NumberedLine {
    number: usize,
    text: String,
}

/// The rules that a grid's letters belong to: the first of those that leave the fewest unexplained.
pub fn best_fit<'a>(
    choices: &[&'a Arc<Rules>],
    letters: impl Iterator<Item = char> + Clone,
) -> &'a Arc<Rules> {
    let foreign =
        |rules: &&&Arc<Rules>| letters.clone().filter(|&glyph| rules.side_lettered(glyph).is_none()).count();
    choices.iter().min_by_key(foreign).copied().unwrap_or(Rules::classic())
}

pub fn read(mut source: Lines, choices: &[&Arc<Rules>]) -> Result<GridFile> {
    let mut lines = Vec::new();
    while source.advance()? {
        source.must_be_text()?;
        if !source.is_comment() && !rows::is_sheet_remark(source.text()) {
            // A blank line is an empty row, whatever spaces it holds.
            lines.push(NumberedLine {
                number: source.number(),
                text: source.text().trim_end_matches(' ').to_owned(),
            });
        }
    }
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let locate = |index: usize, error: Error| source.locate_on(lines[index].number, texts[index], error);
    let form = GridForm::of(&texts);
    let rows = form.rows(&texts).map_err(|(index, error)| locate(index, error))?;
    let glyphs = rows
        .iter()
        .enumerate()
        .flat_map(|(number, row)| row.glyphs.iter().map(move |&glyph| (number, row.line, glyph)));

    let rules = best_fit(choices, glyphs.clone().map(|(.., glyph)| glyph.letter));
    let spaced = rows.iter().find(|row| form == GridForm::Plain && is_spaced_out(texts[row.line]));
    let mut layout = Layout::default();
    for (row, line, glyph) in glyphs {
        layout.place(rules, row, glyph).map_err(|error| {
            let is_first = texts[..line].iter().all(|text| text.trim().is_empty());
            let belongs = |letter| rules.side_lettered(letter).is_some();
            let error =
                if spaced.is_some() && glyph.column >= SIZE.into() { error.advise(UNSPACE) } else { error };
            locate(line, title::advise(error, texts[line], is_first, belongs))
        })?;
    }
    let remark = match form {
        GridForm::Plain => spaced
            .map(|row| (row, "each space here counts as a square, so the grid is twice as wide", UNSPACE)),
        GridForm::Cells('\t') => {
            rows.iter().find(|row| !row.glyphs.is_empty() && is_narrow(texts[row.line])).map(|row| {
                (
                    row,
                    "each tab here is read as the end of a spreadsheet cell",
                    "if this is not a spreadsheet, write a space or a dot for each empty square",
                )
            })
        }
        GridForm::Picture { .. } => {
            let wounded = rows.iter().find(|row| row.glyphs.iter().any(|glyph| glyph.letter.is_lowercase()));
            wounded.map(|row| {
                (row, "wounded units start with full life", "use `save` to keep a battle exactly as it is")
            })
        }
        GridForm::Cells(_) | GridForm::Bars => None,
    };
    let note = remark.map(|(row, message, advice)| {
        Note(locate(row.line, Error::new(ErrorCode::BadGrid, message).advise(advice)))
    });
    Ok(GridFile { rules: rules.clone(), layout, note })
}

const UNSPACE: &str = "if you use dots for the empty squares, leave out the spaces: `O...O`";

/// Like `O . . . O`: dots for the empty squares, and a space after everything.
fn is_spaced_out(row: &str) -> bool {
    let glyphs: Vec<char> = row.trim().chars().collect();
    let is_dot = |&glyph: &char| glyph != ' ' && Glyph::gap(glyph).is_some();
    glyphs.len() > 2
        && glyphs.iter().any(is_dot)
        && glyphs.iter().skip(1).step_by(2).all(|&glyph| glyph == ' ')
}

/// A whole row of a sheet leaves no doubt what its tabs are.
fn is_narrow(row: &str) -> bool {
    row.split('\t').count() < SIZE.into()
}
