//! Whether a campaign is a good puzzle about an ant.
//!
//! Only the solver's scores decide anything. Its line, which is one of several, just saves work.

use std::sync::Arc;

use super::dice::Dice;
use super::draft::Draft;
use super::level::Requirements;
use super::players::{self, Line};
use crate::game::ants::solver::{self, Solution};
use crate::game::ants::{AntAbility, AntKind, AntStats, Campaign, Game};

/// A line that trails the best simple player by more than this would tempt nobody.
const STILL_TEMPTING: u32 = 5;

pub(super) struct Scores {
    pub par: u32,
    pub tempting: Line,
}

/// The cheap questions come first, since most campaigns fail.
pub(super) fn judge(draft: &Draft, key: AntKind, requirements: &Requirements) -> Option<Scores> {
    require(draft.fits(&requirements.size))?;

    let campaign = &draft.campaign();
    let start = Game::new(Arc::new(campaign.clone()));
    let lines = players::simple_lines(&start, requirements.beats_bargain_player);
    let simple_score = lines.first()?.score;
    let tempting = lines.into_iter().find(|line| !recruits(&line.rounds, key))?;
    require(tempting.score + STILL_TEMPTING >= simple_score)?;
    require(requirements.random_wins.contains(&players::random_wins(&start, Dice::new(0))))?;

    let best = solve(campaign);
    let par = best.score?;
    require(par >= simple_score + requirements.shortfall && recruits(&best.rounds, key))?;
    require(solve(&without_ability(campaign, key)).score < Some(par))?;
    require(!requirements.hides_key || !some_horde_needs(campaign, key))?;
    Some(Scores { par, tempting })
}

/// The first round after which this line can no longer reach par.
pub(super) fn first_bad_round(campaign: &Campaign, line: &Line, par: u32) -> u32 {
    let mut game = Game::new(Arc::new(campaign.clone()));
    let keeps_par = |recruits: &&Vec<AntKind>| {
        game = game.after_recruiting(recruits);
        game.play_invasion(&mut |_| {});
        solver::solve(&game, &mut |_| true).score == Some(par)
    };
    line.rounds.iter().take_while(keeps_par).count() as u32 + 1
}

/// Takes each horde as a campaign of its own, which starts with the best score of the one before.
fn some_horde_needs(campaign: &Campaign, key: AntKind) -> bool {
    let mut alone = campaign.clone();
    for horde in &campaign.hordes {
        alone.hordes = vec![horde.clone()];
        let best = solve(&alone);
        if needs(&alone, key, &best) {
            return true;
        }
        alone.food = best.score.unwrap_or(alone.food);
    }
    false
}

fn needs(campaign: &Campaign, key: AntKind, best: &Solution) -> bool {
    recruits(&best.rounds, key) && solve(&without(campaign, key)).score < best.score
}

fn recruits(rounds: &[Vec<AntKind>], key: AntKind) -> bool {
    rounds.iter().any(|order| order.contains(&key))
}

pub(super) fn without(campaign: &Campaign, key: AntKind) -> Campaign {
    with_row(campaign, key, AntStats { is_sold: false, ..campaign.rules[key].clone() })
}

/// Takes away the key's ability, so that it never counts for its mere price or life. An ant that has no ability,
/// or that would be another ant without it, leaves the shop.
fn without_ability(campaign: &Campaign, key: AntKind) -> Campaign {
    match campaign.rules[key].ability {
        AntAbility::Plain | AntAbility::Reflect | AntAbility::Reach => without(campaign, key),
        _ => with_row(campaign, key, AntStats { ability: AntAbility::Plain, ..campaign.rules[key].clone() }),
    }
}

fn with_row(campaign: &Campaign, key: AntKind, row: AntStats) -> Campaign {
    let mut changed = campaign.clone();
    Arc::make_mut(&mut changed.rules).set_ant(key, row);
    changed
}

pub(super) fn solve(campaign: &Campaign) -> Solution {
    solver::solve(&Game::new(Arc::new(campaign.clone())), &mut |_| true)
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
