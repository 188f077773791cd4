//! The parts of the rules that can be misread.

use super::snapshot::Snapshot;
use crate::game::ants::{AntAbility, AntKind, Rules, ZombieAbility, ZombieKind};

/// An ability, or a rule that holds for every kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Muster,
    Blast,
    CutDown,
    Harvest,
    Reflect,
    Reach,
    Armor,
    Splash,
    Raise,
    Steal,
    LastStrike,
    Fight,
    Rewards,
    Recruiting,
    Hordes,
    Healing,
    Surviving,
    Winning,
    Losing,
}

impl Subject {
    /// The foremost ant in the snapshot that has this ability, or else the first in the rules.
    pub fn ant(self, rules: &Rules, snapshot: &Snapshot) -> Option<AntKind> {
        let mut kinds = snapshot.colony.iter().map(|ant| ant.kind).chain(rules.ants());
        kinds.find(|&kind| Self::of_ant(rules[kind].ability) == Some(self))
    }

    pub fn zombie(self, rules: &Rules, snapshot: &Snapshot) -> Option<ZombieKind> {
        let mut kinds = snapshot.horde.iter().map(|zombie| zombie.kind).chain(rules.zombies());
        kinds.find(|&kind| Self::of_zombie(rules[kind].ability) == Some(self))
    }

    fn of_ant(ability: AntAbility) -> Option<Self> {
        match ability {
            AntAbility::Muster { .. } => Some(Self::Muster),
            AntAbility::Blast { .. } => Some(Self::Blast),
            AntAbility::CutDown => Some(Self::CutDown),
            AntAbility::Harvest { .. } => Some(Self::Harvest),
            AntAbility::Reflect => Some(Self::Reflect),
            AntAbility::Reach => Some(Self::Reach),
            AntAbility::Plain | AntAbility::Bane { .. } => None,
        }
    }

    fn of_zombie(ability: ZombieAbility) -> Option<Self> {
        match ability {
            ZombieAbility::Armor => Some(Self::Armor),
            ZombieAbility::Splash { .. } => Some(Self::Splash),
            ZombieAbility::Raise { .. } => Some(Self::Raise),
            ZombieAbility::Steal { .. } => Some(Self::Steal),
            ZombieAbility::Plain => None,
        }
    }
}
