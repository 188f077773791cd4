//! Plays many trial battles from one position, and counts how they end.

#[cfg(feature = "terminal")]
use rayon::prelude::*;

use super::dice::Fair;
use super::{Battle, Event, Outcome, Side};

/// Blows on one unit between two looks at Ctrl-C: few enough for a full board to feel prompt.
const BLOWS_IN_BATCH: u32 = 1 << 14;
/// Marching takes time too, so even the shortest battle counts as this many blows.
const FEWEST_BLOWS: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Odds {
    outcomes: [u64; Outcome::ALL.len()],
    survivors: [u64; 2],
    /// How many battles took each number of further turns.
    pub lengths: Vec<u64>,
}

impl Odds {
    /// Each trial is seeded by its index, so the threads have no say in the result.
    /// `proceed` hears of each batch before it is played, and may end the run after the first.
    pub fn estimate(battle: &Battle, trials: u64, proceed: impl Fn(u64) -> bool + Sync) -> Self {
        let rules = battle.rules();
        let most_blows = rules.orcs.life.max(rules.dwarves.life).div_ceil(rules.any_damage().least);
        let size = u64::from(BLOWS_IN_BATCH / most_blows.max(FEWEST_BLOWS));
        let batches = 1..trials.div_ceil(size);
        let play = |batch: u64| {
            let range = batch * size..trials.min((batch + 1) * size);
            (proceed(range.end - range.start) || batch == 0).then(|| {
                let mut odds = Self::default();
                range.for_each(|trial| odds.play(battle, Fair::for_trial(battle.seed(), trial)));
                odds
            })
        };
        let first = play(0).unwrap_or_default();
        #[cfg(feature = "terminal")]
        return first
            .merge(batches.into_par_iter().map(play).while_some().reduce(Self::default, Self::merge));
        #[cfg(not(feature = "terminal"))]
        batches.map_while(play).fold(first, Self::merge)
    }

    pub fn battles(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    pub fn share(&self, outcome: Outcome) -> f64 {
        self.count(outcome) as f64 / self.battles() as f64
    }

    /// Wilson's 95% interval, which stays honest for shares near 0 and 1.
    pub fn interval(&self, outcome: Outcome) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (share, battles) = (self.share(outcome), self.battles() as f64);
        let pull = Z * Z / battles;
        let spread = Z * (share * (1.0 - share) / battles + pull / (4.0 * battles)).sqrt();
        let [low, high] = [-spread, spread].map(|reach| (share + pull / 2.0 + reach) / (1.0 + pull));
        // At a share of 0 or 1 one end is the share itself, but for rounding.
        [low.clamp(0.0, share), high.clamp(share, 1.0)]
    }

    pub fn mean_survivors(&self, side: Side) -> f64 {
        self.survivors[side as usize] as f64 / self.battles() as f64
    }

    fn play(&mut self, battle: &Battle, mut dice: Fair) {
        let (mut grid, mut ending, mut turns) = (battle.grid, battle.outcome(), 0);
        let outcome = loop {
            if let Some(outcome) = ending {
                break outcome;
            }
            turns += 1;
            grid.apply(Event::TurnBegan { turn: battle.turn() + turns as u32 });
            ending = grid.turn(battle.rules(), &mut dice, &mut |_| {});
        };
        self.outcomes[outcome as usize] += 1;
        for side in Side::BOTH {
            self.survivors[side as usize] += grid.count(side) as u64;
        }
        self.lengths.resize(self.lengths.len().max(turns + 1), 0);
        self.lengths[turns] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        let add =
            |sums: &mut [u64], more: &[u64]| sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        add(&mut self.outcomes, &other.outcomes);
        add(&mut self.survivors, &other.survivors);
        add(&mut self.lengths, &other.lengths);
        self
    }
}
