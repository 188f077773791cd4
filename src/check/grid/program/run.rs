//! One run of a program, read as turns.

use std::collections::HashMap;
use std::iter;

use super::notation::{Attack, Notation};
use super::printout::{self, Part};
use crate::check::grid::board::{self, Board, Occupant};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::game::orcs::{Rules, Side, Square};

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
    /// The grid that it shows before the first turn, if it shows one.
    pub opening: Option<Board>,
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

/// Where something was really seen.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub start: Board,
    pub turn: usize,
}

#[derive(Clone, Default)]
pub struct Turn {
    /// The grid on which its battle began.
    pub start: Board,
    /// From 1.
    pub number: usize,
    pub before: Board,
    pub after: Board,
    pub lines: Vec<String>,
    /// `None` without a notation.
    pub attacks: Option<Vec<Attack>>,
    /// Whether it is in doubt who died in it. Then no unit can be followed any further.
    pub is_doubtful: bool,
    /// Those of `before` who may have taken enough damage to die, by the end of this turn.
    pub may_be_dead: Board,
    /// Whether the program is known to remove units at the wrong time.
    pub is_life_wrong: bool,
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
    pub fn read(start: Board, parts: &[Part], style: PrintStyle, rules: &Rules) -> Self {
        let (places, boards): (Vec<usize>, Vec<Board>) = style.grids(parts).into_iter().unzip();
        let bounds = [&[0], &places[..], &[parts.len()]].concat();
        let between_grids = bounds.windows(2).map(|bounds| printout::lines(&parts[bounds[0]..bounds[1]]));
        let mut turns: Vec<Turn> = Vec::new();
        for (after, lines) in iter::zip(boards, between_grids.clone().skip(style.report_follows.into())) {
            let before = turns.last().map_or(start, |turn| turn.after);
            let attacks = style.notation.map(|notation| notation.attacks(&lines));
            let mut turn =
                Turn { start, number: turns.len() + 1, before, after, lines, attacks, ..Turn::default() };
            if let Some(last) = turns.last_mut().filter(|_| style.report_follows) {
                last.remove_the_killed(&turn);
                turn.before = last.after;
            }
            turns.push(turn);
        }
        let mut most_damage = HashMap::new();
        turns.iter_mut().for_each(|turn| turn.note_who_may_be_dead(&mut most_damage, rules));
        let opening = PrintStyle { opening_grids: 0, extra_grids: 0, ..style }.grids(parts);
        let opening = opening.first().filter(|_| style.opening_grids > 0).map(|&(_, board)| board);
        Self {
            start,
            opening,
            turns,
            tail: printout::lines(&parts[bounds[places.len()]..]),
            end: End::Stopped,
        }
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
    /// Two enemies this far apart may each take a step, and then one strikes the next square.
    pub const REACH: u8 = 3;

    pub fn origin(&self) -> Origin {
        Origin { start: self.start, turn: self.number }
    }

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

    /// Carries on the most damage that the unit on each square can have taken, whoever moved and was hit.
    fn note_who_may_be_dead(&mut self, most_damage: &mut HashMap<Square, i64>, rules: &Rules) {
        let mut hits: HashMap<Square, i64> = HashMap::new();
        self.attacks().for_each(|hit| *hits.entry(hit.to).or_default() += i64::from(hit.damage.max(0)));
        let in_this_turn = |unit: Occupant| -> i64 {
            if self.attacks.is_some() {
                return unit.ahead().iter().chain([&unit.at]).filter_map(|at| hits.get(at)).sum();
            }
            let enemies = self.before.units().filter(|other| other.side != unit.side);
            let in_reach = enemies.filter(|enemy| board::distance(enemy.at, unit.at) <= Self::REACH);
            in_reach.map(|enemy| i64::from(rules[enemy.side].damage.most)).sum()
        };
        let total = |unit: Occupant| (unit.at, most_damage.get(&unit.at).unwrap_or(&0) + in_this_turn(unit));
        let totals: HashMap<Square, i64> = self.before.units().map(total).collect();
        self.may_be_dead =
            self.before.units().filter(|unit| totals[&unit.at] >= rules[unit.side].life.into()).collect();
        let carried = |unit: Occupant| {
            let sources = unit.behind().into_iter().chain([unit.at]);
            let most = sources.filter(|&at| self.before.has(unit.side, at)).map(|at| totals[&at]).max();
            (unit.at, most.unwrap_or(0))
        };
        *most_damage = self.after.units().map(carried).collect();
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
