//! Who stands where, and with how much life.

use serde::Serialize;

use super::Event;
use super::square::{SIZE, Square, Squares};

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Marches down and to the right.
    Orc,
    /// Marches up and to the left.
    Dwarf,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Orc, Self::Dwarf];

    /// The life that a unit starts with.
    pub fn life(self) -> u32 {
        match self {
            Self::Orc => 10,
            Self::Dwarf => 15,
        }
    }

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        ["orc", "dwarf"][self as usize]
    }

    pub(crate) fn plural(self) -> &'static str {
        ["orcs", "dwarves"][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['O', 'D'][self as usize]
    }

    pub(crate) fn heading(self) -> &'static str {
        ["down and right", "up and left"][self as usize]
    }

    pub(crate) fn enemy(self) -> Self {
        [Self::Dwarf, Self::Orc][self as usize]
    }

    pub(super) fn ahead(self, of: Square) -> Option<Square> {
        match self {
            Self::Orc => of.down_right(),
            Self::Dwarf => of.up_left(),
        }
    }
}

/// An orc or a dwarf on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unit {
    /// Its side.
    pub kind: Side,
    /// Its square.
    pub at: Square,
    /// The life that it has left.
    pub life: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    armies: [Squares; 2],
    /// By square; 0 where nobody stands.
    life: [u8; 128],
}

impl Grid {
    pub fn empty() -> Self {
        Self { armies: [Squares::default(); 2], life: [0; 128] }
    }

    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.occupied().map(|at| Unit { kind: self.side_at(at), at, life: self.life_at(at) })
    }

    pub fn unit(&self, at: Square) -> Option<Unit> {
        self.occupied().contains(at).then(|| Unit { kind: self.side_at(at), at, life: self.life_at(at) })
    }

    pub fn count(&self, side: Side) -> usize {
        self.army(side).count()
    }

    pub fn is_fighting(&self, unit: Unit) -> bool {
        self.army(unit.kind.enemy()).touch(unit.at)
    }

    /// The rows as `new orcs grid` takes them, without the empty squares at the end.
    pub fn rows(&self) -> String {
        let row = |row: u8| {
            let squares = (0..SIZE).filter_map(|column| Square::new(row, column));
            let marks: String =
                squares.map(|at| self.unit(at).map_or('.', |unit| unit.kind.letter())).collect();
            marks[..marks.trim_end_matches('.').len().max(1)].to_owned()
        };
        let last = self.occupied().last().map_or(0, Square::row);
        (0..=last).map(row).collect::<Vec<_>>().join("/")
    }

    pub(super) fn place(&mut self, side: Side, at: Square) {
        self.armies[side as usize].toggle(at);
        self.life[at.index()] = side.life() as u8;
    }

    pub(super) fn army(&self, side: Side) -> Squares {
        self.armies[side as usize]
    }

    pub(super) fn occupied(&self) -> Squares {
        self.armies[0].or(self.armies[1])
    }

    /// The side of the unit on an occupied square.
    pub(super) fn side_at(&self, at: Square) -> Side {
        if self.army(Side::Dwarf).contains(at) { Side::Dwarf } else { Side::Orc }
    }

    pub(super) fn life_at(&self, at: Square) -> u32 {
        self.life[at.index()].into()
    }

    /// Inlined, so that a rule which emits a known event pays for one arm only.
    #[inline(always)]
    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Moved { unit, from, to } => {
                self.armies[unit as usize].toggle(from);
                self.armies[unit as usize].toggle(to);
                self.life[to.index()] = std::mem::take(&mut self.life[from.index()]);
            }
            Event::Attacked { to, life, .. } => self.life[to.index()] = life as u8,
            Event::Eliminated { unit, at } => self.armies[unit as usize].toggle(at),
            Event::TurnBegan { .. } | Event::Stayed { .. } | Event::BattleEnded { .. } => {}
        }
    }
}
