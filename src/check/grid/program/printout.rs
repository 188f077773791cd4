//! Tells the grids in a program's output from its other lines.

use std::collections::HashSet;

use anstream::adapter::strip_str;

use super::stencil::{COLUMNS, Row, Stencil};
use crate::check::grid::board::{self, Board, Occupant};
use crate::game::orcs::Rules;

/// What the Java driver puts where the program waited for a line.
const PAUSE: char = '\0';
/// And where it set up a button, a timer or a thread that may be waiting for what never comes here.
pub const WAITS_FOR_EVENT: char = '\x01';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Grid(Board),
    Line(String),
    Pause,
}

pub fn grids(parts: &[Part]) -> impl Iterator<Item = Board> + Clone {
    parts.iter().filter_map(|part| if let Part::Grid(board) = part { Some(*board) } else { None })
}

pub fn lines(parts: &[Part]) -> Vec<String> {
    parts
        .iter()
        .filter_map(|part| if let Part::Line(line) = part { Some(line.clone()) } else { None })
        .collect()
}

/// The first line that differs from all the usual ones in more than its numbers.
pub fn unusual<'a>(
    lines: impl IntoIterator<Item = &'a String>,
    usual: impl IntoIterator<Item = &'a String>,
) -> Option<&'a String> {
    let usual: HashSet<String> = usual.into_iter().map(|line| wording(line)).collect();
    lines.into_iter().find(|line| !usual.contains(&wording(line)))
}

/// A line without its numbers.
pub fn wording(line: &str) -> String {
    line.replace(|character: char| character.is_ascii_digit() || character == '-', "")
}

/// Without colours or marks.
pub fn plain_lines(output: &str) -> Vec<String> {
    output.split(PAUSE).flat_map(str::lines).map(|line| strip_str(line).to_string()).collect()
}

/// Without a stencil, the usual forms of a row are tried.
pub fn read(output: &str, stencil: Option<&Stencil>, rules: &Rules) -> Vec<Part> {
    let (mut parts, mut squares) = (Vec::new(), Vec::new());
    for (index, stretch) in output.split(PAUSE).enumerate() {
        if index > 0 {
            parts.push(Part::Pause);
        }
        for line in &plain_lines(stretch) {
            let row = match stencil {
                Some(stencil) => stencil.read(line, rules),
                None => barred_row(line, rules).or_else(|| dotted_row(line, rules)),
            };
            match row {
                Some(row) => squares.extend(row),
                None if line.contains(char::is_alphanumeric) => {
                    parts.push(Part::Line(line.trim().to_owned()))
                }
                None => {}
            }
            if squares.len() == COLUMNS * COLUMNS {
                let units = board::squares()
                    .zip(squares.drain(..))
                    .filter_map(|(at, side)| Some(Occupant { side: side?, at }));
                parts.push(Part::Grid(units.collect()));
            }
        }
    }
    parts
}

/// `|O| |D| … |` or `[O][ ][D]…`. A prompt or a row's number may come before it, and a life after a letter.
fn barred_row(line: &str, rules: &Rules) -> Option<Row> {
    let (cells, _) = line.rsplit_once(['|', '│', ']'])?;
    let cells: Vec<&str> = cells.rsplit(['|', '│', '[']).take(COLUMNS + 1).collect();
    let cell = |text: &&str| match text.trim_matches([' ', ']']).as_bytes() {
        [] | [b'.' | b'_' | b'*'] => Some(None),
        [letter, life @ ..] if letter.is_ascii_alphabetic() && !life.iter().any(u8::is_ascii_alphabetic) => {
            Some(rules.side_lettered(char::from(*letter)))
        }
        _ => None,
    };
    cells.get(..COLUMNS).filter(|_| cells.len() > COLUMNS)?.iter().rev().map(cell).collect()
}

/// `O..D......`, with or without spaces.
fn dotted_row(line: &str, rules: &Rules) -> Option<Row> {
    let characters =
        line.trim_start_matches(|character: char| character.is_ascii_digit() || character == ' ').chars();
    let cell = |character| {
        if matches!(character, '.' | '·') { Some(None) } else { rules.side_lettered(character).map(Some) }
    };
    let row: Vec<_> = characters.filter(|&character| character != ' ').map(cell).collect::<Option<_>>()?;
    (row.len() == COLUMNS).then_some(row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_read_in_each_style_and_behind_a_prompt() {
        let barred = ("Go on? | |O| | | | | | | |D|", "| | | | | | | | | | |\n - - - - - - - - - -");
        let wide =
            ("0 [   ][O10][   ][   ][   ][   ][   ][   ][   ][D 3]", "1 [ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]");
        let dotted = (". \x1b[32mO\x1b[0m . . . . . . . D", "..........");
        for (first, other) in [barred, wide, dotted] {
            let output =
                format!("|0|1|2|3|4|5|6|7|8|9|\n{first}\r\n{}Enter: \0", format!("{other}\n").repeat(9));
            let parts = read(&output, None, Rules::classic());
            let [_, Part::Grid(board), Part::Line(prompt), Part::Pause] = &parts[..] else {
                panic!("{parts:?}")
            };
            assert_eq!((board.rows(Rules::classic()).as_str(), prompt.as_str()), (".O.......D", "Enter:"));
        }
    }
}
