//! What a position may yet be worth: a sure bound to prune by, and a guess to rank by.
//!
//! The bound supposes that every zombie pays its reward and that no ninja steals again. The only other
//! food is what an ant brings in: its harvests, and the zombie that its death raises. That is no more
//! than the ant's price, with two exceptions that the bound allows for: a harvester that survives a round
//! heals and harvests again, and one that a voodoo kills may bring in both.

use super::position::{Hordes, Position};
use crate::ants::queue::Queue;
use crate::ants::{AntAbility, AntKind, ZombieAbility, ZombieKind};

pub(super) struct Outlook {
    rounds: Vec<Round>,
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

impl Outlook {
    /// Works from the last round back, so that each round knows what follows it.
    pub fn new(hordes: &Hordes) -> Self {
        let mut rounds = Vec::new();
        let mut later = Prospect::default();
        for horde in hordes.iter().rev() {
            let kinds =
                horde.iter().flat_map(|zombie| [Some(zombie.kind()), raised_by(zombie.kind())]).flatten();
            // Each harvest draws an attack, so the weakest attack limits the harvests of one life.
            let weakest = kinds.map(ZombieKind::attack).min().unwrap_or(1);
            if !rounds.is_empty() {
                // Only the front ant can fight and live, so one ant at most gets a second life.
                let survivor = |ant: AntKind| harvest(ant) * ((ant.life() - 1) / weakest);
                later.bonus += AntKind::all().map(survivor).max().unwrap_or(0);
            }
            let round =
                Round { bonus: ZombieKind::all().map(|zombie| bonus(zombie, weakest)).collect(), later };
            later = round.prospect(horde);
            rounds.push(round);
        }
        rounds.reverse();
        Self { rounds }
    }

    pub fn appraise(&self, position: &Position) -> Appraisal {
        let Position { field, ledger, .. } = position;
        let Prospect { rewards, bonus, life } = self.rounds[position.round()].prospect(&field.horde);
        let paid_for = field.colony.iter().map(|ant| ant.kind()).chain(ledger.reserves());
        let salvage: u32 = paid_for.map(salvage).sum();
        let food = ledger.food().unwrap_or(0);
        Appraisal {
            bound: ledger.wealth() + rewards + bonus + salvage,
            // A point of a zombie's life costs about half a point of food to take.
            promise: 2 * i64::from(food + rewards) - i64::from(life),
        }
    }
}

impl Round {
    fn prospect(&self, horde: &Queue<ZombieKind>) -> Prospect {
        horde.iter().fold(self.later, |sum, zombie| Prospect {
            rewards: sum.rewards + zombie.kind().reward(),
            bonus: sum.bonus + self.bonus[zombie.kind() as usize],
            life: sum.life + zombie.life(),
        })
    }
}

/// The most by which the ants that `zombie` kills can bring in more than they cost. Only harvesters
/// can, and each of them hits it first, so it lives to kill only a few.
fn bonus(zombie: ZombieKind, weakest: u32) -> u32 {
    let Some(raised) = raised_by(zombie) else { return 0 };
    let profit = |ant: AntKind| {
        (harvest(ant) * ant.life().div_ceil(weakest) + raised.reward()).saturating_sub(ant.cost())
    };
    let harvesters = AntKind::all().filter(|&ant| harvest(ant) > 0);
    harvesters.map(|ant| profit(ant) * zombie.life().div_ceil(ant.attack())).sum()
}

/// The most that an ant which is paid for can bring in, apart from the two exceptions.
fn salvage(ant: AntKind) -> u32 {
    let raised = ZombieKind::all().filter_map(raised_by).map(ZombieKind::reward).max().unwrap_or(0);
    if harvest(ant) > 0 { ant.cost() } else { raised }
}

fn harvest(ant: AntKind) -> u32 {
    match ant.ability() {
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

fn raised_by(zombie: ZombieKind) -> Option<ZombieKind> {
    match zombie.ability() {
        ZombieAbility::Raise { zombie } => Some(zombie),
        ZombieAbility::Plain
        | ZombieAbility::Armor
        | ZombieAbility::Splash { .. }
        | ZombieAbility::Steal { .. } => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If a change to the tables fails this, the bound needs a new argument.
    #[test]
    fn no_ant_pays_for_itself_by_harvests_alone_or_by_a_raising_alone() {
        let weakest = ZombieKind::all().map(ZombieKind::attack).min().unwrap();
        for ant in AntKind::all() {
            assert!(ant.cost() > 0 && harvest(ant) * ant.life().div_ceil(weakest) <= ant.cost());
            for raised in ZombieKind::all().filter_map(raised_by) {
                assert!(raised.reward() <= ant.cost() && raised_by(raised).is_none());
            }
        }
    }
}
