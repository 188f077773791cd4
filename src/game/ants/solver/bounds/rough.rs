//! A rough bound, from the tables alone, on the food that a crowd of zombies can bring.
//!
//! It supposes that every zombie pays its reward and that no ninja steals. The only other food is what an
//! ant takes in: its harvests, and the zombie that its death raises. Mostly that is no more than the ant's
//! price, so an ant that dies adds nothing. The rough bound allows for each way in which it can be more.

use std::iter::successors;

use crate::game::ants::queue::Queue;
use crate::game::ants::solver::remaining::Remaining;
use crate::game::ants::{Ant, AntAbility, AntKind, Rules, Zombie, ZombieAbility, ZombieKind};
use crate::text::limits;

/// The most that a round and all after it can add to the store. `None` is a sure loss.
#[derive(Clone, Copy)]
pub(super) struct RoundBound {
    /// If it begins with no ant.
    pub empty: Option<i64>,
    /// If it begins with one that is paid for, by kind.
    pub led_by: [Option<i64>; AntKind::SLOTS.len()],
}

impl RoundBound {
    pub const GAME_WON: Self = Self { empty: Some(0), led_by: [Some(0); _] };

    pub fn with(&self, survivor: Option<Ant>) -> Option<i64> {
        survivor.map_or(self.empty, |ant| self.led_by[ant.kind() as usize])
    }
}

pub(super) struct RoughBound<'a> {
    remaining: &'a Remaining<'a>,
    /// Each harvest draws an attack, so the weakest attack limits the harvests of one life.
    weakest: u32,
    /// Where a harvester can pay for itself, harvests are counted by the zombie instead: this for each.
    harvest_per_zombie: u32,
    /// The most that a raised zombie is worth, if any can be raised.
    raised_worth: u32,
    /// The most ants that can die to raise a zombie which is worth more than they cost.
    raisings: u32,
}

impl<'a> RoughBound<'a> {
    /// For a horde, or what is left of it.
    pub fn of_horde(remaining: &'a Remaining, horde: &Queue<ZombieKind>) -> Self {
        let (rules, arrivals) = (remaining.rules, kinds_in(horde));
        let raised = raised_from(rules, &arrivals);
        let mut rough = Self::of_kinds(remaining, &[&arrivals[..], &raised].concat());
        // An ant that hits the zombie which kills it wears that zombie down, so few can follow it.
        let hit = |ant: AntKind| match rules[ant].ability {
            AntAbility::Reflect | AntAbility::Reach => 0,
            _ => rules[ant].attack,
        };
        let weakest_hit = rough.ants().filter(|&ant| rough.profit(ant) > 0).map(hit).min().unwrap_or(0);
        let raisings_chain = !raised_from(rules, &raised).is_empty();
        if weakest_hit > 0 && !raisings_chain {
            let raisers = horde.iter().filter(|zombie| raised_by(rules, zombie.kind()).is_some());
            rough.raisings = rough.raisings.min(raisers.map(|it| it.life().div_ceil(weakest_hit)).sum());
        }
        rough
    }

    /// For any number of the zombies that a horde can raise, if it can.
    pub fn of_raised(remaining: &'a Remaining, horde: &Queue<ZombieKind>) -> Option<Self> {
        let raised = raised_from(remaining.rules, &kinds_in(horde));
        (!raised.is_empty()).then(|| Self::of_kinds(remaining, &raised))
    }

    fn of_kinds(remaining: &'a Remaining, kinds: &[ZombieKind]) -> Self {
        let rules = remaining.rules;
        let weakest = kinds.iter().map(|&kind| rules[kind].attack).min().unwrap_or(1);
        let raised_worth = raised_from(rules, kinds).into_iter().map(|kind| rules[kind].reward).max();
        let mut rough = Self {
            remaining,
            weakest,
            harvest_per_zombie: 0,
            raised_worth: raised_worth.unwrap_or(0),
            raisings: limits::ANTS as u32,
        };
        let pays_for_itself = |ant| harvest(rules, ant) * rules[ant].life.div_ceil(weakest) > rules[ant].cost;
        if rough.ants().any(pays_for_itself) {
            rough.harvest_per_zombie = rough.ants().map(|ant| harvest(rules, ant)).max().unwrap_or(0);
            rough.raised_worth = raised_worth.map_or(0, |reward| reward + rough.harvest_per_zombie);
        }
        rough
    }

    pub fn worth(&self, zombies: impl Iterator<Item = Zombie>) -> i64 {
        zombies
            .map(|zombie| i64::from(self.remaining.rules[zombie.kind()].reward + self.harvest_per_zombie))
            .sum()
    }

    /// For a round with this horde.
    pub fn round_bound(&self, horde: &Queue<ZombieKind>, next: &RoundBound) -> RoundBound {
        let worth = self.worth(horde.iter());
        let begin = |front| Some(worth + self.beyond(front, next)?);
        let mut round_bound = RoundBound { empty: begin(None), led_by: [None; _] };
        for ant in self.ants() {
            round_bound.led_by[ant as usize] = begin(Some(Ant::new(self.remaining.rules, ant)));
        }
        round_bound
    }

    /// The most to be had from here on beyond the zombies' worth, with `front` paid for.
    ///
    /// Only one ant can fight and live through the round. Those behind it could as well be bought later.
    pub fn beyond(&self, front: Option<Ant>, next: &RoundBound) -> Option<i64> {
        let rules = self.remaining.rules;
        let survives = |ant: Ant| {
            let attacks = (ant.life() - 1) / self.weakest;
            Some(next.with(Some(ant))? + i64::from(self.harvests(ant.kind(), attacks)))
        };
        let is_bought = |ant| Some(survives(Ant::new(rules, ant))? - i64::from(rules[ant].cost));
        let without_front = self.ants().map(is_bought).fold(next.empty, Option::max);
        let dies = |ant| Some(without_front? + i64::from(self.income(ant)));
        let profit_of_raisings = self.ants().map(|ant| self.profit(ant)).max().unwrap_or(0) * self.raisings;
        Some(front.map_or(without_front, |ant| survives(ant).max(dies(ant)))? + i64::from(profit_of_raisings))
    }

    fn profit(&self, ant: AntKind) -> u32 {
        self.income(Ant::new(self.remaining.rules, ant)).saturating_sub(self.remaining.rules[ant].cost)
    }

    /// The most that an ant which dies takes in.
    fn income(&self, ant: Ant) -> u32 {
        self.harvests(ant.kind(), ant.life().div_ceil(self.weakest)) + self.raised_worth
    }

    fn harvests(&self, ant: AntKind, attacks: u32) -> u32 {
        if self.harvest_per_zombie > 0 { 0 } else { attacks * harvest(self.remaining.rules, ant) }
    }

    fn ants(&self) -> impl Iterator<Item = AntKind> {
        self.remaining.ants.iter().copied()
    }
}

fn kinds_in(horde: &Queue<ZombieKind>) -> Vec<ZombieKind> {
    ZombieKind::SLOTS.iter().copied().filter(|&kind| horde.iter().any(|it| it.kind() == kind)).collect()
}

/// The kinds that these can raise, and that those can raise in turn. Some may be listed twice.
fn raised_from(rules: &Rules, kinds: &[ZombieKind]) -> Vec<ZombieKind> {
    let chain = |&kind| successors(raised_by(rules, kind), |&kind| raised_by(rules, kind));
    kinds.iter().flat_map(|kind| chain(kind).take(ZombieKind::SLOTS.len())).collect()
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
