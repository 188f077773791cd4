//! Reads a starting grid, row by row.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Grid, SIZE, Side, Square};
use crate::error::{Error, ErrorCode, Result};

pub(crate) struct Layout {
    grid: Grid,
    row: usize,
}

impl Layout {
    pub fn new() -> Self {
        Self { grid: Grid::empty(), row: 0 }
    }

    /// Reads rows joined by `/`.
    pub fn parse(rows: &str) -> Result<Grid> {
        let (mut layout, mut offset) = (Self::new(), 0);
        for row in rows.split('/') {
            layout.push_row(row).map_err(|error| error.shift(offset))?;
            offset += row.len() + 1;
        }
        Ok(layout.finish())
    }

    /// The number of empty squares that a mark stands for. Word turns three dots into `…`.
    pub fn gap(mark: char) -> Option<usize> {
        match mark {
            ' ' | '.' | '·' | '•' | '∙' | '⋅' => Some(1),
            '…' => Some(3),
            _ => None,
        }
    }

    pub fn push_row(&mut self, text: &str) -> Result<()> {
        let mut column = 0;
        for (at, mark) in text.char_indices() {
            match Self::gap(mark) {
                Some(squares) => column += squares,
                None => {
                    self.place(mark, column).map_err(|error| error.at(at..at + mark.len_utf8()))?;
                    column += 1;
                }
            }
        }
        self.row += 1;
        Ok(())
    }

    pub fn finish(self) -> Grid {
        self.grid
    }

    fn place(&mut self, mark: char, column: usize) -> Result<()> {
        let side = Side::BOTH.into_iter().find(|side| side.letter() == mark.to_ascii_uppercase());
        let side = side.ok_or_else(|| unknown_mark(mark))?;
        let narrow = |number: usize| u8::try_from(number).unwrap_or(SIZE);
        let square = Square::new(narrow(self.row), narrow(column)).ok_or_else(|| {
            let (line, advice) = if narrow(self.row) < SIZE {
                ("column", "each space or dot before it is one square")
            } else {
                ("row", "blank lines above it are rows too")
            };
            let message = format!("this {} stands past the tenth {line}", side.name());
            Error::new(ErrorCode::BadGrid, message).advise(format!("the grid is 10 × 10, and {advice}"))
        })?;
        self.grid.place(side, square);
        Ok(())
    }
}

fn unknown_mark(mark: char) -> Error {
    let (message, advice) = match mark {
        '\t' => {
            ("a tab could be any number of squares".into(), "write one space or dot for each empty square")
        }
        '0' => ("this is the digit 0".into(), "an orc is the letter `O`"),
        'E' | 'e' => ("elves belong to another version of the game".into(), "write `D` for a dwarf"),
        _ => {
            (format!("`{mark}` is no unit"), "a square is `O` for an orc, `D` for a dwarf, or a space or dot")
        }
    };
    Error::new(ErrorCode::BadGrid, message).advise(advice)
}

/// Only starting grids are written, so the rows say everything.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.rows())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Layout::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
