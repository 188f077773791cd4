//! The dice. A seed gives the same battle in every release, so nothing here may change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Damage;

pub(super) struct Roll {
    /// Which of the adjacent enemies, from 0 in reading order.
    pub target: u32,
    pub damage: u32,
}

pub(super) trait Dice {
    fn roll(&mut self, enemies: u32, damage: Damage) -> Roll;
}

/// Every roll is this number, or as near as the die goes, and every target the first.
pub(super) struct Fixed(pub u32);

impl Dice for Fixed {
    fn roll(&mut self, _enemies: u32, damage: Damage) -> Roll {
        Roll { target: 0, damage: self.0.clamp(damage.least, damage.most) }
    }
}

pub(super) struct Fair(Xoshiro256PlusPlus);

impl Fair {
    /// A seed fills 53 bits, and a classic battle's turns fit the other 11. A battle under a
    /// pack may be longer. For each 2,048 turns before this one, the dice are seeded again from their own output.
    pub fn for_turn(seed: u64, turn: u32) -> Self {
        const SEED_BITS: u32 = 53;
        const TURNS: u32 = 1 << (u64::BITS - SEED_BITS);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(u64::from(turn % TURNS) << SEED_BITS | seed);
        for _ in 0..turn / TURNS {
            dice = Xoshiro256PlusPlus::seed_from_u64(!dice.next_u64());
        }
        Self(dice)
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
    fn roll(&mut self, enemies: u32, damage: Damage) -> Roll {
        let faces = damage.faces();
        let draw = self.below(enemies * faces);
        Roll { target: draw / faces, damage: damage.least + draw % faces }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_past_those_of_a_classic_battle_have_dice_of_their_own() {
        let draws = [0, 1, 2048, 2049, 4096, 4097].map(|turn| Fair::for_turn(7, turn).0.next_u64());
        assert!(draws.iter().enumerate().all(|(index, draw)| !draws[..index].contains(draw)));
    }
}
