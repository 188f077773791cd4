//! Games too large for an exhaustive search: what is proved, and what is given when a proof is out of reach.

use super::*;
use crate::game::ants::solver::Limit;
use crate::game::ants::{AntAbility, AntStats, ZombieAbility, ZombieKind, ZombieStats};

const FIVE_OF_EIGHT: &str = "IZGSAIZI NZZZGSAI AIZZRGIZ ANRNRNZN ZVGAZZGZ";
const FIVE_OF_SIXTEEN: &str =
    "RZZZZNINARRGSRSZ ISSNAZNIIRISRZNZ IAZSSVIGRZANSASZ ZZSZNZAGIZRVNZRV ZSNSIGAGANZGNZSG";

#[test]
fn the_classic_campaign_is_worth_230() {
    let solution = solve_within(50_000, &game(100, &[], "SZI1 GA RS9Z2 V1 INNV"));
    assert_eq!((solution.score, solution.exact), (Some(230), true));
}

#[test]
fn campaigns_of_the_size_that_teachers_write_are_proved() {
    for (hordes, score) in [(FIVE_OF_EIGHT, 355), (FIVE_OF_SIXTEEN, 585)] {
        let solution = solve_within(1_000_000, &game(200, &[], hordes));
        assert_eq!((solution.score, solution.exact), (Some(score), true));
    }
}

#[test]
fn a_search_goes_on_in_little_memory_and_says_when_there_is_too_little() {
    let game = game(200, &[], "AGIRZV SSZNVA");
    let (cramped, stifled) = (solve_in(200 << 10, &game), solve_in(2 << 10, &game));
    assert_eq!((cramped.score, cramped.stopped_by), (best(&game), None));
    assert_eq!(stifled.stopped_by, Some(Limit::Memory));
    assert!(stifled.bound > cramped.score);
    assert_eq!(solve_within(10, &game).stopped_by, Some(Limit::Time));
}

#[test]
fn a_first_round_that_costs_too_much_is_proved_lost() {
    let solution = solve_within(400_000, &game(160, &[], &["AGIRZVNSSZAGIRZVNSSZAGIR"; 5].join(" ")));
    assert_eq!((solution.score, solution.exact), (None, true));
}

#[test]
fn the_caller_is_asked_often_until_it_says_no() {
    // Nearly all of this search is filling tables.
    let mut asked_at = vec![0];
    let solution = solve(&game(200, &[], FIVE_OF_SIXTEEN), &mut |progress| {
        asked_at.push(progress.positions);
        progress.positions < 100_000
    });
    assert!(!solution.exact && asked_at.windows(2).all(|pair| pair[1] - pair[0] < 2000), "{asked_at:?}");
    assert_eq!(asked_at.iter().filter(|&&positions| positions >= 100_000).count(), 1);
}

#[test]
fn a_campaign_too_big_to_finish_is_won_early() {
    let mixed = |groups| "AGIRZVNSGZ".repeat(groups);
    assert!(solve_within(500, &game(limits::FOOD, &[], &mixed(limits::ZOMBIES / 10))).score.is_some());
    assert!(solve_within(5000, &game(500, &[], &vec![mixed(2); 10].join(" "))).score.is_some());
}

#[test]
fn a_horde_that_pays_without_end_overflows_nothing() {
    const MOST: u32 = limits::STAT;
    let mut rules = Rules::clone(Rules::classic());
    let ability = AntAbility::Harvest { food: MOST };
    rules.set_ant(Sugar, AntStats { cost: 1, life: 1, attack: MOST, ability, ..rules[Sugar].clone() });
    let (kind, ability) = (ZombieKind::Voodoo, ZombieAbility::Raise { zombie: ZombieKind::Voodoo });
    rules.set_zombie(kind, ZombieStats { reward: MOST, ability, ..rules[kind].clone() });
    let game = game_under(Arc::new(rules), limits::FOOD, &[], &["V9"; limits::ROUNDS].join(" "));
    let solution = solve_within(20_000, &game);
    // Each of a full colony's ants can harvest a voodoo, and most can raise another.
    let within_reach = 9000 * (2 * MOST - 1) * limits::ROUNDS as u32;
    assert!(!solution.exact && solution.bound > Some(within_reach), "{solution:?}");
}

#[test]
fn a_long_line_is_dropped_without_recursion() {
    let mut line = crate::game::ants::solver::line::Line::default();
    (0..limits::ROUNDS * limits::ANTS).for_each(|_| line.push(0, Bullet));
}
