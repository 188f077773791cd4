//! What a position may yet be worth: a sure bound to prune by, and a guess to rank by.
//!
//! The bound supposes that every zombie pays its reward and that no ninja steals again. The only other
//! food is what an ant brings in: its harvests, and the zombie that its death raises. Where
//! [`no_ant_pays_for_itself`], that is no more than the ant's price, with two exceptions that the bound
//! allows for: a harvester that survives a round heals and harvests again, and one that a voodoo kills may
//! bring in both. Under other rules it supposes that every zombie is harvested, and that every ant of a
//! full colony raises one.

use super::position::{Ahead, Position};
use crate::ants::queue::Queue;
use crate::ants::{AntAbility, AntKind, Rules, ZombieAbility, ZombieKind};
use crate::limits;

pub(super) struct Outlook<'a> {
    rules: &'a Rules,
    rounds: Vec<Round>,
    /// The most that each kind of ant can bring in once it is paid for, beyond the bonuses.
    salvage: Vec<u32>,
}

struct Round {
    /// The most that each kind of zombie may bring beyond its reward, in this horde.
    bonus: Vec<u32>,
    /// What lies beyond this round's horde.
    later: Prospect,
}

/// Sums over the zombies still to be fought.
#[derive(Clone, Copy, Default)]
struct Prospect {
    rewards: u32,
    bonus: u32,
    life: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// No line from here scores more.
    pub bound: u32,
    /// Higher is likelier to end well.
    pub promise: i64,
}

impl<'a> Outlook<'a> {
    /// Works from the last round back, so that each round knows what follows it.
    pub fn new(&Ahead { rules, ref hordes }: &Ahead<'a>) -> Self {
        let is_tame = no_ant_pays_for_itself(rules);
        let best_harvest = rules.known_ants().map(|ant| harvest(rules, ant)).max().unwrap_or(0);
        let best_raised = raised(rules).map(|kind| rules[kind].reward).max().unwrap_or(0);
        let cheapest = rules.ants().map(|ant| rules[ant].cost).min().unwrap_or(1);
        let mut rounds = Vec::new();
        let mut later = Prospect::default();
        for horde in hordes.iter().rev() {
            let kinds = horde
                .iter()
                .flat_map(|zombie| [Some(zombie.kind()), raised_by(rules, zombie.kind())])
                .flatten();
            // Each harvest draws an attack, so the weakest attack limits the harvests of one life.
            let weakest = kinds.map(|kind| rules[kind].attack).min().unwrap_or(1);
            if is_tame && !rounds.is_empty() {
                // Only the front ant can fight and live, so one ant at most gets a second life.
                let survivor = |ant: AntKind| harvest(rules, ant) * ((rules[ant].life - 1) / weakest);
                later.bonus += rules.known_ants().map(survivor).max().unwrap_or(0);
            }
            if !is_tame && horde.iter().any(|zombie| raised_by(rules, zombie.kind()).is_some()) {
                later.bonus += (best_raised + best_harvest).saturating_sub(cheapest) * limits::ANTS as u32;
            }
            let bonus = |zombie| if is_tame { bonus(rules, zombie, weakest) } else { best_harvest };
            let round = Round { bonus: rules.zombies().map(bonus).collect(), later };
            later = round.prospect(rules, horde);
            rounds.push(round);
        }
        rounds.reverse();
        let salvage = |ant| match is_tame {
            true if harvest(rules, ant) > 0 => rules[ant].cost,
            true => best_raised,
            false => best_raised + best_harvest,
        };
        Self { rules, rounds, salvage: rules.known_ants().map(salvage).collect() }
    }

    pub fn appraise(&self, position: &Position) -> Appraisal {
        let Position { field, ledger, .. } = position;
        let Prospect { rewards, bonus, life } =
            self.rounds[position.round()].prospect(self.rules, &field.horde);
        let paid_for = field.colony.iter().map(|ant| ant.kind()).chain(ledger.reserves());
        let salvage: u32 = paid_for.map(|ant| self.salvage[ant as usize]).sum();
        let food = ledger.food().unwrap_or(0);
        Appraisal {
            bound: ledger.wealth() + rewards + bonus + salvage,
            // A point of a zombie's life costs about half a point of food to take.
            promise: 2 * i64::from(food + rewards) - i64::from(life),
        }
    }
}

impl Round {
    fn prospect(&self, rules: &Rules, horde: &Queue<ZombieKind>) -> Prospect {
        horde.iter().fold(self.later, |sum, zombie| Prospect {
            rewards: sum.rewards + rules[zombie.kind()].reward,
            bonus: sum.bonus + self.bonus[zombie.kind() as usize],
            life: sum.life + zombie.life(),
        })
    }
}

/// The most by which the ants that `zombie` kills can bring in more than they cost. Only harvesters
/// can, and each of them hits it first, so it lives to kill only a few.
fn bonus(rules: &Rules, zombie: ZombieKind, weakest: u32) -> u32 {
    let Some(raised) = raised_by(rules, zombie) else { return 0 };
    let profit = |ant: AntKind| {
        (harvest(rules, ant) * rules[ant].life.div_ceil(weakest) + rules[raised].reward)
            .saturating_sub(rules[ant].cost)
    };
    let harvesters = rules.known_ants().filter(|&ant| harvest(rules, ant) > 0);
    harvesters.map(|ant| profit(ant) * rules[zombie].life.div_ceil(rules[ant].attack)).sum()
}

/// Whether no ant earns its price by harvests alone or by a raising alone, and no raised zombie raises.
fn no_ant_pays_for_itself(rules: &Rules) -> bool {
    let weakest = rules.zombies().map(|kind| rules[kind].attack).min().unwrap_or(1);
    let by_harvests =
        |ant: AntKind| harvest(rules, ant) * rules[ant].life.div_ceil(weakest) > rules[ant].cost;
    let by_raising = |ant: AntKind| raised(rules).any(|kind| rules[kind].reward > rules[ant].cost);
    let raisings_chain = raised(rules).any(|kind| raised_by(rules, kind).is_some());
    !raisings_chain && !rules.known_ants().any(|ant| by_harvests(ant) || by_raising(ant))
}

fn raised(rules: &Rules) -> impl Iterator<Item = ZombieKind> {
    rules.zombies().filter_map(|kind| raised_by(rules, kind))
}

fn harvest(rules: &Rules, ant: AntKind) -> u32 {
    match rules[ant].ability {
        AntAbility::Harvest { food } => food,
        AntAbility::Plain
        | AntAbility::Muster { .. }
        | AntAbility::Blast { .. }
        | AntAbility::Bane { .. }
        | AntAbility::CutDown
        | AntAbility::Reflect
        | AntAbility::Reach => 0,
    }
}

fn raised_by(rules: &Rules, zombie: ZombieKind) -> Option<ZombieKind> {
    match rules[zombie].ability {
        ZombieAbility::Raise { zombie } => Some(zombie),
        ZombieAbility::Plain
        | ZombieAbility::Armor
        | ZombieAbility::Splash { .. }
        | ZombieAbility::Steal { .. } => None,
    }
}
