//! Plays every scenario, and reports each place where the program stops.

use super::blame::Blame;
use super::category::features_at;
use super::doubts::Doubts;
use super::feature::Feature;
use super::shrink::Shrinker;
use super::trace::Trace;
use super::wording;
use crate::check::report::Report;
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Deadline;
use crate::render::words::count;
use crate::teach::misreading::Reading;
use crate::teach::scenario::Scenario;

pub const MAY_FOLLOW: &str =
    "we saw a wrong result, but another fault may be the cause. Fix the other faults, and check again";
pub const NOT_AGAIN: &str = "we saw a wrong result once, but not when we played the same game again";

pub struct FaultSearch<'a> {
    pub shrinker: Shrinker<'a>,
    pub right: &'a Reading,
    pub deadline: &'a Deadline,
    pub report: &'a mut Report,
    pub doubts: &'a mut Doubts,
}

impl FaultSearch<'_> {
    /// Each hang takes a second or more.
    const MOST_HANGS: usize = 5;
    const MOST_BREAKDOWNS: usize = 10;

    /// Reports the crashes and hangs on the way, and keeps clear of a hang once it knows the cause.
    pub fn play(&mut self, scenarios: &[Scenario]) -> Vec<Trace> {
        let (mut traces, mut known, mut hangs) = (Vec::new(), Vec::<(Breakdown, Blame)>::new(), 0);
        for (played, scenario) in scenarios.iter().enumerate() {
            if known.iter().any(|(stop, blame)| stop.is_slow() && blame.covers(scenario, &self.right.rules)) {
                continue;
            }
            let trace = Trace::record(self.shrinker.program, scenario);
            if let Some(breakdown) = &trace.breakdown {
                hangs += usize::from(breakdown.is_slow());
                let is_time_up = breakdown.kind == BreakdownKind::TimeUp;
                if !is_time_up {
                    self.report_breakdown(&trace, breakdown, &mut known);
                }
                if is_time_up || hangs > Self::MOST_HANGS || trace.snapshots.is_empty() {
                    let what = format!("{} of {}", scenarios.len() - played, count(scenarios.len(), "game"));
                    let reason = if is_time_up {
                        Deadline::RAN_OUT
                    } else {
                        "the program crashed or never finished, so we did not play them"
                    };
                    self.report.give_up(&what, reason);
                    break;
                }
            }
            traces.push(trace);
        }
        traces
    }

    /// One place in the code is one finding. Other kinds that stop there are not judged.
    fn report_breakdown(
        &mut self,
        trace: &Trace,
        breakdown: &Breakdown,
        known: &mut Vec<(Breakdown, Blame)>,
    ) {
        let scenario = trace.scenario();
        let alike: Vec<&Blame> =
            known.iter().filter(|(stop, _)| stop.is_like(breakdown)).map(|(_, blame)| blame).collect();
        if alike.iter().any(|blame| blame.names_nothing() || blame.covers(&scenario, &self.right.rules)) {
            return;
        }
        if known.len() == Self::MOST_BREAKDOWNS {
            return self.doubts.add(features_at(trace, &[]), MAY_FOLLOW);
        }
        let symptom =
            |trace: &Trace| trace.breakdown.as_ref()?.is_like(breakdown).then_some(trace.snapshots.len());
        let Some(trace) = self.shrinker.isolate(trace.clone(), &symptom) else {
            return self.doubts.add(features_at(trace, &[]), NOT_AGAIN);
        };
        let blame = self.shrinker.blame(&trace, None, &symptom);
        if self.deadline.has_passed() {
            return self.doubts.add(features_at(&trace, &[]), Deadline::RAN_OUT);
        }
        // What is only a ruling must not hide a failure in the same place.
        if alike.iter().all(|blame| blame.needs_digits_in_a_row) {
            self.report.findings.push(wording::breakdown(self.right, &trace, breakdown, &blame));
        } else if blame.kinds().is_empty() && !blame.needs_digits_in_a_row {
            self.doubts.add(features_at(&trace, &[]), MAY_FOLLOW);
        }
        self.doubt_the_blamed(&blame);
        known.push((breakdown.clone(), blame));
    }

    /// Where a fault needs several kinds, only the likeliest fails.
    pub fn doubt_the_blamed(&mut self, blame: &Blame) {
        self.doubts.add(blame.kinds().into_iter().map(Feature::Kind), MAY_FOLLOW);
    }
}
