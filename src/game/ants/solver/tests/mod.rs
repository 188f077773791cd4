//! The solver against each trap that we know of.

mod bounds;
mod dice;
mod exhaustive;
mod sizes;

use std::sync::Arc;

use self::exhaustive::Exhaustive;
use super::{Solution, search, solve};
use crate::game::ants::AntKind::{self, *};
use crate::game::ants::{Campaign, Game, Horde, Phase, Rules};
use crate::text::limits;

/// A game in its first recruiting phase, with `food` left after buying `colony`.
fn game(food: u32, colony: &[AntKind], hordes: &str) -> Game {
    game_under(Rules::classic().clone(), food, colony, hordes)
}

fn game_under(rules: Arc<Rules>, food: u32, colony: &[AntKind], hordes: &str) -> Game {
    let food = food + colony.iter().map(|&ant| rules[ant].cost).sum::<u32>();
    let hordes = hordes.split(' ').map(|horde| Horde::parse(horde, &rules).unwrap()).collect();
    let mut game = Game::new(Arc::new(Campaign { rules, food, hordes }));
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
    game.fight_on(&mut |_| {});
}

/// Solves until this many positions, and checks that the line does score what the solution says.
fn solve_within(positions: u64, game: &Game) -> Solution {
    let solution = solve(game, &mut |progress| progress.positions < positions);
    assert_plays_to_its_score(game, &solution);
    solution
}

fn solve_in(bytes: usize, game: &Game) -> Solution {
    let solution = search::run(game, bytes, &mut |_| true);
    assert_plays_to_its_score(game, &solution);
    solution
}

fn assert_plays_to_its_score(game: &Game, solution: &Solution) {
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
}

fn best(game: &Game) -> Option<u32> {
    let solution = solve_within(u64::MAX, game);
    assert!(solution.exact && solution.bound == solution.score);
    solution.score
}

/// Checks a hand-made case both ways, so that the expected score does not rest on the solver alone.
#[track_caller]
fn assert_best(food: u32, colony: &[AntKind], hordes: &str, score: Option<u32>) {
    let game = game(food, colony, hordes);
    assert_eq!(Exhaustive::default().best(&game).unwrap(), score);
    assert_eq!(best(&game), score);
}

#[test]
fn an_army_ant_that_only_waits_adds_to_every_hit() {
    assert_best(35, &[Army; 5], "G4", Some(100));
}

#[test]
fn a_blast_kills_the_bullets_that_wait() {
    assert_best(20, &[Citronella], "I1", None);
}

#[test]
fn blasts_chain_through_a_citronella_that_waits() {
    assert_best(25, &[Citronella; 19], "G9G9G9G9", Some(800));
}

#[test]
fn ants_bought_early_keep_food_from_ninjas() {
    assert_best(25, &[], "N RA", Some(45));
}

#[test]
fn ants_bought_early_must_live_through_the_blasts_between() {
    assert_eq!(best(&game(52, &[Citronella, Citronella, Pharaoh], "NNSS S GNNNN GN")), Some(82));
}

#[test]
fn a_ninja_takes_only_what_is_left_after_recruiting() {
    assert_best(37, &[], "NV", Some(40));
}

#[test]
fn rewards_buy_no_ants_until_the_next_round() {
    assert_best(10, &[], "ZZ", None);
    assert_best(10, &[], "Z Z", Some(10));
}

#[test]
fn a_sugar_ant_that_heals_harvests_more_than_it_cost() {
    assert_eq!(best(&game(110, &[], "VV SSSS")), Some(155));
}

#[test]
fn a_full_colony_takes_no_recruit() {
    // Weavers cannot touch a lone zombie, so all depends on the ant behind them.
    assert_best(10, &[Weaver; limits::ANTS - 1], "Z", Some(10));
    assert_best(10, &[Weaver; limits::ANTS], "Z", None);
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
        assert_eq!(
            solve_within(0, &game),
            Solution { score, exact: true, bound: score, rounds: Vec::new(), stopped_by: None }
        );
    }
}
