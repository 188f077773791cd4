//! Who stands where, which is all that a printed grid tells.

use std::ops::Deref;

use crate::game::orcs::{Layout, Rules, SIZE, Side, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board(Layout);

/// A unit whose life we do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupant {
    pub side: Side,
    pub at: Square,
}

/// Rows down and columns to the right.
pub type Offset = [i8; 2];

pub const AROUND: [Offset; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

pub fn square([row, column]: Offset) -> Option<Square> {
    Square::new(row.try_into().ok()?, column.try_into().ok()?)
}

pub fn shifted(from: Square, [down, right]: Offset) -> Option<Square> {
    square([from.row().cast_signed() + down, from.column().cast_signed() + right])
}

/// In a king's moves.
pub fn distance(one: Square, other: Square) -> u8 {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
}

pub fn squares() -> impl DoubleEndedIterator<Item = Square> + Clone {
    (0..SIZE * SIZE).filter_map(|index| Square::new(index / SIZE, index % SIZE))
}

impl Occupant {
    pub fn ahead(self) -> Option<Square> {
        self.side.ahead(self.at)
    }

    pub fn behind(self) -> Option<Square> {
        Self { side: self.side.enemy(), ..self }.ahead()
    }

    pub fn named(self, rules: &Rules) -> String {
        format!("the {} at {}", rules[self.side].name, self.at)
    }
}

impl Board {
    /// In reading order.
    pub fn units(self) -> impl Iterator<Item = Occupant> + Clone {
        squares().filter_map(move |at| Some(Occupant { side: self.side_at(at)?, at }))
    }

    pub fn has(self, side: Side, at: impl Into<Option<Square>>) -> bool {
        at.into().is_some_and(|at| self.side_at(at) == Some(side))
    }

    pub fn without(mut self, at: Square) -> Self {
        self.0.set(at, None);
        self
    }

    pub fn count(self, side: Side) -> usize {
        self.units().filter(|unit| unit.side == side).count()
    }

    pub fn is_decided(self) -> bool {
        Side::BOTH.into_iter().any(|side| self.count(side) == 0)
    }

    /// The units of this side round a square.
    pub fn beside(self, centre: Square, side: Side) -> impl Iterator<Item = Occupant> {
        let around = AROUND.into_iter().filter_map(move |offset| shifted(centre, offset));
        around.filter(move |&at| self.has(side, at)).map(move |at| Occupant { side, at })
    }

    pub fn enemies_of(self, unit: Occupant) -> impl Iterator<Item = Occupant> {
        self.beside(unit.at, unit.side.enemy())
    }

    pub fn is_fighting(self, unit: Occupant) -> bool {
        self.enemies_of(unit).next().is_some()
    }

    pub fn has_fighting(self) -> bool {
        self.units().any(|unit| self.is_fighting(unit))
    }

    /// Just this unit and the enemies beside it.
    pub fn fight_of(self, unit: Occupant) -> Self {
        self.enemies_of(unit).chain([unit]).collect()
    }

    /// `orc (1/2), dwarf (7/8)`.
    pub fn unit_list(self, rules: &Rules) -> String {
        const NAMED: usize = 9;
        let names: Vec<String> =
            self.units().map(|unit| format!("{} {}", rules[unit.side].name, unit.at)).collect();
        match names.len() {
            0 => "nobody".to_owned(),
            1..=NAMED => names.join(", "),
            all => format!("{}, and {} more", names[..NAMED].join(", "), all - NAMED),
        }
    }
}

impl Deref for Board {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.0
    }
}

/// Of two units on one square, the later stays.
impl FromIterator<Occupant> for Board {
    fn from_iter<Units: IntoIterator<Item = Occupant>>(units: Units) -> Self {
        let mut layout = Layout::default();
        units.into_iter().for_each(|unit| layout.set(unit.at, Some(unit.side)));
        Self(layout)
    }
}
