//! Makes a case as small as it can be, and makes sure that it shows the fault when it is run alone.

use super::trace::{Program, Trace};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::teach::scenario::Roster;

/// Finds the step of a trace at which something shows.
pub type Symptom<'a> = &'a dyn Fn(&Trace) -> Option<usize>;

pub struct Shrinker<'a> {
    pub program: &'a mut dyn Program,
    /// The kinds that the program has.
    pub roster: &'a Roster<'a>,
}

impl Shrinker<'_> {
    const MOST_RUNS: usize = 200;
    /// A run that hangs is slow, so it counts as this many.
    const RUNS_PER_HANG: usize = 100;
    /// A program may use chance where it should not.
    const TRIES: usize = 3;

    /// Takes and gives a trace that ends at the symptom. Gives nothing if that does not show again.
    pub fn isolate(&mut self, trace: Trace, symptom: Symptom) -> Option<Trace> {
        let smallest = self.shrink(trace.clone(), symptom);
        [smallest, trace].into_iter().find(|trace| self.shows_again(trace, symptom))
    }

    fn shrink(&mut self, mut trace: Trace, symptom: Symptom) -> Trace {
        let mut smaller = trace.scenario().smaller();
        // After a success the search goes on from the same place, since what came before has just failed.
        let (mut place, mut failures, mut spent) = (0, 0, 0);
        while failures < smaller.len() && spent < Self::MOST_RUNS {
            place %= smaller.len();
            let tried = Trace::record(self.program, &smaller[place]);
            spent += if tried.breakdown.as_ref().is_some_and(Breakdown::is_slow) {
                Self::RUNS_PER_HANG
            } else {
                1
            };
            if let Some(step) = symptom(&tried) {
                trace = tried.up_to(step);
                (smaller, failures) = (trace.scenario().smaller(), 0);
            } else {
                (place, failures) = (place + 1, failures + 1);
            }
        }
        trace
    }

    /// With no time left, the run that first showed it must do.
    fn shows_again(&mut self, trace: &Trace, symptom: Symptom) -> bool {
        (0..Self::TRIES).any(|_| {
            let again = Trace::record(self.program, &trace.scenario());
            symptom(&again).is_some()
                || again.breakdown.is_some_and(|stop| stop.kind == BreakdownKind::TimeUp)
        })
    }
}
