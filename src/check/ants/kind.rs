//! A kind of either side.

use crate::game::ants::{AntAbility, AntKind, Rules, ZombieAbility, ZombieKind};
use crate::teach::Topic;
use crate::teach::misreading::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ant(AntKind),
    Zombie(ZombieKind),
}

impl Kind {
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.ants().map(Self::Ant).chain(rules.zombies().map(Self::Zombie))
    }

    /// The first ant and the first zombie.
    pub fn at_the_fronts(snapshot: &Snapshot) -> impl Iterator<Item = Self> {
        let ant = snapshot.colony.first().map(|ant| Self::Ant(ant.kind));
        ant.into_iter().chain(snapshot.horde.first().map(|zombie| Self::Zombie(zombie.kind)))
    }

    pub fn is_in(self, snapshot: &Snapshot) -> bool {
        match self {
            Self::Ant(kind) => snapshot.colony.iter().any(|ant| ant.kind == kind),
            Self::Zombie(kind) => snapshot.horde.iter().any(|zombie| zombie.kind == kind),
        }
    }

    pub fn is_of_the_side_of(self, other: Self) -> bool {
        matches!((self, other), (Self::Ant(_), Self::Ant(_)) | (Self::Zombie(_), Self::Zombie(_)))
    }

    /// Whether it has no ability.
    pub fn is_plain(self, rules: &Rules) -> bool {
        match self {
            Self::Ant(kind) => rules[kind].ability == AntAbility::Plain,
            Self::Zombie(kind) => rules[kind].ability == ZombieAbility::Plain,
        }
    }

    pub fn life(self, rules: &Rules) -> u32 {
        match self {
            Self::Ant(kind) => rules[kind].life,
            Self::Zombie(kind) => rules[kind].life,
        }
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::Ant(kind) => Topic::Ant(kind),
            Self::Zombie(kind) => Topic::Zombie(kind),
        }
    }

    /// `army ant`, `giant zombie`.
    pub fn noun(self, rules: &Rules) -> String {
        format!("{} {}", self.name(rules), if matches!(self, Self::Ant(_)) { "ant" } else { "zombie" })
    }

    pub fn name(self, rules: &Rules) -> &str {
        match self {
            Self::Ant(kind) => &rules[kind].name,
            Self::Zombie(kind) => &rules[kind].name,
        }
    }
}
