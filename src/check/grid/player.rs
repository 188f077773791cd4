//! Plays a grid for a number of turns, in the way that one program needs.

use std::sync::Arc;

use super::attack::Notation;
use super::battle::{Battle, End, Rhythm};
use super::board::Board;
use super::printout::{self, Piece};
use super::runner::{Request, Runner};
use crate::check::breakdown::{Breakdown, BreakdownKind};
use crate::check::process::Clock;
use crate::orcs::Rules;

pub struct Player {
    runner: Runner,
    pub rules: Arc<Rules>,
    pub keys: Vec<&'static str>,
    pub rhythm: Rhythm,
    pub notation: Option<Notation>,
    /// How many times more lines and bytes a turn has been found to take than usual.
    appetite: usize,
    hangs: usize,
}

impl Player {
    const MOST_APPETITE: usize = 81;
    /// Each takes a second or more.
    const MOST_HANGS: usize = 12;

    pub fn new(runner: Runner, rules: &Arc<Rules>) -> Self {
        Self {
            runner,
            rules: rules.clone(),
            keys: vec![""],
            rhythm: Rhythm::PLAIN,
            notation: None,
            appetite: 1,
            hangs: 0,
        }
    }

    /// Why no more grids will be played, if that is so.
    pub fn weariness(&self) -> Option<&'static str> {
        if self.runner.clock.is_up() {
            Some(Clock::RAN_OUT)
        } else {
            (self.hangs >= Self::MOST_HANGS).then_some("the program hangs too often")
        }
    }

    /// What goes wrong after these turns is no part of the battle.
    pub fn play(&mut self, start: Board, turns: usize) -> Battle {
        let mut appetite = self.appetite;
        loop {
            let (pieces, breakdown) = self.print(start, turns, appetite);
            let mut battle = Battle::read(start, &pieces, self.rhythm, self.notation);
            let kind = breakdown.as_ref().map(|breakdown| breakdown.kind);
            // A run that was cut off in mid-print may lack a part of its last turn.
            if kind == Some(BreakdownKind::Flood)
                && (self.rhythm.report_follows || self.rhythm.grids_per_turn > 1)
            {
                battle.turns.pop();
            }
            let is_cut_off = matches!(kind, Some(BreakdownKind::Flood | BreakdownKind::Waiting));
            let shown = battle.turns.len();
            battle.end = match breakdown {
                None if shown <= turns => End::Finished,
                Some(_) if shown < turns && is_cut_off && appetite < Self::MOST_APPETITE => {
                    appetite *= 3;
                    continue;
                }
                Some(breakdown) if shown < turns && breakdown.kind != BreakdownKind::TimeUp => {
                    End::BrokenDown(breakdown)
                }
                _ => End::Stopped,
            };
            if !matches!(battle.end, End::BrokenDown(_)) {
                self.appetite = appetite;
            }
            battle.turns.truncate(turns);
            return battle;
        }
    }

    /// The pieces of about this many turns.
    pub fn print(&mut self, start: Board, turns: usize, appetite: usize) -> (Vec<Piece>, Option<Breakdown>) {
        let lines =
            if self.runner.sees_pauses() { self.keys.len() - 1 + turns * appetite } else { usize::MAX };
        let fighters = if start.has_fighting() { start.units().count() } else { 0 };
        self.print_with(start, lines, (turns + 1) * (700 + 100 * fighters) * appetite)
    }

    pub fn print_with(
        &mut self,
        start: Board,
        lines: usize,
        bytes: usize,
    ) -> (Vec<Piece>, Option<Breakdown>) {
        if self.weariness().is_some() {
            return (Vec::new(), Some(Breakdown::new(BreakdownKind::TimeUp, "")));
        }
        let printed = self.runner.run(&start.file(&self.rules), &Request { keys: &self.keys, lines, bytes });
        self.hangs += usize::from(printed.breakdown.as_ref().is_some_and(Breakdown::is_slow));
        (printout::read(&printed.output, &self.rules), printed.breakdown)
    }
}
