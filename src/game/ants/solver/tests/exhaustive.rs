//! The solver against a search too plain to be wrong, on small random campaigns.

use std::collections::HashMap;

use super::dice::Dice;
use super::*;
use crate::game::ants::battlefield::Battlefield;

/// Tries every order of recruits in every round.
#[derive(Default)]
pub(super) struct Exhaustive {
    known: HashMap<(u32, Battlefield), Option<u32>>,
    orders: u32,
}

#[derive(Debug)]
pub(super) struct TooBig;

impl Exhaustive {
    const MOST_ORDERS: u32 = 100_000;

    pub fn best(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        if game.phase().is_over() {
            return Ok(game.score());
        }
        let key = (game.round(), game.field.clone());
        if !self.known.contains_key(&key) {
            if Self::has_too_many_orders(game) {
                return Err(TooBig);
            }
            let best = self.extend(game)?;
            self.known.insert(key.clone(), best);
        }
        Ok(self.known[&key])
    }

    fn extend(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        self.orders += 1;
        if self.orders > Self::MOST_ORDERS {
            return Err(TooBig);
        }
        let mut invaded = game.clone();
        finish_round(&mut invaded);
        let mut best = self.best(&invaded)?;
        for ant in game.rules().ants().filter(|&ant| game.may_recruit(&[(1, ant)]).is_ok()) {
            let mut bigger = game.clone();
            recruit(&mut bigger, ant);
            best = best.max(self.extend(&bigger)?);
        }
        Ok(best)
    }

    /// Spares the time of finding out that one round alone is too big.
    fn has_too_many_orders(game: &Game) -> bool {
        let costs = || game.rules().ants().map(|ant| game.rules()[ant].cost as usize);
        let mut orders = Vec::new();
        (0..=game.food() as usize).any(|food| {
            orders
                .push(1 + costs().filter(|&cost| cost <= food).map(|cost| orders[food - cost]).sum::<u32>());
            orders[food] > Self::MOST_ORDERS / 10 || food > 40 * costs().min().unwrap()
        })
    }
}

/// Compares games until this many of them could be won.
fn compare(wins: u32, mut next_game: impl FnMut() -> Game) {
    let mut won = 0;
    while won < wins {
        let game = next_game();
        let Ok(expected) = Exhaustive::default().best(&game) else { continue };
        assert_eq!(best(&game), expected, "{game:?}");
        let hurried = [0, 200, 1000].map(|positions| solve_within(positions, &game));
        let cramped = [2 << 10, 20 << 10].map(|bytes| solve_in(bytes, &game));
        for Solution { score, bound, exact, .. } in hurried.into_iter().chain(cramped) {
            assert!(score <= expected && expected <= bound, "{game:?}");
            assert!(!exact || score == bound, "{game:?}");
        }
        won += u32::from(expected.is_some());
    }
}

#[test]
fn agrees_under_the_classic_rules() {
    let mut dice = Dice::new(1);
    compare(250, || dice.classic_game());
}

#[test]
fn agrees_under_random_packs() {
    let mut dice = Dice::new(2);
    compare(400, || dice.game_under_a_pack());
}

#[test]
#[ignore = "takes minutes"]
fn agrees_on_many_more_games() {
    let mut dice = Dice::new(3);
    compare(10_000, || dice.game_under_a_pack());
    compare(2_000, || dice.classic_game());
}
