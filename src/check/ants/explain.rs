//! Explains what a program did: by the mistakes that we know, as far as they go.

use std::iter;

use super::category::category_of;
use super::engine_game::EngineGame;
use super::feature::Feature;
use super::fit::fit;
use super::kind::Kind;
use super::search::{FaultSearch, NOT_AGAIN};
use super::trace::{Disagreement, StatePart, Trace};
use super::wording;
use crate::check::report::Finding;
use crate::teach::misreading::{Mistake, Reading, Snapshot};

impl FaultSearch<'_> {
    /// Fitting plays a trace thousands of times, and what only a longer one shows has no name anyway.
    const MOST_FIGHTERS_TO_FIT: usize = 1500;

    /// Gives the rules as the program has them.
    pub fn explain(&mut self, traces: &mut [Trace]) -> Reading {
        let mut reading = self.right.clone();
        if !traces.iter().all(|trace| EngineGame::play(self.right, trace).matches(&trace.snapshots)) {
            let is_large = |trace: &Trace| {
                let fighters =
                    trace.snapshots.iter().map(|snapshot| snapshot.colony.len() + snapshot.horde.len());
                fighters.sum::<usize>() > Self::MOST_FIGHTERS_TO_FIT
            };
            traces.sort_by_cached_key(is_large);
            let small = &traces[..traces.partition_point(|trace| !is_large(trace))];
            reading = fit(self.right, small, self.deadline);
            for &mistake in reading.mistakes() {
                self.report_mistake(&reading, mistake, small);
            }
            self.report_unexplained(&reading, traces);
        }
        let lacks_kinds = self.shrinker.kinds().len() < Kind::all(&reading.rules).count();
        self.doubts.add_untested(&reading, traces, lacks_kinds);
        reading
    }

    /// A pack may give one ability to several kinds. Each of them gets a finding, with a case of its own.
    fn report_mistake(&mut self, reading: &Reading, mistake: Mistake, traces: &[Trace]) {
        let (rules, feature) = (&reading.rules, category_of(mistake).feature);
        let is_of_an_ability = matches!(mistake, Mistake::Misread(_)) && feature.is_none();
        let mut blamed = Vec::new();
        while let Some((finding, kind)) = self.finding_without(&blamed, reading, mistake, traces) {
            self.report.findings.push(finding);
            match kind.filter(|kind| is_of_an_ability && !blamed.contains(kind)) {
                Some(kind) => blamed.push(kind),
                None => return,
            }
        }
        if blamed.is_empty() {
            let kinds = wording::kinds_of(mistake, rules, &Snapshot::default());
            self.doubts.add(kinds.into_iter().map(Feature::Kind).chain(feature), NOT_AGAIN);
        }
    }

    /// Shows the mistake in a game that has none of the kinds `left_out`, and gives the kind at fault.
    /// The best case is one in which nothing else is wrong, and the next best has only wrong numbers.
    fn finding_without(
        &mut self,
        left_out: &[Kind],
        reading: &Reading,
        mistake: Mistake,
        traces: &[Trace],
    ) -> Option<(Finding, Option<Kind>)> {
        let others = reading.without(mistake);
        let evidence = |trace: &Trace| {
            if left_out.iter().any(|&kind| trace.shows(kind)) {
                return None;
            }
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
                let trace = self.shrinker.isolate(trace.up_to(step), &symptom)?;
                let (shown, baseline) = (evidence(&trace)?, baseline.unwrap_or(&others));
                let before = trace.before().cloned().unwrap_or_default();
                let kind = wording::kinds_of(mistake, &reading.rules, &before).first().copied();
                let needed = || self.shrinker.blame(&trace, Some(&shown), &symptom).kinds();
                return Some((wording::mistake(baseline, &trace, &shown, mistake, needed), kind));
            }
        }
        None
    }
}
