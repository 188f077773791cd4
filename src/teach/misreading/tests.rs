use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::ants::{AntAbility, AntKind, Campaign, Game, Horde, Phase, Rules, ZombieAbility};

const FOOD: u32 = 400;
const ROUNDS: usize = 3;

fn engine(rules: &Arc<Rules>) -> Game {
    let hordes = vec![Horde::parse("S", rules).unwrap(); ROUNDS];
    Game::new(Arc::new(Campaign { rules: rules.clone(), food: FOOD, hordes }))
}

/// The classic abilities, dealt out anew among kinds with small numbers, so that they meet often.
fn shuffled(dice: &mut Xoshiro256PlusPlus) -> Arc<Rules> {
    let classic = Rules::classic();
    let mut rules = Rules::clone(classic);
    for kind in classic.ants() {
        let mut row = classic[kind].clone();
        let ability: AntAbility = classic[classic.ants().choose(dice).unwrap()].ability;
        (row.life, row.attack, row.ability) = (dice.random_range(1..9), dice.random_range(1..9), ability);
        rules.set_ant(kind, row);
    }
    for kind in classic.zombies() {
        let mut row = classic[kind].clone();
        let ability: ZombieAbility = classic[classic.zombies().choose(dice).unwrap()].ability;
        (row.life, row.attack, row.ability) = (dice.random_range(1..9), dice.random_range(1..5), ability);
        rules.set_zombie(kind, row);
    }
    Arc::new(rules)
}

fn random_request(game: &Game, dice: &mut Xoshiro256PlusPlus) -> Request {
    let rules = game.rules();
    if game.phase() == Phase::Invasion {
        Request::Fight
    } else if game.colony().len() == 0 || dice.random_ratio(9, 10) {
        Request::Recruit(rules.ants().choose(dice).unwrap())
    } else {
        let group = |_| {
            let letter = rules[rules.zombies().choose(dice).unwrap()].letter;
            format!("{letter}{}", ["", "", "1", "12"][dice.random_range(0..4)])
        };
        Request::Invade((0..3).map(group).collect())
    }
}

#[test]
fn with_no_mistake_a_play_is_the_engines_game() {
    let mut fights = 0;
    for seed in 0..2000 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = if seed % 2 == 0 { Rules::classic().clone() } else { shuffled(&mut dice) };
        let reading = Reading::right(rules.clone(), FOOD, ROUNDS as u32);
        let (mut game, mut play) = (engine(&rules), Play::new(&reading));
        for _ in 0..200 {
            let (request, mut resumed) = (random_request(&game, &mut dice), Play::resume(&reading, &game));
            let Some(ours) = request.on(&mut game) else { break };
            assert_eq!(play.act(&request), ours, "seed {seed}");
            assert_eq!(resumed.act(&request), ours, "seed {seed}");
            fights += u32::from(request == Request::Fight);
        }
    }
    assert!(fights > 20_000);
}

#[test]
fn sentences_differ_and_name_their_kinds() {
    let sentence = |misreading: &Misreading| misreading.sentence(Rules::classic(), &Snapshot::default());
    let sentences: std::collections::HashSet<String> = Misreading::ALL.iter().map(sentence).collect();
    assert_eq!(sentences.len(), Misreading::ALL.len());
    assert_eq!(
        sentence(&Misreading::StealBeforeBonus),
        "the ninja zombie steals before the sugar ant's bonus"
    );
}

#[test]
fn a_foreseen_fight_gives_each_life_by_its_old_place() {
    let rules = Rules::classic();
    let mut game = engine(rules);
    Request::Recruit(AntKind::Weaver).on(&mut game);
    Request::Invade("SZI".into()).on(&mut game);
    let right = Reading::right(rules.clone(), FOOD, ROUNDS as u32);
    let Aftermath { ants, zombies, snapshot } = Play::resume(&right, &game).foresee();
    assert_eq!((ants, zombies, snapshot.horde.len()), (vec![5], vec![5, 0, 20], 2));

    let wrong = right.with(Mistake::Misread(Misreading::ReachHitsFront));
    assert_eq!(Play::resume(&wrong, &game).foresee().zombies, [0, 10, 20]);
}

#[test]
fn of_two_kinds_with_one_ability_the_one_in_sight_is_named() {
    let mut rules = Rules::clone(Rules::classic());
    let mut weaver = rules[AntKind::Weaver].clone();
    weaver.ability = rules[AntKind::Sugar].ability;
    rules.set_ant(AntKind::Weaver, weaver);
    let snapshot = Snapshot {
        colony: vec![SeenFighter { kind: AntKind::Weaver, life: Some(1) }],
        ..Snapshot::default()
    };
    assert_eq!(
        Misreading::HarvestForgotten.sentence(&rules, &snapshot),
        "the weaver ant's kills bring no bonus"
    );
}
