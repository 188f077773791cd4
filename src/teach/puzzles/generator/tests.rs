use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::dice::Dice;
use super::draft::Draft;
use super::generate::key;
use super::judge::{judge, solve, without};
use super::level::Requirements;
use super::players::{invaded, random_wins};
use super::themes::themes;
use super::{Puzzle, generate};
use crate::game::ants::{AntKind, Campaign, Game, Horde, Phase, Rules, Zombie, ZombieKind};
use crate::language::Level;

/// Two puzzles for each key, at each level.
static SAMPLE: LazyLock<[Vec<Puzzle>; 3]> =
    LazyLock::new(|| Level::ALL.map(|level| (0..20).map(|number| generate(level, number)).collect()));

fn sample() -> impl Iterator<Item = &'static Puzzle> {
    SAMPLE.iter().flatten()
}

fn start(campaign: &Campaign) -> Game {
    Game::new(Arc::new(campaign.clone()))
}

fn written(campaign: &Campaign) -> String {
    let hordes: Vec<&str> = campaign.hordes.iter().map(Horde::text).collect();
    format!("{} {}", campaign.food, hordes.join(" "))
}

/// Tries every line that spends no more than `budget`.
fn best_by_trying_all(game: &Game, budget: u32) -> Option<u32> {
    if game.phase() != Phase::Recruit {
        return game.score();
    }
    let recruit = |ant: AntKind| {
        let budget = budget.checked_sub(Rules::classic()[ant].cost)?;
        best_by_trying_all(&game.after_recruiting(&[ant]), budget)
    };
    game.affordable().map(recruit).max().flatten().max(best_by_trying_all(&invaded(game.clone()), budget))
}

/// The most that a line can spend and still reach par, if no zombie is raised and every kill is a harvest.
fn budget(Puzzle { campaign, par, .. }: &Puzzle) -> Option<u32> {
    let zombies = campaign.hordes.iter().flat_map(|horde| horde.zombies(&campaign.rules)).map(Zombie::kind);
    let income: Option<u32> =
        zombies.map(|kind| (kind != ZombieKind::Voodoo).then(|| Rules::classic()[kind].reward + 5)).sum();
    Some(campaign.food + income? - par)
}

#[test]
fn trying_every_line_confirms_the_par_and_the_key_of_the_cheaper_puzzles() {
    let mut tried = 0;
    for puzzle @ Puzzle { campaign, par, idea, .. } in sample() {
        let Some(budget @ ..=75) = budget(puzzle) else { continue };
        assert_eq!(best_by_trying_all(&start(campaign), budget), Some(*par), "{}", written(campaign));
        let keyless = best_by_trying_all(&start(&without(campaign, idea.key)), budget);
        assert!(keyless < Some(*par), "{}", written(campaign));
        tried += 1;
    }
    assert!(tried >= 10, "only {tried} were cheap enough");
}

#[test]
fn the_key_is_needed_and_the_round_named_is_one_of_the_puzzles() {
    for Puzzle { campaign, par, idea, .. } in sample() {
        assert_eq!(solve(campaign).score, Some(*par));
        assert!(solve(&without(campaign, idea.key)).score < Some(*par), "{}", written(campaign));
        let rounds = campaign.hordes.len() as u32;
        assert_eq!(idea.round.is_some_and(|round| round <= rounds), rounds > 1, "{}", written(campaign));
    }
}

#[test]
fn the_tempting_line_wins_without_the_key_and_falls_short() {
    for Puzzle { campaign, par, idea, tempting } in sample() {
        let mut game = start(campaign);
        for order in &tempting.rounds {
            for &ant in order {
                assert!(ant != idea.key && game.may_recruit(&[(1, ant)]).is_ok(), "{}", written(campaign));
                game = game.after_recruiting(&[ant]);
            }
            game = invaded(game);
        }
        assert_eq!(game.score(), Some(tempting.score), "{}", written(campaign));
        assert!(tempting.score < *par, "{}", written(campaign));
    }
}

#[test]
fn with_other_dice_random_play_still_wins_far_less_often_at_each_level() {
    let [easy, medium, hard] = SAMPLE.each_ref().map(|puzzles| {
        let wins = |(puzzle, seed): (&Puzzle, u64)| random_wins(&start(&puzzle.campaign), Dice::new(seed));
        puzzles.iter().zip(1..).map(wins).sum::<usize>()
    });
    assert!(easy > 3 * medium && medium > 3 * hard, "{easy}, {medium}, {hard}");
}

#[test]
fn every_ten_numbers_have_all_ten_keys_and_neighbours_never_share_one() {
    for level in Level::ALL {
        let keys: Vec<AntKind> = (0..1000).map(|number| key(level, number)).collect();
        assert!(keys.chunks(10).all(|ten| BTreeSet::from_iter(ten).len() == 10));
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]));
        let sevens: BTreeSet<&AntKind> = keys[7..].iter().step_by(10).collect();
        assert_eq!(sevens.len(), 10, "the last digit tells nothing");
    }
}

/// So a number has a puzzle even if no change to its theme succeeds.
#[test]
fn every_theme_is_a_good_puzzle() {
    for level in Level::ALL {
        for key in AntKind::all() {
            for theme in themes(level, key) {
                let scores = judge(&Draft::new(theme), key, &Requirements::of(level, key));
                assert!(scores.is_some(), "{level:?} {key:?} {theme}");
            }
        }
    }
}

/// Players keep their bests by level and number. If this fails, mend the change and not the test.
#[test]
fn a_level_and_number_give_the_puzzle_that_they_always_gave() {
    let mut told = Vec::new();
    for (level, sample) in Level::ALL.into_iter().zip(&*SAMPLE) {
        let far = [20_261_225, u32::MAX].map(|number| (number, generate(level, number)));
        for (number, Puzzle { campaign, par, idea, tempting }) in (0..10).zip(sample.clone()).chain(far) {
            let (level, campaign, key) = (level.name(), written(&campaign), &Rules::classic()[idea.key].name);
            told.push(format!(
                "{level} {number}: {campaign}, par {par} with {key}, tempting {}",
                tempting.score
            ));
        }
    }
    assert_eq!(told, include_str!("pinned.txt").lines().collect::<Vec<_>>());
}
