//! Sorts the disagreements that no known mistake explains by their causes, and reports each cause once.

use std::mem::discriminant;
use std::rc::Rc;

use super::blame::Blame;
use super::category::features_at;
use super::feature::Feature;
use super::kind::Kind;
use super::search::{FaultSearch, MAY_FOLLOW, NOT_AGAIN};
use super::trace::{Disagreement, StatePart, Trace};
use super::wording;
use crate::check::run::deadline::Deadline;
use crate::teach::misreading::{Reading, Request, Snapshot};
use crate::teach::scenario::Scenario;

/// Each takes some hundreds of games.
const MOST_INQUIRIES: usize = 12;

struct Case {
    trace: Rc<Trace>,
    shown: Disagreement,
    /// The parts of that step which a known cause explains. `shown` no longer has them.
    explained: Vec<StatePart>,
}

impl Case {
    fn all_in(trace: Trace, reading: &Reading) -> Vec<Self> {
        let trace = Rc::new(trace);
        trace
            .disagreements(reading)
            .map(|shown| Self { trace: trace.clone(), shown, explained: Vec::new() })
            .collect()
    }

    fn request(&self) -> &Request {
        &self.trace.requests[self.shown.step]
    }

    fn scenario(&self) -> Scenario {
        Scenario::of(&self.trace.requests[..=self.shown.step])
    }

    fn features(&self) -> Vec<Feature> {
        features_at(&self.trace.up_to(self.shown.step), &self.shown.parts)
    }

    /// Whether it is in how an invasion or the game ends. Any fault of a fight can change that.
    fn is_at_an_end(&self) -> bool {
        self.shown.predicted.ending.is_some()
            || self.shown.parts.iter().any(|part| matches!(part, StatePart::Invasion | StatePart::Ending))
    }

    /// What is wrong in it beyond the parts that the cause gets wrong. Where the wrong fighters have died,
    /// anything may follow.
    fn beyond(&self, cause: &Self) -> Option<Self> {
        let sizes = |snapshot: &Snapshot| (snapshot.colony.len(), snapshot.horde.len());
        let mut shown = self.shown.clone();
        shown.parts.retain(|part| !cause.shown.parts.contains(part));
        let has_more = !shown.parts.is_empty()
            && !self.is_at_an_end()
            && sizes(&shown.predicted) == sizes(&self.trace.snapshots[shown.step]);
        let explained = [&self.explained[..], &cause.shown.parts].concat();
        has_more.then(|| Self { trace: self.trace.clone(), shown, explained })
    }

    fn looks_like(&self, cause: &Self) -> bool {
        discriminant(self.request()) == discriminant(cause.request())
            && (self.shown.shares_a_part_with(&cause.shown) || self.is_at_an_end())
    }
}

struct Cause {
    case: Case,
    blame: Blame,
    /// The feature that its finding is chiefly about.
    about: String,
}

impl FaultSearch<'_> {
    /// A disagreement that may have a known cause is played again without that cause. If that cannot be
    /// done, what it touches is not judged.
    pub fn report_unexplained(&mut self, reading: &Reading, traces: &[Trace]) {
        let rules = &reading.rules;
        let mut cases: Vec<Case> =
            traces.iter().flat_map(|trace| Case::all_in(trace.clone(), reading)).collect();
        let (mut causes, mut replayed, mut inquiries) = (Vec::<Cause>::new(), Vec::new(), 0);
        // The earliest and plainest is taken first.
        let order = |case: &Case| (case.is_at_an_end(), case.shown.step);
        while let Some(next) = (0..cases.len()).min_by_key(|&index| order(&cases[index])) {
            let case = cases.remove(next);
            let scenario = case.scenario();
            let may_explain = |cause: &&Cause| {
                case.looks_like(&cause.case)
                    && (cause.blame.names_nothing() || cause.blame.covers(&scenario, rules))
            };
            if let Some(cause) = causes.iter().find(may_explain) {
                cases.extend(case.beyond(&cause.case));
                let is_harmless =
                    |kind: &Kind| causes.iter().all(|cause| !cause.blame.kinds().contains(kind));
                let harmless: Vec<Kind> = self.shrinker.kinds().into_iter().filter(is_harmless).collect();
                match cause.blame.avoided(&case.trace.scenario(), &harmless, rules) {
                    Some(scenario) if replayed.contains(&scenario) => {}
                    Some(scenario) if !self.deadline.has_passed() => {
                        cases.extend(Case::all_in(Trace::record(self.shrinker.program, &scenario), reading));
                        replayed.push(scenario);
                    }
                    _ => self.doubts.add(case.features(), MAY_FOLLOW),
                }
            } else if inquiries == MOST_INQUIRIES {
                self.doubts.add(case.features(), MAY_FOLLOW);
            } else {
                inquiries += 1;
                let cause = self.inquire(reading, &case, &causes);
                causes.extend(cause);
            }
        }
    }

    fn inquire(&mut self, reading: &Reading, case: &Case, known: &[Cause]) -> Option<Cause> {
        let group = |trace: &Trace, one: &Disagreement| {
            (discriminant(&trace.requests[one.step]), one.predicted.invasion_over, one.parts[0])
        };
        let wanted = group(&case.trace, &case.shown);
        let unexplained = |mut one: Disagreement| {
            one.parts.retain(|part| !case.explained.contains(part));
            (!one.parts.is_empty()).then_some(one)
        };
        let evidence = |trace: &Trace| {
            trace.disagreements(reading).filter_map(unexplained).find(|one| group(trace, one) == wanted)
        };
        let symptom = |trace: &Trace| evidence(trace).map(|one| one.step);
        let step = symptom(&case.trace)?;
        let Some(trace) = self.shrinker.isolate(case.trace.up_to(step), &symptom) else {
            self.doubts.add(case.features(), NOT_AGAIN);
            return None;
        };
        let shown = evidence(&trace)?;
        // With other kinds the same fault may kill sooner or later, and so look a little different.
        let is_alike = |other: &Trace, one: &Disagreement| {
            discriminant(&other.requests[one.step]) == wanted.0 && one.shares_a_part_with(&shown)
        };
        let any_alike =
            |other: &Trace| other.disagreements(reading).find(|one| is_alike(other, one)).map(|one| one.step);
        let blame = self.shrinker.blame(&trace, Some(&shown), &any_alike);
        // Games that were cut short would put the blame in the wrong place.
        if self.deadline.has_passed() {
            self.doubts.add(case.features(), Deadline::RAN_OUT);
            return None;
        }
        let finding = wording::unexplained(self.right, reading, &trace, &shown, &blame);
        let case = Case { trace: Rc::new(trace), shown, explained: Vec::new() };
        let cause = Cause { case, blame, about: finding.about[0].clone() };
        let is_repeat = known.iter().any(|known| {
            known.about == cause.about
                && cause.case.looks_like(&known.case)
                && (cause.blame.needs_digits_in_a_row || !known.blame.needs_digits_in_a_row)
        });
        if !is_repeat {
            self.report.findings.push(finding);
        }
        self.doubt_the_blamed(&cause.blame);
        Some(cause)
    }
}
