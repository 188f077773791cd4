//! The form of a grid's row, learnt from an example: where its squares are, and what stands between them.

use std::iter;

use crate::check::grid::board::{self, Board};
use crate::game::orcs::{Rules, SIZE, Side};

pub const COLUMNS: usize = SIZE as usize;
/// The most characters that one square, or the border before the first, may take in a file.
const WIDEST: usize = 4;

pub type Row = Vec<Option<Side>>;

#[derive(Clone, PartialEq)]
pub struct Stencil {
    example: Vec<char>,
    columns: Vec<usize>,
    empty: char,
}

/// How a program wants its grid's file.
#[derive(Clone, Default, PartialEq)]
pub enum FileLayout {
    /// The assignment's: a character for each square, and a space for an empty one.
    #[default]
    Plain,
    /// The lines of a sample, with `None` for each row.
    Like(Stencil, Vec<Option<String>>),
}

impl Stencil {
    /// From the printout of a grid with a full row of orcs, and a dwarf alone at the start of another.
    pub fn of_printout(lines: &[String], rules: &Rules) -> Option<Self> {
        let is_orc = |character: char| rules.side_lettered(character) == Some(Side::Orc);
        lines.iter().find_map(|line| {
            // A row's number is no part of its form.
            let example: Vec<char> =
                line.trim_start().trim_start_matches(|digit: char| digit.is_ascii_digit()).chars().collect();
            let columns: Vec<usize> = (0..example.len()).filter(|&column| is_orc(example[column])).collect();
            let form = Self { example, columns, empty: ' ' };
            let empty_in = |line: &String| match form.cells(line)?[..] {
                [first, empty, ..] if rules.side_lettered(first) == Some(Side::Dwarf) => Some(empty),
                _ => None,
            };
            let empty = lines.iter().filter(|_| form.columns.len() == COLUMNS).find_map(empty_in)?;
            Some(Self { empty, ..form })
        })
    }

    /// A prompt or a number may come before the row.
    pub fn read(&self, line: &str, rules: &Rules) -> Option<Row> {
        let square = |cell| if cell == self.empty { Some(None) } else { rules.side_lettered(cell).map(Some) };
        self.cells(line)?.into_iter().map(square).collect()
    }

    fn cells(&self, line: &str) -> Option<Vec<char>> {
        let line: Vec<char> = line.chars().collect();
        let row = &line[line.len().checked_sub(self.example.len())?..];
        // A number or a life may differ from row to row.
        let fits = |(column, (own, example)): (usize, (&char, &char))| {
            own == example || example.is_ascii_digit() || self.columns.contains(&column)
        };
        let cells = self.columns.iter().map(|&column| row[column]);
        iter::zip(row, &self.example).enumerate().all(fits).then(|| cells.collect())
    }

    fn write(&self, row: &[Option<Side>], rules: &Rules) -> String {
        let mut line = self.example.clone();
        for (&column, side) in iter::zip(&self.columns, row) {
            line[column] = side.map_or(self.empty, |side| rules[side].letter);
        }
        line.into_iter().collect()
    }
}

impl FileLayout {
    /// Every layout that this file may have. There is none if it holds no grid.
    pub fn all_of(sample: &str, rules: &Rules) -> Vec<Self> {
        let has_unit = |line: &&str| line.chars().any(|character| rules.side_lettered(character).is_some());
        // A heading may come first.
        let examples = sample.lines().filter(has_unit).take(3);
        let forms = (1..=WIDEST).flat_map(|width| (0..WIDEST).map(move |first| (first, width)));
        let mut layouts = Vec::new();
        for (example, (first, width)) in examples.flat_map(|line| iter::repeat(line).zip(forms.clone())) {
            let columns = (0..COLUMNS).map(|column| first + column * width).collect();
            let layout = Self::like(sample, example, columns, rules);
            let writes = |layout: &Self| layout.write(Board::default(), rules);
            if let Some(layout) = layout.filter(|new| !layouts.iter().any(|old| writes(old) == writes(new))) {
                layouts.push(layout);
            }
        }
        layouts
    }

    fn like(sample: &str, example: &str, columns: Vec<usize>, rules: &Rules) -> Option<Self> {
        // An editor may have taken the spaces off the ends of the lines.
        let length = example.trim_end().chars().count().max(columns[COLUMNS - 1] + 1);
        let padded = |line: &str| format!("{:length$}", line.trim_end());
        let example: Vec<char> = padded(example).chars().collect();
        let is_unit = |&column: &usize| rules.side_lettered(example[column]).is_some();
        let empty = example[*columns.iter().find(|column| !is_unit(column))?];
        if (0..length).filter(is_unit).any(|column| !columns.contains(&column)) {
            return None;
        }
        let stencil = Stencil { example, columns, empty };
        let mut rows = 0;
        let mut lines = Vec::new();
        for line in sample.lines() {
            let row = Some(padded(line)).filter(|row| rows < COLUMNS && row.chars().count() == length);
            let is_row = row.is_some_and(|row| stencil.read(&row, rules).is_some());
            rows += usize::from(is_row);
            lines.push((!is_row).then(|| line.to_owned()));
        }
        (rows == COLUMNS).then_some(Self::Like(stencil, lines))
    }

    pub fn write(&self, grid: Board, rules: &Rules) -> String {
        let Self::Like(stencil, lines) = self else { return grid.lines(rules) };
        let squares: Row = board::squares().map(|at| grid.side_at(at)).collect();
        let mut rows = squares.chunks(COLUMNS).map(|row| stencil.write(row, rules));
        lines.iter().filter_map(|line| line.clone().or_else(|| rows.next())).map(|line| line + "\n").collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::grid::cases;

    #[test]
    fn a_grid_is_written_as_the_students_own_file_is() {
        let sample = format!("10 10\nO,-,-,-,-,-,-,-,-,D\n{}", "-,-,-,-,-,-,-,-,-,-\n".repeat(9));
        let [layout] = &FileLayout::all_of(&sample, Rules::classic())[..] else { panic!() };
        let written = layout.write(cases::parade(), Rules::classic());
        assert!(written.starts_with("10 10\n-,-,-,-,-,-,-,-,-,-\n-,-,-,-,O,-,-,-,-,-\n"), "{written}");
        assert!(FileLayout::all_of("Oldo\nDora\n", Rules::classic()).is_empty());
    }
}
