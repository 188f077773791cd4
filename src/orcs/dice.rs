//! The dice. A seed gives the same battle in every release, so nothing here may change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) const FACES: u32 = 6;

pub(super) struct Roll {
    /// Which of the adjacent enemies, from 0 in reading order.
    pub target: u32,
    pub damage: u32,
}

pub(super) trait Dice {
    fn roll(&mut self, enemies: u32) -> Roll;
}

/// Every roll is this number, and every target the first.
pub(super) struct Fixed(pub u32);

impl Dice for Fixed {
    fn roll(&mut self, _enemies: u32) -> Roll {
        Roll { target: 0, damage: self.0 }
    }
}

pub(super) struct Fair(Xoshiro256PlusPlus);

impl Fair {
    /// A seed fills 53 bits. The turn fits the other 11: each turn costs a move or 2 life, and a
    /// grid has at most 900 moves and 1,500 life in it.
    pub fn for_turn(seed: u64, turn: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(turn) << 53 | seed))
    }

    /// Dice for one trial battle of `odds`. No battle has a turn 0, so they tell nothing of its rolls.
    pub fn for_trial(seed: u64, trial: u64) -> Self {
        let base = Self::for_turn(seed, 0).0.next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ trial))
    }

    /// Lemire's unbiased reduction. It is ours because rand's may change between its releases.
    fn below(&mut self, bound: u32) -> u32 {
        let bound = u64::from(bound);
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u32;
            }
        }
    }
}

impl Dice for Fair {
    fn roll(&mut self, enemies: u32) -> Roll {
        let draw = self.below(enemies * FACES);
        Roll { target: draw / FACES, damage: draw % FACES + 1 }
    }
}
