//! The rules as one person takes them to be.

use std::sync::Arc;

use super::list::{Basis, Misreading};
use super::snapshot::Snapshot;
use super::stat::{self, Stat};
use crate::game::ants::{AntKind, Rules, Trait, ZombieKind};

/// One way to have the rules wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    Misread(Misreading),
    Number {
        stat: Stat,
        value: i32,
    },
    /// The zombie has this trait if it should not, and lacks it if it should.
    Trait {
        zombie: ZombieKind,
        weakness: Trait,
    },
    /// The ant is the bane of the other trait.
    Bane {
        ant: AntKind,
    },
    Raised {
        by: ZombieKind,
        raised: ZombieKind,
    },
}

impl Mistake {
    pub fn basis(self) -> Basis {
        match self {
            Self::Misread(misreading) => misreading.basis(),
            _ => Basis::Text,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub rules: Arc<Rules>,
    food: u32,
    rounds: u32,
    mistakes: Vec<Mistake>,
}

impl Reading {
    /// The right reading of a game with this starting food and this many rounds.
    pub fn right(rules: Arc<Rules>, food: u32, rounds: u32) -> Self {
        Self { rules, food, rounds, mistakes: Vec::new() }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// A wrong number takes the place of an earlier one for the same stat.
    pub fn with(&self, mistake: Mistake) -> Self {
        let mut reading = self.clone();
        reading.mistakes.retain(|&old| match (old, mistake) {
            (Mistake::Number { stat: old, .. }, Mistake::Number { stat, .. }) => old != stat,
            _ => old != mistake,
        });
        reading.mistakes.push(mistake);
        reading
    }

    pub fn without(&self, mistake: Mistake) -> Self {
        let mut reading = self.clone();
        reading.mistakes.retain(|&old| old != mistake);
        reading
    }

    pub fn number(&self, wanted: Stat) -> i32 {
        let wrong = self.mistakes.iter().find_map(|&mistake| match mistake {
            Mistake::Number { stat, value } if stat == wanted => Some(value),
            _ => None,
        });
        wrong.unwrap_or_else(|| self.right_number(wanted).cast_signed())
    }

    pub fn right_number(&self, stat: Stat) -> u32 {
        let rules = &*self.rules;
        match stat {
            Stat::Food => self.food,
            Stat::FirstRound => 1,
            Stat::Rounds => self.rounds,
            Stat::Cost(kind) => rules[kind].cost,
            Stat::AntLife(kind) => rules[kind].life,
            Stat::AntAttack(kind) => rules[kind].attack(),
            Stat::AntPower(kind) => stat::ant_power(rules, kind),
            Stat::ZombieLife(kind) => rules[kind].life,
            Stat::ZombieAttack(kind) => rules[kind].attack,
            Stat::Reward(kind) => rules[kind].reward,
            Stat::ZombiePower(kind) => stat::zombie_power(rules, kind),
        }
    }

    /// The wrong rule, as a clause about the fighters in the snapshot.
    pub fn sentence(&self, mistake: Mistake, snapshot: &Snapshot) -> String {
        let rules = &*self.rules;
        match mistake {
            Mistake::Misread(misreading) => misreading.sentence(rules, snapshot),
            Mistake::Number { stat, value } => {
                format!("{} is {value}, not {}", stat.name(rules), self.right_number(stat))
            }
            Mistake::Trait { zombie, weakness } => {
                let not = if rules[zombie].traits.contains(&weakness) { "not " } else { "" };
                format!("the {} zombie is {not}treated as {}", rules[zombie].name, weakness.name())
            }
            Mistake::Bane { ant } => {
                format!("the {} ant does its extra damage to the wrong kind of zombie", rules[ant].name)
            }
            Mistake::Raised { by, raised } => {
                format!("the {} zombie raises {} zombies", rules[by].name, rules[raised].name)
            }
        }
    }

    pub(super) fn has(&self, misreading: Misreading) -> bool {
        self.mistakes.contains(&Mistake::Misread(misreading))
    }

    pub(super) fn is_bane(&self, ant: AntKind, against: Trait, zombie: ZombieKind) -> bool {
        let weakness = match (against, self.mistakes.contains(&Mistake::Bane { ant })) {
            (Trait::Flammable, false) | (Trait::Gigantic, true) => Trait::Flammable,
            _ => Trait::Gigantic,
        };
        self.rules[zombie].traits.contains(&weakness)
            != self.mistakes.contains(&Mistake::Trait { zombie, weakness })
    }

    pub(super) fn raised_by(&self, raiser: ZombieKind) -> Option<ZombieKind> {
        self.mistakes.iter().find_map(|&mistake| match mistake {
            Mistake::Raised { by, raised } if by == raiser => Some(raised),
            _ => None,
        })
    }
}
