//! The rules as one person takes them to be.

use std::sync::Arc;

use super::figure::{self, Figure};
use super::list::{Basis, Misreading};
use super::sight::Sight;
use crate::ants::{AntKind, Rules, Trait, ZombieKind};

/// One way to have the rules wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    Misread(Misreading),
    Number {
        figure: Figure,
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

    /// A wrong number takes the place of an earlier one for the same figure.
    pub fn with(&self, mistake: Mistake) -> Self {
        let mut reading = self.clone();
        reading.mistakes.retain(|&old| match (old, mistake) {
            (Mistake::Number { figure: old, .. }, Mistake::Number { figure, .. }) => old != figure,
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

    pub fn number(&self, wanted: Figure) -> i32 {
        let wrong = self.mistakes.iter().find_map(|&mistake| match mistake {
            Mistake::Number { figure, value } if figure == wanted => Some(value),
            _ => None,
        });
        wrong.unwrap_or_else(|| self.right_number(wanted).cast_signed())
    }

    pub fn right_number(&self, figure: Figure) -> u32 {
        let rules = &*self.rules;
        match figure {
            Figure::Food => self.food,
            Figure::FirstRound => 1,
            Figure::Rounds => self.rounds,
            Figure::Cost(kind) => rules[kind].cost,
            Figure::AntLife(kind) => rules[kind].life,
            Figure::AntAttack(kind) => rules.attack_made(kind),
            Figure::AntPower(kind) => figure::ant_power(rules, kind),
            Figure::ZombieLife(kind) => rules[kind].life,
            Figure::ZombieAttack(kind) => rules[kind].attack,
            Figure::Reward(kind) => rules[kind].reward,
            Figure::ZombiePower(kind) => figure::zombie_power(rules, kind),
        }
    }

    /// The wrong rule, as a clause about the fighters in sight.
    pub fn sentence(&self, mistake: Mistake, sight: &Sight) -> String {
        let rules = &*self.rules;
        match mistake {
            Mistake::Misread(misreading) => misreading.sentence(rules, sight),
            Mistake::Number { figure, value } => {
                format!("{} is {value}, not {}", figure.name(rules), self.right_number(figure))
            }
            Mistake::Trait { zombie, weakness } => {
                let not = if rules[zombie].traits.contains(&weakness) { "not " } else { "" };
                format!("the {} zombie is {not}treated as {}", rules[zombie].name, weakness.name())
            }
            Mistake::Bane { ant } => {
                format!("the {} ant hits harder against the wrong trait", rules[ant].name)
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
