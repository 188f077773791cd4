//! Who stands where before the first turn, and its rows as text.

use super::square::Squares;
use super::{Rules, SIZE, Side, Square};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::tidy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(super) armies: [Squares; 2],
}

/// Something other than an empty square in a written row.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub letter: char,
    pub column: usize,
    /// Its first byte in the text.
    pub at: usize,
}

impl Layout {
    /// Reads rows joined by `/`.
    pub fn parse(rows: &str, rules: &Rules) -> Result<Self> {
        let (mut layout, mut offset) = (Self::default(), 0);
        for (row, text) in rows.split('/').enumerate() {
            for glyph in Glyph::all_in(text) {
                layout.place(rules, row, glyph).map_err(|error| error.inside(offset..offset + text.len()))?;
            }
            offset += text.len() + 1;
        }
        Ok(layout)
    }

    /// The rows as `new orcs grid` takes them, without the empty squares at the end.
    pub fn rows(self, rules: &Rules) -> String {
        let row = |row: u8| {
            let squares = (0..SIZE).filter_map(|column| Square::new(row, column));
            let letters: String =
                squares.map(|at| self.side_at(at).map_or('.', |side| rules[side].letter)).collect();
            letters[..letters.trim_end_matches('.').len().max(1)].to_owned()
        };
        let last = self.armies[0].or(self.armies[1]).last().map_or(0, Square::row);
        (0..=last).map(row).collect::<Vec<_>>().join("/")
    }

    /// As the course's reader demands it: ten lines of exactly ten characters.
    pub fn lines(self, rules: &Rules) -> String {
        let letter = |at| self.side_at(at).map_or(' ', |side| rules[side].letter);
        let line =
            |row| (0..SIZE).filter_map(move |column| Square::new(row, column)).map(letter).chain(['\n']);
        (0..SIZE).flat_map(line).collect()
    }

    pub fn side_at(self, at: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.armies[side as usize].contains(at))
    }

    /// Puts a unit on a square, or clears it.
    pub fn set(&mut self, at: Square, side: Option<Side>) {
        for changed in [self.side_at(at), side].into_iter().flatten() {
            self.armies[changed as usize].toggle(at);
        }
    }

    pub fn place(&mut self, rules: &Rules, row: usize, glyph: Glyph) -> Result<()> {
        let blame = |error: Error| error.at(glyph.at..glyph.at + glyph.letter.len_utf8());
        let side =
            rules.side_lettered(glyph.letter).ok_or_else(|| blame(unknown_letter(glyph.letter, rules)))?;
        let narrow = |number: usize| u8::try_from(number).unwrap_or(SIZE);
        let square = Square::new(narrow(row), narrow(glyph.column)).ok_or_else(|| {
            let (line, advice) = if narrow(row) < SIZE {
                ("column", "each space or dot also counts as one square")
            } else {
                ("row", "blank lines above it are rows too")
            };
            let message = format!("this {} is outside the grid, after the tenth {line}", rules[side].name);
            blame(
                Error::new(ErrorCode::BadGrid, message).advise(format!("the grid is 10 × 10, and {advice}")),
            )
        })?;
        self.set(square, Some(side));
        Ok(())
    }
}

impl Glyph {
    /// Those of a row in which each character is a square.
    pub fn all_in(row: &str) -> impl Iterator<Item = Self> + Clone {
        let mut column = 0;
        row.char_indices().filter_map(move |(at, letter)| {
            let glyph = Self { letter, column, at };
            column += Self::gap(letter).unwrap_or(1);
            Self::gap(letter).is_none().then_some(glyph)
        })
    }

    /// The number of empty squares that a character stands for. Word turns three dots into `…`.
    pub fn gap(letter: char) -> Option<usize> {
        match tidy::plain_character(letter) {
            None => Some(0),
            Some(' ' | '.' | '·' | '•' | '∙' | '⋅') => Some(1),
            Some('…') => Some(3),
            Some(_) => None,
        }
    }
}

fn unknown_letter(letter: char, rules: &Rules) -> Error {
    let [orc, dwarf] = Side::BOTH.map(|side| format!("`{}` ({})", rules[side].letter, rules[side].name));
    let squares = format!("a square is {orc}, {dwarf}, or a space or dot");
    let (message, advice) = match (letter.to_ascii_uppercase(), rules.dwarves.letter) {
        ('\t', _) => (
            "it is not clear how many squares this tab means".to_owned(),
            "write a space or dot for each empty square, or paste whole rows from a spreadsheet".to_owned(),
        ),
        ('0', _) if rules.orcs.letter == 'O' => {
            ("this is the digit 0".to_owned(), format!("the {} is the letter `O`", rules.orcs.name))
        }
        ('E', 'D') | ('D', 'E') => (
            "dwarves and elves belong to different versions of the game".to_owned(),
            format!("a grid cannot have both `D` and `E`. In this grid, {squares}"),
        ),
        _ => (format!("`{letter}` is not the letter of a unit"), squares),
    };
    Error::new(ErrorCode::BadGrid, message).advise(advice)
}
