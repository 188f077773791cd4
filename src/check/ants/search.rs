//! Plays every scenario, and turns what goes wrong into findings: one for each cause.

use std::collections::HashSet;
use std::iter;
use std::mem::discriminant;

use super::engine_game::EngineGame;
use super::fit::fit;
use super::shrink::{Blame, Shrinker};
use super::trace::{Disagreement, StatePart, Trace};
use super::wording;
use crate::check::report::{NotJudged, Report};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Deadline;
use crate::render::words::count;
use crate::teach::misreading::{Mistake, Reading};
use crate::teach::scenario::Scenario;

pub struct FaultSearch<'a> {
    pub shrinker: Shrinker<'a>,
    pub right: &'a Reading,
    pub deadline: &'a Deadline,
    pub report: &'a mut Report,
}

impl FaultSearch<'_> {
    /// Each hang takes a second or more.
    const MOST_HANGS: usize = 5;
    const MOST_BREAKDOWNS: usize = 6;
    const MOST_UNEXPLAINED: usize = 8;

    /// Reports the crashes and hangs on the way, and keeps clear of a hang once it knows the cause.
    pub fn play(&mut self, scenarios: &[Scenario]) -> Vec<Trace> {
        let (mut traces, mut breakdowns) = (Vec::new(), Vec::<Breakdown>::new());
        let (mut avoided, mut hangs) = (Vec::<Blame>::new(), 0);
        for scenario in scenarios {
            if avoided.iter().any(|blame| blame.covers(scenario, &self.right.rules)) {
                continue;
            }
            let trace = Trace::record(self.shrinker.program, scenario);
            if let Some(breakdown) = &trace.breakdown {
                hangs += usize::from(breakdown.is_slow());
                if breakdown.kind == BreakdownKind::TimeUp || hangs > Self::MOST_HANGS {
                    break;
                }
                if breakdowns.len() < Self::MOST_BREAKDOWNS
                    && !breakdowns.iter().any(|known| known.is_like(breakdown))
                {
                    let blame = self.report_breakdown(&trace, breakdown);
                    if breakdown.is_slow() {
                        avoided.push(blame);
                    }
                    breakdowns.push(breakdown.clone());
                }
            }
            let has_started = !trace.snapshots.is_empty();
            traces.push(trace);
            if !has_started {
                break;
            }
        }
        self.report_unplayed(scenarios.len(), traces.len());
        traces
    }

    fn report_breakdown(&mut self, trace: &Trace, breakdown: &Breakdown) -> Blame {
        let symptom =
            |trace: &Trace| trace.breakdown.as_ref()?.is_like(breakdown).then_some(trace.snapshots.len());
        let trace = self.shrinker.shrink(trace.clone(), &symptom);
        let blame = self.shrinker.blame(&trace, &symptom);
        self.report.findings.push(wording::breakdown(self.right, &trace, breakdown, &blame));
        blame
    }

    fn report_unplayed(&mut self, scenarios: usize, played: usize) {
        let what = format!("{} of {}", scenarios - played, count(scenarios, "game"));
        if self.deadline.has_passed() {
            self.report.give_up(&what, Deadline::RAN_OUT);
        } else if played < scenarios {
            self.report.not_judged.push(NotJudged::new(what, "the program would not get through them"));
        }
    }

    /// Gives the rules as the program has them.
    pub fn explain(&mut self, traces: &[Trace]) -> Reading {
        if traces.iter().all(|trace| EngineGame::play(self.right, trace).matches(&trace.snapshots)) {
            return self.right.clone();
        }
        let reading = fit(self.right, traces, self.deadline);
        for &mistake in reading.mistakes() {
            self.report_mistake(&reading, mistake, traces);
        }
        self.report_unexplained(&reading, traces);
        reading
    }

    /// The best case is one in which nothing else is wrong, and the next best has only wrong numbers.
    fn report_mistake(&mut self, reading: &Reading, mistake: Mistake, traces: &[Trace]) {
        let others = reading.without(mistake);
        let evidence = |trace: &Trace| {
            iter::zip(trace.predictions(reading), trace.predictions(&others))
                .zip(&trace.snapshots)
                .enumerate()
                .find_map(|(step, ((with, without), seen))| {
                    let parts: Vec<StatePart> = StatePart::differing(&with, &without).collect();
                    let is_shown = !parts.is_empty() && parts.iter().all(|part| !part.differs(&with, seen));
                    is_shown.then_some(Disagreement { step, predicted: without, parts })
                })
        };
        for baseline in [Some(self.right), Some(&others), None] {
            let symptom = |trace: &Trace| {
                let Disagreement { step, predicted, .. } = evidence(trace)?;
                let snapshots = trace.snapshots[..step].iter().chain([&predicted]);
                baseline
                    .is_none_or(|baseline| EngineGame::play(baseline, trace).matches(snapshots))
                    .then_some(step)
            };
            let cases = traces.iter().filter_map(|trace| Some((symptom(trace)?, trace)));
            if let Some((step, trace)) = cases.min_by_key(|&(step, _)| step) {
                let trace = self.shrinker.shrink(trace.up_to(step), &symptom);
                let baseline = baseline.unwrap_or(&others);
                let needed = || self.shrinker.blame(&trace, &symptom).kinds();
                if let Some(shown) = evidence(&trace) {
                    self.report.findings.push(wording::mistake(baseline, &trace, &shown, mistake, needed));
                }
                return;
            }
        }
    }

    /// Takes the earliest disagreement, sets aside all that may have the same cause, and repeats.
    fn report_unexplained(&mut self, reading: &Reading, traces: &[Trace]) {
        let rules = &reading.rules;
        let mut cases: Vec<(&Trace, Disagreement)> = traces
            .iter()
            .flat_map(|trace| trace.disagreements(reading).map(move |one| (trace, one)))
            .collect();
        cases.sort_by_key(|(_, disagreement)| disagreement.step);
        let group = |trace: &Trace, one: &Disagreement| {
            (discriminant(&trace.requests[one.step]), one.predicted.invasion_over, one.parts[0])
        };
        let mut blamed = HashSet::new();
        for _ in 0..Self::MOST_UNEXPLAINED {
            let Some((trace, first)) = cases.first() else { return };
            let wanted = group(trace, first);
            let evidence =
                |trace: &Trace| trace.disagreements(reading).find(|one| group(trace, one) == wanted);
            let symptom = |trace: &Trace| evidence(trace).map(|one| one.step);
            let trace = self.shrinker.shrink(trace.up_to(first.step), &symptom);
            let blame = self.shrinker.blame(&trace, &symptom);

            let Some(shown) = evidence(&trace) else { return };
            let finding = wording::unexplained(self.right, reading, &trace, &shown, &blame);
            let is_new = finding.features.iter().all(|number| !blamed.contains(number));
            blamed.extend(finding.features.clone());
            if is_new {
                self.report.findings.push(finding);
            }
            cases.remove(0);
            cases.retain(|(trace, one)| {
                if blame.names_nothing() {
                    !one.parts.contains(&shown.parts[0])
                } else {
                    !blame.covers(&Scenario::of(&trace.requests[..=one.step]), rules)
                }
            });
        }
        if !cases.is_empty() {
            let what = count(cases.len(), "more disagreement").to_string();
            self.report.not_judged.push(NotJudged::new(what, "they may follow from the faults above"));
        }
    }
}
