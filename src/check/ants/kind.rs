//! A kind of either side.

use crate::game::ants::{AntKind, Rules, ZombieKind};
use crate::teach::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ant(AntKind),
    Zombie(ZombieKind),
}

impl Kind {
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.ants().map(Self::Ant).chain(rules.zombies().map(Self::Zombie))
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::Ant(kind) => Topic::Ant(kind),
            Self::Zombie(kind) => Topic::Zombie(kind),
        }
    }

    pub fn name(self, rules: &Rules) -> &str {
        match self {
            Self::Ant(kind) => &rules[kind].name,
            Self::Zombie(kind) => &rules[kind].name,
        }
    }
}
