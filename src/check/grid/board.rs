//! Who stands where, which is all that a printed grid tells.

use std::sync::Arc;

use crate::orcs::{Battle, Layout, Rules, SIZE, Side, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(Layout);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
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

pub fn squares() -> impl Iterator<Item = Square> + Clone {
    (0..SIZE * SIZE).filter_map(|index| Square::new(index / SIZE, index % SIZE))
}

impl Unit {
    pub fn ahead(self) -> Option<Square> {
        shifted(self.at, if self.side == Side::Orc { [1, 1] } else { [-1, -1] })
    }

    pub fn behind(self) -> Option<Square> {
        Self { side: self.side.enemy(), ..self }.ahead()
    }

    pub fn named(self, rules: &Rules) -> String {
        format!("the {} at {}", rules[self.side].name, self.at)
    }
}

impl Board {
    /// Our own battle on it.
    pub fn battle(self, rules: &Arc<Rules>, seed: u64) -> Battle {
        Battle::new(rules.clone(), self.0, seed)
    }

    pub fn side_at(self, at: Square) -> Option<Side> {
        self.0.side_at(at)
    }

    pub fn has(self, side: Side, at: Option<Square>) -> bool {
        at.is_some_and(|at| self.side_at(at) == Some(side))
    }

    pub fn without(mut self, at: Square) -> Self {
        self.0.set(at, None);
        self
    }

    /// In reading order.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        squares().filter_map(move |at| Some(Unit { side: self.side_at(at)?, at }))
    }

    pub fn count(self, side: Side) -> usize {
        self.units().filter(|unit| unit.side == side).count()
    }

    pub fn is_decided(self) -> bool {
        Side::BOTH.into_iter().any(|side| self.count(side) == 0)
    }

    pub fn enemies_beside(self, unit: Unit) -> impl Iterator<Item = Unit> {
        let side = unit.side.enemy();
        let around = AROUND.into_iter().filter_map(move |offset| shifted(unit.at, offset));
        around.filter(move |&at| self.has(side, Some(at))).map(move |at| Unit { side, at })
    }

    pub fn is_engaged(self, unit: Unit) -> bool {
        self.enemies_beside(unit).next().is_some()
    }

    pub fn has_friend_beside(self, unit: Unit) -> bool {
        self.is_engaged(Unit { side: unit.side.enemy(), ..unit })
    }

    pub fn has_fighting(self) -> bool {
        self.units().any(|unit| self.is_engaged(unit))
    }

    /// Just this unit and the enemies beside it.
    pub fn fight_of(self, unit: Unit) -> Self {
        self.enemies_beside(unit).chain([unit]).collect()
    }

    /// As `new orcs grid` takes them.
    pub fn rows(self, rules: &Rules) -> String {
        self.0.rows(rules)
    }

    /// As the course's `data.txt` has them.
    pub fn file(self, rules: &Rules) -> String {
        let mark = |at: Square| {
            let letter = self.side_at(at).map_or(' ', |side| rules[side].letter);
            [letter].into_iter().chain((at.column() == SIZE - 1).then_some('\n'))
        };
        squares().flat_map(mark).collect()
    }

    /// `orc (1/2), dwarf (7/8)`.
    pub fn roll_call(self, rules: &Rules) -> String {
        const NAMED: usize = 9;
        let mut names: Vec<String> =
            self.units().map(|unit| format!("{} {}", rules[unit.side].name, unit.at)).collect();
        match names.len() {
            0 => names.push("nobody".to_owned()),
            1..=NAMED => {}
            all => drop(names.splice(NAMED.., [format!("and {} more", all - NAMED)])),
        }
        names.join(", ")
    }
}

/// Of two units on one square, the later stays.
impl FromIterator<Unit> for Board {
    fn from_iter<Units: IntoIterator<Item = Unit>>(units: Units) -> Self {
        let mut layout = Layout::default();
        units.into_iter().for_each(|unit| layout.set(unit.at, Some(unit.side)));
        Self(layout)
    }
}
