//! Squares, and sets of them as bits in reading order.

use std::fmt;

use serde::{Serialize, Serializer};

pub(crate) const SIZE: u8 = 10;
/// The length of a table by square. A square's index is that of its bit in [`Squares`].
pub(super) const SQUARE_INDEXES: usize = u128::BITS as usize;
/// The distance in reading order to the square diagonally below.
const DIAGONAL: u8 = SIZE + 1;

/// A square of the grid, shown as `(row/column)`. Squares compare in reading order.
///
/// ```
/// let square = skirmish::orcs::Square::new(3, 4).unwrap();
/// assert_eq!(square.to_string(), "(3/4)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at this row and column, counted from 0, if it is on the grid.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < SIZE && column < SIZE).then(|| Self(row * SIZE + column))
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / SIZE
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % SIZE
    }

    /// Reads `3/4` or `(3/4)`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (row, column) = text.trim_matches(['(', ')']).split_once('/')?;
        Self::new(row.trim().parse().ok()?, column.trim().parse().ok()?)
    }

    /// The mask tells the compiler that a table by square needs no bounds check.
    pub(super) fn index(self) -> usize {
        usize::from(self.0) & (SQUARE_INDEXES - 1)
    }

    pub(super) fn down_right(self) -> Option<Self> {
        (AROUND[self.index()] >> (2 * DIAGONAL) & 1 == 1).then(|| Self(self.0 + DIAGONAL))
    }

    pub(super) fn up_left(self) -> Option<Self> {
        (AROUND[self.index()] & 1 == 1).then(|| Self(self.0 - DIAGONAL))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}/{})", self.row(), self.column())
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.column()].serialize(serializer)
    }
}

/// A set of squares. It yields them in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Squares(u128);

impl Squares {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, square: Square) -> bool {
        self.0 & BIT[square.index()] != 0
    }

    pub fn toggle(&mut self, square: Square) {
        self.0 ^= BIT[square.index()];
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether any of these squares is adjacent to `centre`: quicker than asking which.
    pub fn touch(self, centre: Square) -> bool {
        self.0 & NEAR[centre.index()] != 0
    }

    /// Those of these squares that are adjacent to `centre`.
    pub fn around(self, centre: Square) -> Neighbours {
        let window = (self.0 << DIAGONAL >> centre.0) as u32;
        Neighbours { centre, bits: window & AROUND[centre.index()] }
    }

    /// These squares and all that are adjacent to one. It may hold bits past the last row.
    pub fn spread(self) -> Self {
        const FIRST_COLUMN: u128 = ((1 << (SIZE * SIZE)) - 1) / ((1 << SIZE) - 1);
        const LAST_COLUMN: u128 = FIRST_COLUMN << (SIZE - 1);
        let wide = self.0 | (self.0 & !LAST_COLUMN) << 1 | (self.0 & !FIRST_COLUMN) >> 1;
        Self(wide | wide << SIZE | wide >> SIZE)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Some of the eight squares round one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    centre: Square,
    /// Bit 0 is the square up and to the left; the rest follow in reading order of the grid.
    bits: u32,
}

impl Neighbours {
    /// The squares, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.len()).map(move |rank| self.pick(rank))
    }

    pub(super) fn len(self) -> u32 {
        self.bits.count_ones()
    }

    pub(super) fn pick(self, rank: u32) -> Square {
        let rest = (0..rank).fold(self.bits, |bits, _| bits & (bits - 1));
        Square(self.centre.0 + rest.trailing_zeros() as u8 - DIAGONAL)
    }
}

impl Serialize for Neighbours {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares())
    }
}

/// For each square, the [`Neighbours`] bits that are on the grid, so that nothing wraps.
const AROUND: [u32; SQUARE_INDEXES] = {
    let (mut table, size) = ([0; SQUARE_INDEXES], SIZE as usize);
    let mut square = 0;
    while square < size * size {
        let mut cell = 0;
        while cell < 9 {
            // Row and column are one too high here, which keeps them unsigned.
            let (row, column) = (square / size + cell / 3, square % size + cell % 3);
            if cell != 4 && row >= 1 && row <= size && column >= 1 && column <= size {
                table[square] |= 1 << (cell / 3 * size + cell % 3);
            }
            cell += 1;
        }
        square += 1;
    }
    table
};

/// Each square, and its neighbours, as [`Squares`]. Looking 128 bits up is quicker than shifting them.
static BIT: [u128; SQUARE_INDEXES] = sets(false);
static NEAR: [u128; SQUARE_INDEXES] = sets(true);

const fn sets(near: bool) -> [u128; SQUARE_INDEXES] {
    let (mut table, mut square) = ([0; SQUARE_INDEXES], 0);
    while square < (SIZE * SIZE) as usize {
        table[square] = if near { (AROUND[square] as u128) << square >> DIAGONAL } else { 1 << square };
        square += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_the_squares_one_step_away_and_never_wrap() {
        let all = Squares((1 << 100) - 1);
        for centre in all {
            let near = |other: &Square| {
                centre.row().abs_diff(other.row()).max(centre.column().abs_diff(other.column())) == 1
            };
            let expected: Vec<Square> = all.filter(near).collect();
            assert_eq!(all.around(centre).squares().collect::<Vec<_>>(), expected);

            assert_eq!(all.filter(|other| Squares(1 << other.0).touch(centre)).collect::<Vec<_>>(), expected);

            let spread = Squares(1 << centre.0).spread().and(all);
            assert_eq!(spread.filter(|&other| other != centre).collect::<Vec<_>>(), expected);
        }
    }
}
