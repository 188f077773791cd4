//! Sweeps through the positions, cheapest first, each sweep wider than the last.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::line::Line;
use super::outlook::{Appraisal, Outlook};
use super::position::{Hordes, Position};
use super::seen::Seen;
use super::{Progress, Solution};
use crate::ants::Game;

const WIDENING: usize = 4;
const MOST_BYTES: usize = 120 << 20;
const BYTES_PER_REPORT: usize = 200 << 10;
const STEPS: usize = 256;

pub(super) fn run(game: &Game, proceed: &mut dyn FnMut(Progress) -> bool) -> Solution {
    let to_come = &game.campaign().hordes[game.round() as usize - 1..];
    let hordes: Vec<_> = to_come.iter().map(|horde| horde.zombies().collect()).collect();
    let start = Position::new(game, &hordes);
    let outlook = Outlook::new(&hordes);
    let mut bound = Some(outlook.appraise(&start).bound);
    let mut search = Search {
        hordes: &hordes,
        outlook,
        proceed,
        progress: Progress { positions: 0, score: None },
        line: Line::default(),
        work: BYTES_PER_REPORT,
    };
    let mut width = 1;
    let exact = loop {
        let mut sweep = Sweep { width, ..Sweep::default() };
        if search.sweep(&mut sweep, start.clone()).is_break() {
            break false;
        }
        bound = bound.min(sweep.passed_over.max(search.progress.score));
        if bound == search.progress.score || !sweep.narrow {
            break bound == search.progress.score;
        }
        width *= WIDENING;
    };
    let score = search.progress.score;
    let rounds = if score.is_some() { search.line.by_round(hordes.len()) } else { Vec::new() };
    Solution { score, exact, bound, rounds }
}

struct Search<'a> {
    hordes: &'a Hordes,
    outlook: Outlook,
    proceed: &'a mut dyn FnMut(Progress) -> bool,
    progress: Progress,
    line: Line,
    work: usize,
}

#[derive(Default)]
struct Sweep {
    width: usize,
    layers: BTreeMap<u32, Vec<(Appraisal, Position)>>,
    bytes: usize,
    seen: Seen,
    passed_over: Option<u32>,
    narrow: bool,
}

impl Search<'_> {
    fn sweep(&mut self, sweep: &mut Sweep, start: Position) -> ControlFlow<()> {
        self.expand(sweep, self.outlook.appraise(&start), start)?;
        while let Some((_, mut layer)) = sweep.layers.pop_first() {
            layer.sort_by_key(|(appraisal, position)| {
                (Reverse(appraisal.promise), position.ledger.shops().len())
            });
            let mut room = sweep.width;
            for (appraisal, position) in layer {
                sweep.bytes -= position.bytes();
                if Some(appraisal.bound) <= self.progress.score {
                    continue;
                }
                if room > 0 {
                    room -= usize::from(self.expand(sweep, appraisal, position)?);
                } else if Some(appraisal.bound) > sweep.passed_over && !sweep.seen.covers(&position) {
                    sweep.passed_over = Some(appraisal.bound);
                    sweep.narrow = true;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn expand(
        &mut self,
        sweep: &mut Sweep,
        appraisal: Appraisal,
        position: Position,
    ) -> ControlFlow<(), bool> {
        let mut stack = vec![(appraisal, position)];
        let mut steps = 0;
        while let Some((appraisal, position)) = stack.pop() {
            if self.work >= BYTES_PER_REPORT {
                self.work = 0;
                if !(self.proceed)(self.progress) {
                    return ControlFlow::Break(());
                }
            }
            self.work += position.bytes();
            if sweep.seen.covers(&position) {
                continue;
            }
            if steps == STEPS * sweep.width {
                sweep.passed_over = sweep.passed_over.max(Some(appraisal.bound));
                sweep.narrow = true;
                continue;
            }
            steps += 1;
            position.choices(self.hordes, |next| {
                self.progress.positions += 1;
                self.work += position.bytes();
                if let Some(score) = next.score() {
                    if Some(score) > self.progress.score {
                        (self.progress.score, self.line) = (Some(score), next.line);
                    }
                    return;
                }
                let appraisal = self.outlook.appraise(&next);
                if Some(appraisal.bound) <= self.progress.score {
                    return;
                }
                if !next.needs_ant() {
                    stack.push((appraisal, next));
                } else if sweep.bytes < MOST_BYTES {
                    sweep.bytes += next.bytes();
                    sweep.layers.entry(next.spent).or_default().push((appraisal, next));
                } else {
                    sweep.passed_over = sweep.passed_over.max(Some(appraisal.bound));
                }
            });
            sweep.seen.insert(position);
        }
        ControlFlow::Continue(steps > 0)
    }
}
