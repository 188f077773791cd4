//! The solver against a search too plain to be wrong, on small random campaigns.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::ants::field::Field;

/// Tries every order of recruits in every round.
#[derive(Default)]
pub(super) struct Exhaustive {
    known: HashMap<(u32, Field), Option<u32>>,
    orders: u32,
}

#[derive(Debug)]
pub(super) struct TooBig;

impl Exhaustive {
    const MOST_ORDERS: u32 = 100_000;
    /// Any more buys too many orders in one round alone.
    const MOST_FOOD: u32 = 80;

    pub fn best(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        if game.phase().is_over() {
            return Ok(game.score());
        }
        let key = (game.round(), game.field.clone());
        if !self.known.contains_key(&key) {
            let best = self.extend(game)?;
            self.known.insert(key.clone(), best);
        }
        Ok(self.known[&key])
    }

    fn extend(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        self.orders += 1;
        if self.orders > Self::MOST_ORDERS || game.food() > Self::MOST_FOOD {
            return Err(TooBig);
        }
        let mut invaded = game.clone();
        finish_round(&mut invaded);
        let mut best = self.best(&invaded)?;
        for ant in AntKind::all().filter(|&ant| game.may_recruit(&[(1, ant)]).is_ok()) {
            let mut bigger = game.clone();
            recruit(&mut bigger, ant);
            best = best.max(self.extend(&bigger)?);
        }
        Ok(best)
    }
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Food, colony and hordes. Ants in hand bring armies and chains of blasts within reach of little food.
    fn scenario(&mut self) -> (u32, Vec<AntKind>, String) {
        let all: Vec<_> = AntKind::all().collect();
        let (colony, letters, longest) = match self.below(6) {
            0 => (Vec::new(), "AGIRZVNS", 3),
            1 => (Vec::new(), "NNNNSVR", 4),
            2 => ((0..self.below(6)).map(|_| self.pick(&all)).collect(), "AGIRZVNNS", 5),
            3 => ((0..3).map(|_| self.pick(&[Army, Army, Sugar, Citronella])).collect(), "AGIRNNV", 4),
            4 => (vec![Sugar; 1 + self.below(3)], "SSVVN", 6),
            _ => (vec![Citronella; 3 + self.below(12)], "GGGRN", 14),
        };
        let hordes: Vec<String> = (0..1 + self.below(3))
            .map(|round| {
                let zombies = 1 + self.below(if round == 0 { longest } else { 4 });
                (0..zombies).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
            })
            .collect();
        (5 * self.below(16) as u32 + self.pick(&[0, 0, 0, 3]), colony, hordes.join(" "))
    }
}

#[test]
fn agrees_with_an_exhaustive_search() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(1));
    let mut wins = 0;
    while wins < 250 {
        let (food, colony, hordes) = dice.scenario();
        let game = game(food, &colony, &hordes);
        let Ok(expected) = Exhaustive::default().best(&game) else { continue };
        assert_eq!(best(&game), expected, "{food} food and {colony:?} against {hordes}");
        wins += u32::from(expected.is_some());
    }
}

#[test]
fn an_interrupted_search_brackets_the_best_score() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(2));
    for _ in 0..60 {
        let (food, colony, hordes) = dice.scenario();
        let game = game(food + 50, &colony, &hordes);
        let best = best(&game);
        for positions in [0, 200, 1000, 5000] {
            let Solution { score, bound, exact, .. } = solve_within(positions, &game);
            assert!(score <= best && best <= bound, "{food} + 50 food and {colony:?} against {hordes}");
            assert!(if exact { score == bound } else { bound.is_some() });
            assert!(positions > 0 || !exact);
        }
    }
}
