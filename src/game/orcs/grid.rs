//! Who stands where, and with how much life.

use serde::Serialize;

use super::square::{SQUARE_INDEXES, Squares};
use super::{Event, Layout, Rules, Side, Square};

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
    life: [u8; SQUARE_INDEXES],
    /// The turns in a row without an attack, the one under way included.
    pub quiet_turns: u32,
}

impl Grid {
    pub(super) fn new(rules: &Rules, Layout { armies }: Layout) -> Self {
        let mut life = [0; SQUARE_INDEXES];
        for side in Side::BOTH {
            armies[side as usize].for_each(|at| life[at.index()] = rules[side].life as u8);
        }
        Self { armies, life, quiet_turns: 0 }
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
            Event::TurnBegan { .. } => self.quiet_turns += 1,
            Event::Attacked { to, life, .. } => (self.life[to.index()], self.quiet_turns) = (life as u8, 0),
            Event::Eliminated { unit, at } => self.armies[unit as usize].toggle(at),
            Event::Stayed { .. } | Event::BattleEnded { .. } => {}
        }
    }
}
