//! The solver against the traps that we know of, and against a search too plain to fall into any.

use std::collections::HashMap;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Solution, solve};
use crate::ants::AntKind::{self, *};
use crate::ants::field::Field;
use crate::ants::{Campaign, Game, Horde, Phase};
use crate::limits;

const CLASSIC: &str = "SZI1 GA RS9Z2 V1 INNV";

/// A game in its first recruiting phase, with `food` left after buying `colony`.
fn game(food: u32, colony: &[AntKind], hordes: &str) -> Game {
    let food = food + colony.iter().map(|ant| ant.cost()).sum::<u32>();
    let hordes = hordes.split(' ').map(|horde| Horde::parse(horde).unwrap()).collect();
    let mut game = Game::new(Arc::new(Campaign { food, hordes }));
    colony.iter().for_each(|&ant| recruit(&mut game, ant));
    game
}

fn recruit(game: &mut Game, ant: AntKind) {
    game.may_recruit(&[(1, ant)]).unwrap();
    game.recruit(ant, &mut |_| {});
}

fn finish_round(game: &mut Game) {
    if game.phase() == Phase::Recruit {
        game.invade(&mut |_| {});
    }
    while game.phase() == Phase::Invasion {
        game.fight(&mut |_| {});
    }
}

/// Solves until this many positions, and checks that the line does score what the solution says.
fn solve_within(positions: u64, game: &Game) -> Solution {
    let solution = solve(game, &mut |progress| progress.positions < positions);
    let mut game = game.clone();
    if game.phase() == Phase::Invasion {
        finish_round(&mut game);
    }
    for recruits in &solution.rounds {
        assert_eq!(game.phase(), Phase::Recruit);
        recruits.iter().for_each(|&ant| recruit(&mut game, ant));
        finish_round(&mut game);
    }
    assert_eq!(game.score(), solution.score, "{solution:?}");
    solution
}

fn best(game: &Game) -> Option<u32> {
    let solution = solve_within(u64::MAX, game);
    assert!(solution.exact && solution.bound == solution.score);
    solution.score
}

/// Tries every order of recruits in every round.
#[derive(Default)]
struct Exhaustive {
    known: HashMap<(u32, Field), Option<u32>>,
    orders: u32,
}

struct TooBig;

impl Exhaustive {
    const MOST_ORDERS: u32 = 100_000;

    fn round(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        if game.phase().is_over() {
            return Ok(game.score());
        }
        let key = (game.round(), game.field.clone());
        if !self.known.contains_key(&key) {
            let best = self.recruit(game)?;
            self.known.insert(key.clone(), best);
        }
        Ok(self.known[&key])
    }

    fn recruit(&mut self, game: &Game) -> Result<Option<u32>, TooBig> {
        self.orders += 1;
        if self.orders > Self::MOST_ORDERS || game.food() > 85 {
            return Err(TooBig);
        }
        let mut invaded = game.clone();
        finish_round(&mut invaded);
        let mut best = self.round(&invaded)?;
        for ant in AntKind::all().filter(|&ant| game.may_recruit(&[(1, ant)]).is_ok()) {
            let mut bigger = game.clone();
            recruit(&mut bigger, ant);
            best = best.max(self.recruit(&bigger)?);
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
    while wins < 400 {
        let (food, colony, hordes) = dice.scenario();
        let game = game(food, &colony, &hordes);
        let Ok(expected) = Exhaustive::default().round(&game) else { continue };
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

#[test]
fn the_classic_campaign_is_worth_230() {
    let solution = solve_within(50_000, &game(100, &[], CLASSIC));
    assert_eq!((solution.score, solution.exact), (Some(230), true));
}

#[test]
fn ants_bought_early_keep_food_from_ninjas() {
    assert_eq!(best(&game(25, &[], "N RA")), Some(45));
}

#[test]
fn rewards_buy_no_ants_until_the_next_round() {
    assert_eq!(best(&game(10, &[], "ZZ")), None);
    assert_eq!(best(&game(10, &[], "Z Z")), Some(10));
}

#[test]
fn a_full_colony_takes_no_recruit() {
    // Weavers cannot touch a lone zombie, so all depends on the ant behind them.
    assert_eq!(best(&game(10, &[Weaver; limits::ANTS - 1], "Z")), Some(10));
    assert_eq!(best(&game(10, &[Weaver; limits::ANTS], "Z")), None);
}

#[test]
fn an_invasion_under_way_is_fought_out_first() {
    let mut game = game(25, &[Carpenter, Fire, Army, Pharaoh], "SZI1 G");
    game.invade(&mut |_| {});
    game.fight(&mut |_| {});
    let solution = solve_within(u64::MAX, &game);
    assert_eq!((solution.score, solution.rounds.len()), (Some(80), 1));
}

#[test]
fn a_game_that_is_over_keeps_its_result() {
    for (colony, score) in [(&[Carpenter][..], Some(15)), (&[], None)] {
        let mut game = game(5, colony, "Z");
        finish_round(&mut game);
        assert_eq!(solve_within(0, &game), Solution { score, exact: true, bound: score, rounds: Vec::new() });
    }
}

#[test]
fn a_campaign_too_big_to_finish_is_won_early() {
    let mixed = |groups| "AGIRZVNSGZ".repeat(groups);
    assert!(solve_within(500, &game(limits::FOOD, &[], &mixed(limits::ZOMBIES / 10))).score.is_some());
    assert!(solve_within(5000, &game(500, &[], &vec![mixed(2); 10].join(" "))).score.is_some());
}

#[test]
fn a_long_line_is_dropped_without_recursion() {
    let mut line = super::line::Line::default();
    (0..limits::ROUNDS * limits::ANTS).for_each(|_| line.push(0, Bullet));
}
