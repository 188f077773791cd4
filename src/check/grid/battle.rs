//! One run of a program, read as turns.

use super::attack::{self, Attack, Notation};
use super::board::{Board, Unit};
use super::printout::Piece;
use crate::check::breakdown::Breakdown;
use crate::orcs::{Side, Square};

/// Which of a program's grids and lines belong to which turn.
#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    /// Whether only the last grid before each pause counts.
    pub by_pause: bool,
    /// The grids that come before the first turn's.
    pub lead: usize,
    pub grids_per_turn: usize,
    /// Whether a turn's attacks are printed after its grid.
    pub report_follows: bool,
}

#[derive(Clone, Debug)]
pub struct Turn {
    /// From 1.
    pub number: usize,
    pub before: Board,
    pub after: Board,
    pub lines: Vec<String>,
    /// `None` if the program does not report them, or not so that we can read them.
    pub attacks: Option<Vec<Attack>>,
    /// Whether the grids leave it open who died in it.
    pub is_murky: bool,
}

#[derive(Clone, Debug)]
pub enum End {
    /// We had seen enough.
    Stopped,
    Finished,
    BrokenDown(Breakdown),
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub start: Board,
    pub turns: Vec<Turn>,
    /// The lines after the last grid.
    pub tail: Vec<String>,
    pub end: End,
}

/// What became of a unit in a turn, as far as two grids tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stayed,
    Moved,
    Gone,
    /// It is in a file of friends, who all look alike.
    Unclear,
}

impl Rhythm {
    pub const PLAIN: Self = Self { by_pause: false, lead: 0, grids_per_turn: 1, report_follows: false };

    /// The place among the pieces of each turn's grid.
    pub fn places(self, pieces: &[Piece]) -> Vec<usize> {
        let counts = |&place: &usize| {
            let next = pieces[place + 1..].iter().find(|piece| piece.line().is_none());
            pieces[place].grid().is_some() && !(self.by_pause && next.and_then(Piece::grid).is_some())
        };
        let grids: Vec<usize> = (0..pieces.len()).filter(counts).skip(self.lead).collect();
        grids.chunks(self.grids_per_turn).filter_map(|grids| grids.last().copied()).collect()
    }
}

impl Battle {
    pub fn read(start: Board, pieces: &[Piece], rhythm: Rhythm, notation: Option<Notation>) -> Self {
        let places = rhythm.places(pieces);
        let lines =
            |pieces: &[Piece]| pieces.iter().filter_map(Piece::line).map(str::to_owned).collect::<Vec<_>>();
        let bounds: Vec<usize> =
            [0].into_iter().chain(places.iter().copied()).chain([pieces.len()]).collect();
        let mut stretches = bounds.windows(2).map(|bounds| lines(&pieces[bounds[0]..bounds[1]]));
        let stretches = stretches.by_ref().skip(usize::from(rhythm.report_follows));

        let mut turns: Vec<Turn> = Vec::new();
        for (after, lines) in places.iter().filter_map(|&place| pieces[place].grid()).zip(stretches) {
            let read = |notation: Notation| {
                attack::written(&lines).iter().filter_map(|one| notation.read(one)).collect()
            };
            let before = turns.last().map_or(start, |turn| turn.after);
            let mut turn = Turn {
                number: turns.len() + 1,
                before,
                after,
                attacks: notation.map(read),
                lines,
                is_murky: false,
            };
            if rhythm.report_follows
                && let Some(last) = turns.last_mut()
            {
                last.bury_for(&mut turn);
            }
            turns.push(turn);
        }
        Self { start, turns, tail: lines(&pieces[places.last().copied().unwrap_or(0)..]), end: End::Stopped }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.end, End::Finished) || self.last_board().is_decided()
    }

    pub fn breakdown(&self) -> Option<&Breakdown> {
        if let End::BrokenDown(breakdown) = &self.end { Some(breakdown) } else { None }
    }

    pub fn last_board(&self) -> Board {
        self.turns.last().map_or(self.start, |turn| turn.after)
    }
}

impl Turn {
    pub fn fate(&self, unit: Unit) -> Fate {
        if self.before.has(unit.side, unit.ahead()) || self.before.has(unit.side, unit.behind()) {
            Fate::Unclear
        } else if self.after.has(unit.side, Some(unit.at)) {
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

    /// Whether a unit of this side could be on this square at some moment of the turn.
    pub fn may_hold(&self, side: Side, at: Square) -> bool {
        self.before.has(side, Some(at)) || self.before.has(side, Unit { side, at }.behind())
    }

    /// Whether somebody stands where a unit that is gone stood.
    pub fn may_have_trampled(&self) -> bool {
        self.before.units().any(|unit| self.fate(unit) == Fate::Gone && self.after.side_at(unit.at).is_some())
    }

    /// A grid that is printed between the moves and the attacks still shows those about to die.
    fn bury_for(&mut self, next: &mut Self) {
        let is_hit = |turn: &Self, at| turn.attacks().any(|attack| Some(attack.to) == at);
        for unit in self.after.units().filter(|unit| is_hit(self, Some(unit.at))).collect::<Vec<_>>() {
            match next.fate(unit) {
                // It may just as well have died in the next turn, where it stood or after a step.
                Fate::Gone if is_hit(next, Some(unit.at)) => {
                    self.is_murky |= next.after.side_at(unit.at).is_some()
                }
                Fate::Gone
                    if is_hit(next, unit.ahead()) && !next.before.has(unit.side.enemy(), unit.ahead()) =>
                {
                    self.is_murky = true
                }
                Fate::Gone => self.after = self.after.without(unit.at),
                Fate::Unclear => self.is_murky = true,
                Fate::Stayed | Fate::Moved => {}
            }
        }
        next.before = self.after;
    }
}
