use std::sync::Arc;

use super::*;
use crate::ants::{Campaign, Horde};

fn game(food: u32, hordes: &str) -> Game {
    let hordes = hordes.split(' ').map(|horde| Horde::parse(horde).unwrap()).collect();
    Game::new(Arc::new(Campaign { food, hordes }))
}

fn finish_invasion(game: &mut Game) {
    while game.phase() == Phase::Invasion {
        game.fight(&mut |_| {});
    }
}

fn replay(game: &Game, rounds: &[Vec<AntKind>]) -> Option<u32> {
    let mut game = game.clone();
    finish_invasion(&mut game);
    for recruits in rounds {
        for &ant in recruits {
            game.may_recruit(&[(1, ant)]).unwrap();
            game.recruit(ant, &mut |_| {});
        }
        game.must_be(Phase::Recruit).unwrap();
        game.invade(&mut |_| {});
        finish_invasion(&mut game);
    }
    game.score()
}

fn best(game: &Game) -> Option<u32> {
    let solution = solve(game, &mut |_| true);
    assert!(solution.exact && solution.bound == solution.score);
    assert_eq!(replay(game, &solution.rounds), solution.score);
    solution.score
}

#[test]
fn the_classic_campaign_is_worth_230() {
    assert_eq!(best(&game(100, "SZI1 GA RS9Z2 V1 INNV")), Some(230));
}
