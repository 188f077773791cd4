//! Finds the mistakes under which our rules play as a program did.
//!
//! Each disagreement suggests some mistakes, and the one that explains most of all the traces is kept.
//! At the end, a mistake that fits only some of its cases is dropped. It is better to call a fault
//! unexplained than to name a wrong cause.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::trace::{Disagreement, StatePart, Trace};
use crate::check::run::deadline::Deadline;
use crate::game::ants::{AntAbility, AntKind, Trait, ZombieAbility, ZombieKind};
use crate::teach::misreading::{Misreading, Mistake, Reading, Request, SeenFighter, Snapshot, Stat};

/// Where the program plays as if it did not have a mistake, that is strong evidence against the mistake.
const CONFIRMATIONS_PER_CONTRADICTION: usize = 20;
/// Where it fits neither way, another fault is probably at work, so that counts for much less.
const CONFIRMATIONS_PER_MISS: usize = 3;
/// A suspect that gets this many more parts wrong than right is not tried on the remaining traces.
const HOPELESS: isize = 40;
/// The assignment's numbers, and so most wrong ones, are multiples of this.
const ROUND_NUMBER: i32 = 5;

pub fn fit(right: &Reading, traces: &[Trace], deadline: &Deadline) -> Reading {
    let (scores, gains) = (Vec::new(), HashMap::new());
    let mut fit = Fit { traces, reading: right.clone(), refuted: HashSet::new(), scores, gains };
    fit.adopt(right.clone());
    loop {
        while !deadline.has_passed() && fit.improve() {}
        let mut mistakes = fit.reading.mistakes().iter().copied();
        let Some(unproved) = mistakes.find(|&mistake| !fit.is_confirmed(mistake)) else { return fit.reading };
        fit.refuted.insert(unproved);
        fit.adopt(fit.reading.without(unproved));
    }
}

struct Fit<'a> {
    traces: &'a [Trace],
    reading: Reading,
    refuted: HashSet<Mistake>,
    /// The reading's score on each trace.
    scores: Vec<isize>,
    /// For each mistake, how much better all the traces fit with that mistake added.
    gains: HashMap<Mistake, isize>,
}

impl Fit<'_> {
    /// Looks once at each sort of disagreement. Tells whether that explained any.
    fn improve(&mut self) -> bool {
        let (mut improved, mut groups) = (false, HashSet::new());
        for trace in self.traces {
            let disagreements: Vec<Disagreement> = trace.disagreements(&self.reading).collect();
            for disagreement in disagreements {
                let before = &trace.snapshots[disagreement.step.saturating_sub(1)];
                let fronts =
                    (before.colony.first().map(|ant| ant.kind), before.horde.first().map(|one| one.kind));
                let request = &trace.requests[disagreement.step];
                if groups.insert((request, fronts, disagreement.parts.clone()))
                    && let Some(mistake) = self.best_for(&trace.up_to(disagreement.step), &disagreement)
                {
                    self.adopt(self.reading.with(mistake));
                    improved = true;
                    break;
                }
            }
        }
        improved
    }

    /// Trying a suspect on the one trace first is far cheaper than on all.
    fn best_for(&mut self, trace: &Trace, disagreement: &Disagreement) -> Option<Mistake> {
        let (to_beat, mut best, mut most) = (score(&self.reading, trace), None, 0);
        for suspect in suspects(&self.reading, trace, &disagreement.predicted) {
            if self.refuted.contains(&suspect) || self.gains.get(&suspect).is_some_and(|&gain| gain <= most) {
                continue;
            }
            if score(&self.reading.with(suspect), trace) > to_beat {
                let gain = self.gain(suspect);
                if gain > most {
                    (best, most) = (Some(suspect), gain);
                }
            }
        }
        best
    }

    fn gain(&mut self, suspect: Mistake) -> isize {
        let reading = self.reading.with(suspect);
        *self.gains.entry(suspect).or_insert_with(|| {
            let mut gain = 0;
            for (trace, before) in iter::zip(self.traces, &self.scores) {
                gain += score(&reading, trace) - before;
                if gain < -HOPELESS {
                    break;
                }
            }
            gain
        })
    }

    fn adopt(&mut self, reading: Reading) {
        self.scores = self.traces.iter().map(|trace| score(&reading, trace)).collect();
        self.reading = reading;
        self.gains.clear();
    }

    /// Whether the program nearly always shows the mistake, wherever that makes a difference.
    fn is_confirmed(&self, mistake: Mistake) -> bool {
        let other = self.reading.without(mistake);
        let (mut confirmed, mut contradicted, mut missed) = (0, 0, 0);
        for trace in self.traces {
            let predictions = iter::zip(trace.predictions(&self.reading), trace.predictions(&other));
            for ((with, without), seen) in predictions.zip(&trace.snapshots) {
                for part in StatePart::differing(&with, &without) {
                    match (part.differs(&with, seen), part.differs(&without, seen)) {
                        (false, _) => confirmed += 1,
                        (true, false) => contradicted += 1,
                        (true, true) => missed += 1,
                    }
                }
            }
        }
        confirmed > CONFIRMATIONS_PER_CONTRADICTION * contradicted + CONFIRMATIONS_PER_MISS * missed
    }
}

/// How many parts of the snapshots a reading predicts.
fn score(reading: &Reading, trace: &Trace) -> isize {
    let agreed = |(predicted, seen): (Snapshot, &Snapshot)| {
        StatePart::ALL.len() - StatePart::differing(&predicted, seen).count()
    };
    trace.predictions(reading).zip(&trace.snapshots).map(agreed).sum::<usize>().cast_signed()
}

/// The mistakes that might explain a trace's last step, the likeliest first.
fn suspects(reading: &Reading, trace: &Trace, predicted: &Snapshot) -> Vec<Mistake> {
    let rules = &reading.rules;
    let (before, seen) = (
        &trace.snapshots[trace.snapshots.len().saturating_sub(2)],
        &trace.snapshots[trace.snapshots.len() - 1],
    );
    let ants: Vec<AntKind> = match trace.requests.last() {
        Some(&Request::Recruit(ant)) => vec![ant],
        _ => before.colony.iter().take(1).map(|ant| ant.kind).collect(),
    };
    let is_present =
        |kind: &ZombieKind| before.horde.iter().chain(&seen.horde).any(|zombie| zombie.kind == *kind);
    let zombies: Vec<ZombieKind> = rules.zombies().filter(is_present).collect();

    let mut suspects: Vec<Mistake> = Misreading::ALL.iter().copied().map(Mistake::Misread).collect();
    let stats = [Stat::Food, Stat::FirstRound, Stat::Rounds]
        .into_iter()
        .chain(ants.iter().copied().flat_map(Stat::of_ant))
        .chain(zombies.iter().copied().flat_map(Stat::of_zombie));
    let gaps = gaps(predicted, seen);
    for stat in stats {
        let now = reading.number(stat);
        let mut values: Vec<i32> =
            gaps.iter().flat_map(|gap| [now - gap, now + gap]).chain([0, before.round]).collect();
        values.retain(|&value| value != now && stat.can_be(value));
        // Half of 30 and half of 31 look alike, and people write round numbers.
        values.sort_by_key(|&value| (value % ROUND_NUMBER != 0, value));
        values.dedup();
        suspects.extend(values.into_iter().map(|value| Mistake::Number { stat, value }));
    }
    for &zombie in &zombies {
        suspects.extend(Trait::ALL.map(|weakness| Mistake::Trait { zombie, weakness }));
        if matches!(rules[zombie].ability, ZombieAbility::Raise { .. }) {
            suspects.extend(zombies.iter().map(|&raised| Mistake::Raised { by: zombie, raised }));
        }
    }
    let banes = ants.into_iter().filter(|&ant| matches!(rules[ant].ability, AntAbility::Bane { .. }));
    suspects.extend(banes.map(|ant| Mistake::Bane { ant }));
    suspects
}

/// How far a wrong number may be from the right one. It may have been doubled or halved on its way.
fn gaps(predicted: &Snapshot, seen: &Snapshot) -> Vec<i32> {
    fn of_lives<Kind>(one: &[SeenFighter<Kind>], other: &[SeenFighter<Kind>]) -> Vec<i32> {
        let life = |queue: &[SeenFighter<Kind>], place: usize| {
            queue.get(place).and_then(|fighter| fighter.life).unwrap_or(0)
        };
        // Where a fighter died in only one of them, the gap is at least its life in the other.
        let gap = |place| [life(one, place) - life(other, place), life(one, place), life(other, place)];
        (0..2)
            .flat_map(|place| gap(place).into_iter().take(if one.len() == other.len() { 1 } else { 3 }))
            .collect()
    }
    let mut gaps = vec![predicted.food - seen.food, predicted.round - seen.round];
    gaps.extend(of_lives(&predicted.colony, &seen.colony));
    gaps.extend(of_lives(&predicted.horde, &seen.horde));
    let scaled = gaps.into_iter().flat_map(|gap| [gap, gap / 2, 2 * gap - 1, 2 * gap, 2 * gap + 1]);
    scaled.chain([ROUND_NUMBER]).collect()
}
