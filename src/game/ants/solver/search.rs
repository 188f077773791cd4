//! The search: one sweep after another, until the best line is proved.
//!
//! A sweep is a beam search from the start. Each is wider than the last.

use super::bounds::Bounds;
use super::frontier::{Candidate, Frontier, Width};
use super::line::Line;
use super::position::Position;
use super::remaining::Remaining;
use super::visited::Visited;
use super::work::{SearchProgress, WorkCounter};
use crate::game::ants::{AntKind, Game};

/// Each sweep repeats the work of the last, so it had better be much wider.
const WIDENING: usize = 6;
/// Filling tables may take this many times the work of the last sweep. So a small game, or one with little food,
/// is not held up by a table of all that plenty could buy.
const TABLES_SHARE: u64 = 8;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The best final score found; `None` if no winning line was found.
    pub score: Option<u32>,
    /// The search proved that nothing beats `score`, or that no line wins.
    pub exact: bool,
    /// No line scores more than this. Equals `score` when exact.
    pub bound: Option<u32>,
    /// The recruits to add, in order, in each recruiting phase still to come: first this round's if the
    /// game is recruiting, else the next round's. Empty when `score` is `None`.
    pub rounds: Vec<Vec<AntKind>>,
    /// `None` when exact.
    pub stopped_by: Option<Limit>,
}

/// What ends a search before it has a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Limit {
    /// The caller said no.
    Time,
    /// The user pressed Ctrl-C. The caller sets this in place of `Time`.
    Interrupt,
    Memory,
}

/// Solves a game that is recruiting. The tables, the frontier and the visited positions get a third of the memory each.
pub(super) fn run(game: &Game, memory: usize, proceed: &mut dyn FnMut(SearchProgress) -> bool) -> Solution {
    let remaining = Remaining::of(game);
    let mut search = Search {
        remaining: &remaining,
        start: Position::new(game, &remaining),
        bounds: Bounds::new(&remaining, memory / 3),
        counter: WorkCounter::new(proceed),
        most_bytes: memory / 3,
        crowded_bytes: memory / 5,
        is_out_of_memory: false,
        furthest_round: 0,
        bound: Some(u32::MAX),
        line: Line::default(),
    };
    let (mut width, mut began) = (1, 0);
    search.sweep(Width::Greedy);
    while search.bound > search.score() && !search.counter.is_stopped() && !search.is_out_of_memory {
        let last_sweep = search.counter.work() - began;
        // Until there is a score to beat, what cuts a line is that it cannot pay for its round.
        if search.score().is_none() {
            search.bounds.price_rounds(search.furthest_round, TABLES_SHARE * last_sweep, &mut search.counter);
        }
        let share = if search.score().is_some() { TABLES_SHARE } else { 1 };
        search.bounds.tighten(share * last_sweep, &mut search.counter);
        began = search.counter.work();
        search.sweep(Width::Beam(width));
        width = width.saturating_mul(WIDENING);
    }
    let (score, bound) = (search.score(), search.bound);
    let rounds = if score.is_some() { search.line.by_round(remaining.hordes.len()) } else { Vec::new() };
    let limit = if search.counter.is_stopped() { Limit::Time } else { Limit::Memory };
    Solution { score, exact: score == bound, bound, rounds, stopped_by: (score != bound).then_some(limit) }
}

/// `None` is a loss, so it rightly compares below every score.
struct Search<'a, 'p> {
    remaining: &'a Remaining<'a>,
    start: Position,
    bounds: Bounds<'a>,
    counter: WorkCounter<'p>,
    most_bytes: usize,
    /// Past this the frontier is worked down, so that only a very long line can fill it.
    crowded_bytes: usize,
    is_out_of_memory: bool,
    furthest_round: usize,
    /// No line scores more.
    bound: Option<u32>,
    /// The line that reaches the best score so far.
    line: Line,
}

struct Sweep {
    frontier: Frontier,
    visited: Visited,
    /// The highest bound of any position that was left out for want of width or memory.
    passed_over: Option<u32>,
}

impl Search<'_, '_> {
    fn score(&self) -> Option<u32> {
        self.counter.progress.score
    }

    fn sweep(&mut self, width: Width) {
        let mut sweep = Sweep {
            frontier: Frontier::new(width),
            visited: Visited::new(self.most_bytes),
            passed_over: None,
        };
        self.bound = self.bound.min(self.bounds.estimate(&self.start, &mut self.counter).map(|it| it.bound));
        self.consider(self.start.clone(), &mut sweep);
        while let Some(layer) = sweep.frontier.take_layer() {
            let mut quota = sweep.frontier.quota();
            for Candidate { position, estimate } in layer {
                if self.is_over(&position) {
                    return;
                }
                if self.is_useless(&position, estimate.bound, &sweep) {
                    continue;
                }
                if quota == 0 {
                    sweep.passed_over = sweep.passed_over.max(Some(estimate.bound));
                    continue;
                }
                // A dead end or a forced move is not counted.
                if self.expand(&position, &mut sweep) > 1 {
                    quota -= 1;
                }
                sweep.visited.insert(position);
                self.make_room(&mut sweep);
            }
        }
        if self.counter.is_stopped() {
            return;
        }
        // A better line would have to run through a position that the sweep left out.
        self.bound = self.bound.min(sweep.passed_over.max(self.score()));
    }

    /// While memory is short, follows the furthest lines to their ends. That is slower, and leaves nothing out.
    fn make_room(&mut self, sweep: &mut Sweep) {
        while sweep.frontier.bytes() > self.crowded_bytes
            && let Some(Candidate { position, estimate }) = sweep.frontier.take_furthest()
        {
            if self.is_over(&position) {
                return;
            }
            if !self.is_useless(&position, estimate.bound, sweep) {
                self.expand(&position, sweep);
                sweep.visited.insert(position);
            }
        }
    }

    /// Counts the work of looking at a position, and tells whether the search ends here.
    fn is_over(&mut self, position: &Position) -> bool {
        self.counter.count(position.bytes());
        self.counter.is_stopped() || self.bound <= self.score()
    }

    fn is_useless(&self, position: &Position, bound: u32, sweep: &Sweep) -> bool {
        Some(bound) <= self.score() || sweep.visited.covers(position)
    }

    /// Makes every choice, and tells how many there were.
    fn expand(&mut self, position: &Position, sweep: &mut Sweep) -> usize {
        position.choices(self.remaining).map(|next| self.consider(next, sweep)).count()
    }

    /// Only a higher score replaces the best line, so of two that tie, the one found first stays.
    fn consider(&mut self, position: Position, sweep: &mut Sweep) {
        self.counter.count_position(position.bytes());
        if position.is_won() {
            if position.ledger.food() > self.score() {
                (self.counter.progress.score, self.line) = (position.ledger.food(), position.line);
            }
            return;
        }
        self.furthest_round = self.furthest_round.max(position.round());
        let Some(estimate) = self.bounds.estimate(&position, &mut self.counter) else { return };
        if self.is_useless(&position, estimate.bound, sweep) {
            return;
        }
        if sweep.frontier.bytes() + position.line.family_bytes() > self.most_bytes {
            self.is_out_of_memory = true;
            sweep.passed_over = sweep.passed_over.max(Some(estimate.bound));
            return;
        }
        sweep.frontier.push(position, estimate);
    }
}
