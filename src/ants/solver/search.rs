//! The search: one sweep after another, each wider than the last, until the best line is proved.

use std::iter::{once, successors};
use std::ops::ControlFlow;

use super::line::Line;
use super::outlook::Outlook;
use super::position::{Ahead, Position};
use super::sweep::{Sweep, Width};
use super::{Progress, Solution};
use crate::ants::Game;

/// Each sweep repeats the work of the last, so it had better be much wider.
const WIDENING: usize = 6;
/// The bytes of positions to handle between two reports: a millisecond's work or less.
const REPORT_EVERY: usize = 128 << 10;

/// Solves a game that is recruiting.
pub(super) fn run(game: &Game, proceed: &mut dyn FnMut(Progress) -> bool) -> Solution {
    let to_come = &game.campaign().hordes[game.round() as usize - 1..];
    let rules = game.rules();
    let ahead = Ahead { rules, hordes: to_come.iter().map(|horde| horde.zombies(rules).collect()).collect() };
    let start = Position::new(game, &ahead);
    let outlook = Outlook::new(&ahead);
    let mut search = Search {
        ahead: &ahead,
        bound: Some(outlook.appraise(&start).bound),
        outlook,
        score: None,
        line: Line::default(),
        proceed,
        positions: 0,
        until_report: 0,
    };

    let beams = successors(Some(1), |width: &usize| Some(width.saturating_mul(WIDENING)));
    for width in once(Width::Greedy).chain(beams.map(Width::Beam)) {
        if search.sweep(Sweep::new(width, start.clone(), search.outlook.appraise(&start))).is_break() {
            return search.solution(false);
        }
        if search.bound == search.score {
            break;
        }
    }
    search.solution(true)
}

/// `None` is a loss, so it rightly compares below every score.
struct Search<'a> {
    ahead: &'a Ahead<'a>,
    outlook: Outlook<'a>,
    /// No line scores more.
    bound: Option<u32>,
    /// The best score so far, and the line that reaches it.
    score: Option<u32>,
    line: Line,
    proceed: &'a mut dyn FnMut(Progress) -> bool,
    positions: u64,
    until_report: usize,
}

impl Search<'_> {
    fn sweep(&mut self, mut sweep: Sweep) -> ControlFlow<()> {
        while let Some(candidate) = sweep.pop() {
            self.report(&candidate.position)?;
            if Some(candidate.appraisal.bound) <= self.score || !sweep.admit(&candidate) {
                continue;
            }
            let before = self.positions;
            for next in candidate.position.choices(self.ahead) {
                self.positions += 1;
                self.report(&candidate.position)?;
                self.consider(next, &mut sweep);
            }
            sweep.expanded(candidate, self.positions - before);
        }
        // A better line would have to run through a position that the sweep was too narrow for.
        self.bound = self.bound.min(sweep.passed_over().max(self.score));
        ControlFlow::Continue(())
    }

    /// Only a higher score replaces the best line, so of two that tie, the one found first stays.
    fn consider(&mut self, position: Position, sweep: &mut Sweep) {
        if !position.is_won() {
            let appraisal = self.outlook.appraise(&position);
            if Some(appraisal.bound) > self.score {
                sweep.push(position, appraisal);
            }
        } else if position.ledger.food() > self.score {
            (self.score, self.line) = (position.ledger.food(), position.line);
        }
    }

    /// Counts the work of handling `position` once, and now and then asks whether to go on.
    fn report(&mut self, position: &Position) -> ControlFlow<()> {
        self.until_report = self.until_report.saturating_sub(position.bytes());
        if self.until_report == 0 {
            self.until_report = REPORT_EVERY;
            if !(self.proceed)(Progress { positions: self.positions, score: self.score }) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn solution(self, exact: bool) -> Solution {
        let rounds =
            if self.score.is_some() { self.line.by_round(self.ahead.hordes.len()) } else { Vec::new() };
        Solution { score: self.score, exact, bound: self.bound, rounds }
    }
}
