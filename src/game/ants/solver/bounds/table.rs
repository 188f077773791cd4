//! One [relaxed round](super::relaxed), solved: the most to be had from each of its states.

use rustc_hash::FxHashMap;

use super::relaxed::{AfterStep, Measure, RelaxedField, RelaxedRound, RelaxedState, Step};
use super::rough::RoundBound;
use crate::game::ants::solver::remaining::Remaining;
use crate::game::ants::solver::work::WorkCounter;

/// The most that a state takes in a hash table, which may be over half empty. A step takes less.
pub(super) const STATE_BYTES: usize = 58;

pub(super) struct BoundTable<'a> {
    relaxed: RelaxedRound<'a>,
    /// What the following round is worth.
    next: RoundBound,
    /// `None` is a sure loss. The limits on hordes, numbers and memory keep a worth within 31 bits.
    known: FxHashMap<RelaxedState, Option<i32>>,
}

/// What the tables may use up.
pub(super) struct Budget {
    /// Room for this many more states.
    pub states: usize,
    /// The [`WorkCounter::work`] at which to stop.
    pub until: u64,
}

pub(super) enum Unfinished {
    /// What was learned is kept, so a later try gets further.
    OutOfTime,
    OutOfRoom,
    /// An ant can earn food and change nothing, so the relaxed game has no best line.
    Endless,
}

/// A state whose worth waits on that of the states after it.
struct Visit {
    state: RelaxedState,
    steps: Vec<Step>,
    best: Option<i64>,
}

impl<'a> BoundTable<'a> {
    pub fn new(remaining: &'a Remaining, round: usize, measure: Measure, next: RoundBound) -> Self {
        Self {
            relaxed: RelaxedRound::new(remaining, &remaining.hordes[round], measure),
            next,
            known: FxHashMap::default(),
        }
    }

    pub fn states(&self) -> usize {
        self.known.len()
    }

    pub fn round_bound(
        &mut self,
        remaining: &Remaining,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<RoundBound, Unfinished> {
        let mut begin = |survivor| self.best_of(self.relaxed.first_steps(survivor, counter), budget, counter);
        let mut round_bound = RoundBound { empty: begin(None)?, led_by: [None; _] };
        for &ant in &remaining.ants {
            round_bound.led_by[ant as usize] = begin(Some(ant))?;
        }
        Ok(round_bound)
    }

    /// The most that can be added to the store from this field to the end of the game.
    pub fn worth(
        &mut self,
        start: RelaxedField,
        army_may_grow: bool,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<Option<i64>, Unfinished> {
        let armies = if army_may_grow { usize::MAX } else { 1 };
        let steps = self.relaxed.play_out(start, counter).take(armies).collect();
        self.best_of(steps, budget, counter)
    }

    fn best_of(
        &mut self,
        steps: Vec<Step>,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<Option<i64>, Unfinished> {
        let mut best = None;
        for step in steps {
            let worth = match self.look_up(step) {
                Ok(worth) => worth,
                Err(state) => self.explore(state, budget, counter)?.map(|worth| worth + step.gain),
            };
            best = best.max(worth);
        }
        Ok(best)
    }

    /// The worth of a step and all that follows it, or the state that must be explored first.
    fn look_up(&self, step: Step) -> Result<Option<i64>, RelaxedState> {
        let rest = match step.then {
            AfterStep::NeedsAnt(state) => self.known.get(&state).ok_or(state)?.map(i64::from),
            AfterStep::Cleared { survivor } => self.relaxed.after_clearing(survivor, &self.next),
        };
        Ok(rest.map(|rest| step.gain + rest))
    }

    /// Goes depth first, on a path of its own, since a long horde would overflow the stack.
    fn explore(
        &mut self,
        state: RelaxedState,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<Option<i64>, Unfinished> {
        let (mut visit, mut path, mut held) = (self.visit(state, counter)?, Vec::new(), 0);
        loop {
            if budget.states <= held {
                return Err(Unfinished::OutOfRoom);
            }
            if counter.work() > budget.until || counter.is_stopped() {
                return Err(Unfinished::OutOfTime);
            }
            match visit.steps.last().map(|&step| self.look_up(step)) {
                Some(Ok(worth)) => {
                    visit.best = visit.best.max(worth);
                    visit.steps.pop();
                }
                Some(Err(later)) => {
                    held += visit.size();
                    path.push(std::mem::replace(&mut visit, self.visit(later, counter)?));
                }
                None => {
                    self.known.insert(visit.state, visit.best.map(|best| best as i32));
                    budget.states -= 1;
                    let Some(earlier) = path.pop() else { return Ok(visit.best) };
                    held -= earlier.size();
                    visit = earlier;
                }
            }
        }
    }

    /// Zombies never heal, and the store grows only as they die. So the only way back to a state is a
    /// step that changes nothing.
    fn visit(&self, state: RelaxedState, counter: &mut WorkCounter) -> Result<Visit, Unfinished> {
        let mut steps = self.relaxed.steps_from(state, counter);
        let is_endless =
            steps.extract_if(.., |step| step.then == AfterStep::NeedsAnt(state)).any(|it| it.gain > 0);
        if is_endless { Err(Unfinished::Endless) } else { Ok(Visit { state, steps, best: None }) }
    }
}

impl Visit {
    /// Its memory, counted in states. A step takes no more than one.
    fn size(&self) -> usize {
        const WITHOUT_STEPS: usize = 2;
        WITHOUT_STEPS + self.steps.capacity()
    }
}
