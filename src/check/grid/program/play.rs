//! Plays a grid for a number of turns, in the way that one program needs.

use std::collections::HashSet;
use std::sync::Arc;

use super::harness::{Harness, Printed, RunPlan};
use super::printout::{self, Part};
use super::run::{End, PrintStyle, Run};
use super::stencil::{FileLayout, Stencil};
use crate::check::grid::board::Board;
use crate::check::report::leads::Playback;
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Deadline;
use crate::check::run::dialogue::Dialogue;
use crate::game::orcs::Rules;

pub struct GridProgram<'a> {
    harness: Harness,
    pub rules: &'a Arc<Rules>,
    /// The lines to type. The last is typed again and again.
    pub(super) keys: Vec<&'static str>,
    /// Those that the student's own grids may have, and the one that we use.
    pub(super) own_layouts: Vec<FileLayout>,
    pub(super) layout: FileLayout,
    /// Whether the student has a `data.txt` in which we find no grid.
    pub has_unknown_layout: bool,
    /// Whether it has been seen to show the grid that we gave it.
    pub is_file_read: bool,
    /// The form of its rows, if that is an unusual one.
    pub(super) stencil: Option<Stencil>,
    /// The wordings that look like attacks, but are printed when nobody fights too.
    pub(super) peaceful_lines: HashSet<String>,
    pub style: PrintStyle,
    /// How many times the usual lines and bytes a turn has been found to take.
    allowance: usize,
    most_allowance: usize,
    hangs: usize,
}

pub struct Printout {
    pub parts: Vec<Part>,
    pub breakdown: Option<Breakdown>,
    pub is_undriven: bool,
}

impl<'a> GridProgram<'a> {
    /// A run that is cut off too soon is repeated with this many times the allowance, up to four times.
    const GROWTH: usize = 3;
    const MOST_ALLOWANCE: usize = Self::GROWTH.pow(4);
    /// Each hang takes a second or more.
    const MOST_HANGS: usize = 12;

    pub fn new(harness: Harness, rules: &'a Arc<Rules>) -> Self {
        let own_grids = harness.own_grids();
        let own_layouts: Vec<_> = own_grids.iter().flat_map(|text| FileLayout::all_of(text, rules)).collect();
        Self {
            harness,
            rules,
            keys: vec![""],
            has_unknown_layout: own_layouts.is_empty()
                && own_grids.iter().any(|text| !text.trim().is_empty()),
            own_layouts,
            layout: FileLayout::Plain,
            is_file_read: false,
            stencil: None,
            peaceful_lines: HashSet::new(),
            style: PrintStyle::default(),
            allowance: 1,
            most_allowance: Self::MOST_ALLOWANCE,
            hangs: 0,
        }
    }

    pub fn sees_pauses(&self) -> bool {
        self.harness.sees_pauses()
    }

    pub fn dialogue(&mut self) -> Option<&mut Dialogue> {
        self.harness.dialogue()
    }

    /// What it must be given to play this many turns by itself.
    pub fn playback(&self, start: Board, turns: usize) -> Playback {
        let (last, first) = self.keys.split_last().expect("some key goes on");
        let lines = [first, &vec![*last; turns * self.allowance]].concat();
        Playback::Grid { grid: self.layout.write(start, self.rules), files: self.harness.file_names(), lines }
    }

    /// Plays an edited copy, whose hangs and floods say nothing of the program.
    pub fn as_a_trial<T>(&mut self, play: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = self.allowance;
        (self.hangs, self.most_allowance) = (0, allowance * Self::GROWTH);
        let result = play(self);
        (self.allowance, self.most_allowance) = (allowance, Self::MOST_ALLOWANCE);
        result
    }

    /// Why no more grids will be played, if that is so.
    pub fn reason_to_stop(&self) -> Option<&'static str> {
        if self.harness.deadline.has_passed() {
            Some(Deadline::RAN_OUT)
        } else if self.hangs >= Self::MOST_HANGS {
            Some("the program gets stuck too often")
        } else {
            None
        }
    }

    /// Plays this many turns. Anything that goes wrong after them is left out.
    pub fn play(&mut self, start: Board, turns: usize) -> Run {
        let mut allowance = self.allowance;
        loop {
            let Printout { parts, breakdown, .. } = self.print(start, turns, allowance);
            let kind = breakdown.as_ref().map(|breakdown| breakdown.kind);
            let mut run = Run::read(start, &parts, self.style, self.rules);
            // A run that was cut off in mid-print may lack a part of its last turn.
            let PrintStyle { report_follows, by_pause, extra_grids, .. } = self.style;
            if kind == Some(BreakdownKind::Flood) && (report_follows || by_pause || extra_grids > 0) {
                run.turns.pop();
            }
            let is_short = run.turns.len() < turns;
            run.end = match (kind, breakdown) {
                (Some(BreakdownKind::Flood | BreakdownKind::Waiting), _)
                    if is_short && allowance < self.most_allowance =>
                {
                    allowance *= Self::GROWTH;
                    continue;
                }
                (_, Some(breakdown)) if is_short && kind != Some(BreakdownKind::TimeUp) => {
                    End::BrokenDown(breakdown)
                }
                (_, None) if run.turns.len() <= turns => End::Finished,
                _ => End::Stopped,
            };
            if run.breakdown().is_none() {
                self.allowance = allowance;
            }
            run.turns.truncate(turns);
            return run;
        }
    }

    /// Runs about this many turns, with `allowance` times the usual lines and bytes for each.
    pub(super) fn print(&mut self, start: Board, turns: usize, allowance: usize) -> Printout {
        let printed = self.output(start, turns, allowance);
        self.read(printed)
    }

    pub(super) fn output(&mut self, start: Board, turns: usize, allowance: usize) -> Printed {
        const GRID_BYTES: usize = 700;
        const ATTACK_BYTES: usize = 100;
        let pauses = self.keys.len() - 1 + turns * allowance;
        let lines = if self.sees_pauses() { pauses } else { usize::MAX };
        let attacks = if start.has_fighting() { start.units().count() } else { 0 };
        let bytes = (turns + 1) * (GRID_BYTES + attacks * ATTACK_BYTES) * allowance;
        self.output_within(start, lines, bytes, pauses + 1)
    }

    pub(super) fn output_within(
        &mut self,
        start: Board,
        lines: usize,
        bytes: usize,
        quiet_spells: usize,
    ) -> Printed {
        if self.reason_to_stop().is_some() {
            return Printed {
                output: String::new(),
                breakdown: Some(Breakdown::new(BreakdownKind::TimeUp, "")),
            };
        }
        let grid = self.layout.write(start, self.rules);
        let printed = self.harness.run(&grid, &RunPlan { keys: &self.keys, lines, bytes, quiet_spells });
        self.hangs += usize::from(printed.breakdown.as_ref().is_some_and(Breakdown::is_slow));
        printed
    }

    pub(super) fn read(&self, Printed { output, breakdown }: Printed) -> Printout {
        let mut parts = printout::read(&output, self.stencil.as_ref(), self.rules);
        if !self.peaceful_lines.is_empty() {
            parts.retain(|part| !matches!(part, Part::Line(line) if self.peaceful_lines.contains(&printout::wording(line))));
        }
        Printout { parts, breakdown, is_undriven: output.contains(printout::WAITS_FOR_EVENT) }
    }
}
