//! Every kind, trait, side and rule as a topic, and the names that they go by.

use crate::game::ants::{self, AntAbility, AntKind, Trait, ZombieAbility, ZombieKind};
use crate::game::orcs::Side;
use crate::game::pack::Rulebook;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Ant(AntKind),
    Zombie(ZombieKind),
    Trait(Trait),
    Unit(Side),
    Rule(Rule),
}

/// Declares [`Rule`] with its names and its lists, so that none can lack a line of another.
macro_rules! rules {
    (ants { $($ants:ident $ants_name:literal),* } battle { $($battle:ident $battle_name:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule { $($ants,)* $($battle,)* }

        impl Rule {
            pub const OF_ANTS: &[Self] = &[$(Self::$ants),*];
            pub const OF_BATTLE: &[Self] = &[$(Self::$battle),*];

            fn name(self) -> &'static str {
                match self { $(Self::$ants => $ants_name,)* $(Self::$battle => $battle_name,)* }
            }
        }
    };
}

rules! {
    ants {
        Recruit "recruit", Invasion "invasion", Fight "fight", LastStrike "last-strike", Reward "reward",
        Healing "healing", Winning "winning", Losing "losing", Blast "blast", Armor "armor",
        AnyKill "any-kill", Reflection "reflection", Raising "raising", Bonus "bonus", Theft "theft",
        Digits "digits"
    }
    battle {
        March "march", Adjacent "adjacent", Edge "edge", Order "order", Attack "attack", Charge "charge",
        Simultaneous "simultaneous", InOrder "in-order", Removal "removal", Victory "victory", Draw "draw",
        Ceasefire "ceasefire", Dice "dice"
    }
}

impl Topic {
    pub fn name(self, rules: &Rulebook) -> &str {
        match self {
            Self::Ant(kind) => &rules.ants()[kind].name,
            Self::Zombie(kind) => &rules.ants()[kind].name,
            Self::Trait(weakness) => weakness.name(),
            Self::Unit(side) => &rules.orcs()[side].name,
            Self::Rule(rule) => rule.name(),
        }
    }

    pub fn is_of_battle(self) -> bool {
        match self {
            Self::Ant(_) | Self::Zombie(_) | Self::Trait(_) => false,
            Self::Unit(_) => true,
            Self::Rule(rule) => Rule::OF_BATTLE.contains(&rule),
        }
    }

    /// Those of its own game: the ones in force, or else the classic ones.
    pub fn rules(self, in_force: &Rulebook) -> Rulebook {
        if self.is_of_battle() {
            Rulebook::Orcs(in_force.orcs().clone())
        } else {
            Rulebook::Ants(in_force.ants().clone())
        }
    }

    /// What an explanation must cite to show the topic at work. `None` if any step will do.
    pub fn evidence(self, rules: &ants::Rules) -> Option<Topic> {
        Some(match self {
            Topic::Ant(kind) => match rules[kind].ability {
                AntAbility::Blast { .. } => Rule::Blast.into(),
                AntAbility::Bane { against, .. } => Topic::Trait(against),
                AntAbility::Harvest { .. } => Rule::Bonus.into(),
                _ => self,
            },
            Topic::Zombie(kind) => match rules[kind].ability {
                ZombieAbility::Plain => return None,
                ZombieAbility::Armor => Rule::Armor.into(),
                _ => self,
            },
            Topic::Unit(_) => Rule::March.into(),
            Topic::Trait(_) | Topic::Rule(_) => self,
        })
    }
}

impl From<Rule> for Topic {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}
