//! One run of a program, read as turns.

use std::iter;

use super::notation::{Attack, Notation};
use super::printout::{self, Part};
use crate::check::grid::board::{Board, Occupant};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::game::orcs::{Side, Square};

/// How one program prints a battle.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintStyle {
    /// Whether only the last grid before each pause counts.
    pub by_pause: bool,
    /// The grids that come before the first turn's.
    pub opening_grids: usize,
    /// The grids that each turn prints before its last one.
    pub extra_grids: usize,
    /// Whether a turn's attacks are printed after its grid.
    pub report_follows: bool,
    /// `None` if it does not report attacks, or not so that we can read them.
    pub notation: Option<Notation>,
    /// Whether it ends without the last turn's grid, or shows that twice.
    pub hides_last_grid: bool,
    pub repeats_last_grid: bool,
}

pub struct Run {
    pub start: Board,
    pub turns: Vec<Turn>,
    /// The lines after the last grid.
    pub tail: Vec<String>,
    pub end: End,
}

pub enum End {
    /// We had seen enough.
    Stopped,
    Finished,
    BrokenDown(Breakdown),
}

#[derive(Clone)]
pub struct Turn {
    /// From 1.
    pub number: usize,
    pub before: Board,
    pub after: Board,
    pub lines: Vec<String>,
    /// `None` without a notation.
    pub attacks: Option<Vec<Attack>>,
    /// Whether it is in doubt who died in it. Then no unit can be followed any further.
    pub is_doubtful: bool,
}

/// What became of a unit in a turn, as far as two grids tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Stayed,
    Moved,
    Gone,
    /// It has a friend just ahead or behind, and the two cannot be told apart.
    Unclear,
}

impl PrintStyle {
    /// Each turn's grid, with its place among the parts.
    pub fn grids(self, parts: &[Part]) -> Vec<(usize, Board)> {
        let is_followed_by_another = |place: usize| {
            let next = parts[place + 1..].iter().find(|part| !matches!(part, Part::Line(_)));
            self.by_pause && matches!(next, Some(Part::Grid(_)))
        };
        let grids = parts.iter().enumerate().filter_map(|(place, part)| match part {
            Part::Grid(board) if !is_followed_by_another(place) => Some((place, *board)),
            _ => None,
        });
        let grids: Vec<_> = grids.skip(self.opening_grids).collect();
        grids.chunks(self.extra_grids + 1).filter_map(|grids| grids.last().copied()).collect()
    }
}

impl Run {
    pub fn read(start: Board, parts: &[Part], style: PrintStyle) -> Self {
        let (places, boards): (Vec<usize>, Vec<Board>) = style.grids(parts).into_iter().unzip();
        let bounds = [&[0], &places[..], &[parts.len()]].concat();
        let between_grids = bounds.windows(2).map(|bounds| printout::lines(&parts[bounds[0]..bounds[1]]));
        let mut turns: Vec<Turn> = Vec::new();
        for (after, lines) in iter::zip(boards, between_grids.clone().skip(style.report_follows.into())) {
            let before = turns.last().map_or(start, |turn| turn.after);
            let attacks = style.notation.map(|notation| notation.attacks(&lines));
            let mut turn =
                Turn { number: turns.len() + 1, before, after, lines, attacks, is_doubtful: false };
            if let Some(last) = turns.last_mut().filter(|_| style.report_follows) {
                last.remove_the_killed(&turn);
                turn.before = last.after;
            }
            turns.push(turn);
        }
        Self { start, turns, tail: printout::lines(&parts[bounds[places.len()]..]), end: End::Stopped }
    }

    pub fn lines(&self) -> Vec<String> {
        self.turns.iter().flat_map(|turn| &turn.lines).chain(&self.tail).cloned().collect()
    }

    pub fn last_board(&self) -> Board {
        self.turns.last().map_or(self.start, |turn| turn.after)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.end, End::Finished)
    }

    pub fn breakdown(&self) -> Option<&Breakdown> {
        if let End::BrokenDown(breakdown) = &self.end { Some(breakdown) } else { None }
    }

    /// Whether it went round an endless loop, which is slow to see again.
    pub fn is_stuck(&self) -> bool {
        self.breakdown().is_some_and(|one| matches!(one.kind, BreakdownKind::Hang | BreakdownKind::Flood))
    }
}

impl Turn {
    pub fn fate(&self, unit: Occupant) -> Fate {
        if self.before.has(unit.side, unit.ahead()) || self.before.has(unit.side, unit.behind()) {
            Fate::Unclear
        } else if self.after.has(unit.side, unit.at) {
            Fate::Stayed
        } else if self.after.has(unit.side, unit.ahead()) {
            Fate::Moved
        } else {
            Fate::Gone
        }
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Attack> + Clone {
        self.attacks.iter().flatten()
    }

    pub fn is_hit(&self, at: impl Into<Option<Square>>) -> bool {
        at.into().is_some_and(|at| self.attacks().any(|attack| attack.to == at))
    }

    /// The square that a unit may have stepped to, unless an enemy stood there.
    pub fn step(&self, unit: Occupant) -> Option<Square> {
        unit.ahead().filter(|&ahead| !self.before.has(unit.side.enemy(), ahead))
    }

    /// Whether a unit of this side could be on this square at some moment of the turn.
    pub fn may_hold(&self, side: Side, at: Square) -> bool {
        self.before.has(side, at) || self.before.has(side, Occupant { side, at }.behind())
    }

    /// Whether somebody stands where a unit that is gone stood.
    pub fn may_have_trampled(&self) -> bool {
        self.before.units().any(|unit| self.fate(unit) == Fate::Gone && self.after.side_at(unit.at).is_some())
    }

    /// A grid that is printed between the moves and the attacks still shows those about to die.
    fn remove_the_killed(&mut self, next: &Self) {
        for unit in self.after.units() {
            match next.fate(unit) {
                _ if !self.is_hit(unit.at) => {}
                // It may just as well have died in the next turn, where it stood or after a step.
                Fate::Gone if next.is_hit(unit.at) => {
                    self.is_doubtful |= next.after.side_at(unit.at).is_some()
                }
                Fate::Gone if !next.is_hit(next.step(unit)) => self.after = self.after.without(unit.at),
                Fate::Gone | Fate::Unclear => self.is_doubtful = true,
                Fate::Stayed | Fate::Moved => {}
            }
        }
    }
}
