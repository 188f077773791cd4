//! The [sketch](super::sketch) of one round, solved: the most to be had from each of its stages.

use rustc_hash::FxHashMap;

use super::ceiling::Opening;
use super::sketch::{Scene, Sketch, Stage, Step, Then};
use crate::game::ants::solver::ahead::Ahead;
use crate::game::ants::solver::meter::Meter;

/// The most that a stage takes in a hash table, which may be over half empty. A step takes less.
pub(super) const STAGE_BYTES: usize = 58;

pub(super) struct Chart<'a> {
    sketch: Sketch<'a>,
    /// What the following round is worth.
    next: Opening,
    /// `None` is a sure loss. The limits on hordes, numbers and memory keep a worth within 31 bits.
    known: FxHashMap<Stage, Option<i32>>,
}

/// What charting may use up.
pub(super) struct Allowance {
    /// Room for this many more stages.
    pub stages: usize,
    /// The [`Meter::work`] at which to stop.
    pub until: u64,
}

pub(super) enum Unfinished {
    /// What was learned is kept, so a later try gets further.
    OutOfTime,
    OutOfRoom,
    /// An ant can earn food and change nothing, so the sketch has no best line.
    Endless,
}

/// A stage whose worth waits on that of the stages after it.
struct Visit {
    stage: Stage,
    steps: Vec<Step>,
    best: Option<i64>,
}

impl<'a> Chart<'a> {
    pub fn new(ahead: &'a Ahead, round: usize, next: Opening) -> Self {
        Self { sketch: Sketch::new(ahead, &ahead.hordes[round]), next, known: FxHashMap::default() }
    }

    pub fn stages(&self) -> usize {
        self.known.len()
    }

    pub fn opening(
        &mut self,
        ahead: &Ahead,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<Opening, Unfinished> {
        let mut begin = |survivor| self.best_of(self.sketch.first_steps(survivor, meter), allowance, meter);
        let mut opening = Opening { empty: begin(None)?, led_by: [None; _] };
        for &ant in &ahead.ants {
            opening.led_by[ant as usize] = begin(Some(ant))?;
        }
        Ok(opening)
    }

    /// The most that can be added to the store from this scene to the end of the game.
    pub fn worth(
        &mut self,
        scene: Scene,
        army_may_grow: bool,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<Option<i64>, Unfinished> {
        let armies = if army_may_grow { usize::MAX } else { 1 };
        let steps = self.sketch.play_out(scene, meter).take(armies).collect();
        self.best_of(steps, allowance, meter)
    }

    fn best_of(
        &mut self,
        steps: Vec<Step>,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<Option<i64>, Unfinished> {
        let mut best = None;
        for step in steps {
            let worth = match self.look_up(step) {
                Ok(worth) => worth,
                Err(stage) => self.explore(stage, allowance, meter)?.map(|worth| worth + step.gain),
            };
            best = best.max(worth);
        }
        Ok(best)
    }

    /// The worth of a step and all that follows it, or the stage that must be explored first.
    fn look_up(&self, step: Step) -> Result<Option<i64>, Stage> {
        let rest = match step.then {
            Then::NeedsAnt(stage) => self.known.get(&stage).ok_or(stage)?.map(i64::from),
            Then::Cleared { survivor } => self.sketch.after_clearing(survivor, &self.next),
        };
        Ok(rest.map(|rest| step.gain + rest))
    }

    /// Goes depth first, on a path of its own, since a long horde would overflow the stack.
    fn explore(
        &mut self,
        stage: Stage,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<Option<i64>, Unfinished> {
        let (mut visit, mut path, mut held) = (self.visit(stage, meter)?, Vec::new(), 0);
        loop {
            if allowance.stages <= held {
                return Err(Unfinished::OutOfRoom);
            }
            if meter.work() > allowance.until || meter.is_stopped() {
                return Err(Unfinished::OutOfTime);
            }
            match visit.steps.last().map(|&step| self.look_up(step)) {
                Some(Ok(worth)) => {
                    visit.best = visit.best.max(worth);
                    visit.steps.pop();
                }
                Some(Err(later)) => {
                    held += visit.size();
                    path.push(std::mem::replace(&mut visit, self.visit(later, meter)?));
                }
                None => {
                    self.known.insert(visit.stage, visit.best.map(|best| best as i32));
                    allowance.stages -= 1;
                    let Some(earlier) = path.pop() else { return Ok(visit.best) };
                    held -= earlier.size();
                    visit = earlier;
                }
            }
        }
    }

    /// Zombies never heal, and the store grows only as they die. So the only way back to a stage is a
    /// step that changes nothing.
    fn visit(&self, stage: Stage, meter: &mut Meter) -> Result<Visit, Unfinished> {
        let mut steps = self.sketch.steps_from(stage, meter);
        let is_endless =
            steps.extract_if(.., |step| step.then == Then::NeedsAnt(stage)).any(|it| it.gain > 0);
        if is_endless { Err(Unfinished::Endless) } else { Ok(Visit { stage, steps, best: None }) }
    }
}

impl Visit {
    /// In stages.
    fn size(&self) -> usize {
        2 + self.steps.capacity()
    }
}
