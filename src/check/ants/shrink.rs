//! Makes a case as small as it can be, and finds the kinds without which it goes away.

use super::kind::Kind;
use super::trace::{Program, Trace};
use crate::check::run::breakdown::Breakdown;
use crate::game::ants::{AntKind, Rules};
use crate::teach::scenario::Scenario;

/// Finds the step of a trace at which something shows.
pub type Symptom<'a> = &'a dyn Fn(&Trace) -> Option<usize>;

pub struct Shrinker<'a> {
    pub program: &'a mut dyn Program,
    pub rules: &'a Rules,
    pub sold: &'a [AntKind],
}

impl Shrinker<'_> {
    const MOST_RUNS: usize = 200;
    /// A run that hangs is slow, so it counts as this many.
    const RUNS_PER_HANG: usize = 70;
    /// A kind is not to blame if this many others can take its place.
    const STAND_INS: usize = 3;

    /// Takes and gives a trace that ends at the symptom.
    pub fn shrink(&mut self, mut trace: Trace, symptom: Symptom) -> Trace {
        let mut spent = 0;
        'smaller: loop {
            for scenario in trace.scenario().smaller() {
                if spent >= Self::MOST_RUNS {
                    break;
                }
                let tried = Trace::record(self.program, &scenario);
                spent += if tried.breakdown.as_ref().is_some_and(Breakdown::is_slow) {
                    Self::RUNS_PER_HANG
                } else {
                    1
                };
                if let Some(step) = symptom(&tried) {
                    trace = tried.up_to(step);
                    continue 'smaller;
                }
            }
            return trace;
        }
    }

    pub fn blame(&mut self, trace: &Trace, symptom: Symptom) -> Blame {
        let (rules, sold, scenario) = (self.rules, self.sold, trace.scenario());
        let kinds = || sold.iter().copied().map(Kind::Ant).chain(rules.zombies().map(Kind::Zombie));
        let mut culprits = Vec::new();
        for kind in kinds().filter(|&kind| scenario.has(kind, rules)) {
            let stands_in = |&other: &Kind| {
                let swapped = scenario.swapped(kind, other, rules).filter(|_| other != kind);
                swapped.is_some_and(|swapped| symptom(&Trace::record(self.program, &swapped)).is_some())
            };
            let stand_ins: Vec<Kind> = kinds().filter(stands_in).take(Self::STAND_INS).collect();
            if stand_ins.len() < Self::STAND_INS {
                culprits.push(Culprit { kind, stand_ins });
            }
        }
        culprits.sort_by_key(|culprit| culprit.stand_ins.len());
        let spelt_out = scenario.spelt_out(rules);
        let needs_digits =
            spelt_out != scenario && symptom(&Trace::record(self.program, &spelt_out)).is_none();
        let needs_last_fight = culprits.is_empty()
            && symptom(&Trace::record(self.program, &scenario.with_more_zombies(rules))) != symptom(trace);
        Blame { culprits, needs_digits, needs_last_fight }
    }
}

/// What a symptom needs.
pub struct Blame {
    /// The least replaceable comes first.
    culprits: Vec<Culprit>,
    pub needs_digits: bool,
    /// Whether any kinds will do, as long as the invasion ends there.
    pub needs_last_fight: bool,
}

struct Culprit {
    kind: Kind,
    stand_ins: Vec<Kind>,
}

impl Blame {
    pub fn kinds(&self) -> Vec<Kind> {
        self.culprits.iter().map(|culprit| culprit.kind).collect()
    }

    /// Whether a scenario has all that the symptom needs. That is never so if no need is known.
    pub fn covers(&self, scenario: &Scenario, rules: &Rules) -> bool {
        let is_there = |culprit: &Culprit| {
            culprit.stand_ins.iter().chain([&culprit.kind]).any(|&kind| scenario.has(kind, rules))
        };
        if self.needs_digits {
            return scenario.spelt_out(rules) != *scenario;
        }
        !self.culprits.is_empty() && self.culprits.iter().all(is_there)
    }

    pub fn names_nothing(&self) -> bool {
        self.culprits.is_empty() && !self.needs_digits
    }
}
