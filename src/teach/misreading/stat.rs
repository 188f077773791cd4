//! Every number in the rules, as something that can be wrong.

use crate::game::ants::{AntAbility, AntKind, REFLECTION_DIVISOR, Rules, ZombieAbility, ZombieKind};
use crate::text::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stat {
    Food,
    FirstRound,
    Rounds,
    Cost(AntKind),
    AntLife(AntKind),
    AntAttack(AntKind),
    /// The number in its ability. For a bane that is the whole attack, as the assignment gives it.
    AntPower(AntKind),
    ZombieLife(ZombieKind),
    ZombieAttack(ZombieKind),
    Reward(ZombieKind),
    ZombiePower(ZombieKind),
}

impl Stat {
    pub fn of_ant(kind: AntKind) -> [Self; 4] {
        [Self::Cost(kind), Self::AntLife(kind), Self::AntAttack(kind), Self::AntPower(kind)]
    }

    pub fn of_zombie(kind: ZombieKind) -> [Self; 4] {
        [Self::ZombieLife(kind), Self::ZombieAttack(kind), Self::Reward(kind), Self::ZombiePower(kind)]
    }

    pub fn ant(self) -> Option<AntKind> {
        match self {
            Self::Cost(kind) | Self::AntLife(kind) | Self::AntAttack(kind) | Self::AntPower(kind) => {
                Some(kind)
            }
            _ => None,
        }
    }

    pub fn zombie(self) -> Option<ZombieKind> {
        match self {
            Self::ZombieLife(kind)
            | Self::ZombieAttack(kind)
            | Self::Reward(kind)
            | Self::ZombiePower(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whether a game can be played with this value.
    pub fn can_be(self, value: i32) -> bool {
        match self {
            Self::ZombiePower(_) => value.unsigned_abs() <= limits::STAT,
            Self::Rounds => value > 0,
            _ => value >= 0,
        }
    }

    /// Writes a value into the rules, where they have a place for it.
    pub fn set(self, rules: &mut Rules, value: u32) {
        if let Some(kind) = self.ant() {
            let mut row = rules[kind].clone();
            match (self, &mut row.ability) {
                (Self::Cost(_), _) => row.cost = value,
                (Self::AntLife(_), _) => row.life = value,
                (Self::AntAttack(_), _) => row.attack = value,
                (_, AntAbility::Bane { extra, .. }) if value > row.attack => *extra = value - row.attack,
                (_, AntAbility::Muster { each: power } | AntAbility::Blast { damage: power }) => {
                    *power = value
                }
                (_, AntAbility::Harvest { food }) => *food = value,
                _ => {}
            }
            rules.set_ant(kind, row);
        } else if let Some(kind) = self.zombie() {
            let mut row = rules[kind].clone();
            match (self, &mut row.ability) {
                (Self::ZombieLife(_), _) => row.life = value,
                (Self::ZombieAttack(_), _) => row.attack = value,
                (Self::Reward(_), _) => row.reward = value,
                (_, ZombieAbility::Splash { damage: power } | ZombieAbility::Steal { food: power }) => {
                    *power = value
                }
                _ => {}
            }
            rules.set_zombie(kind, row);
        }
    }

    pub fn name(self, rules: &Rules) -> String {
        let part = match self {
            Self::Food => "the food at the start",
            Self::FirstRound => "the number of the first round",
            Self::Rounds => "the number of rounds",
            Self::Cost(_) => "cost",
            Self::AntLife(_) | Self::ZombieLife(_) => "life",
            Self::AntAttack(_) | Self::ZombieAttack(_) => "attack",
            Self::Reward(_) => "reward",
            Self::AntPower(kind) => match rules[kind].ability {
                AntAbility::Muster { .. } => "bonus for each one recruited",
                AntAbility::Blast { .. } => "blast",
                AntAbility::Bane { against, .. } => &format!("attack on a {} zombie", against.name()),
                AntAbility::Reflect => "divisor for what it reflects",
                _ => "bonus",
            },
            Self::ZombiePower(kind) => match rules[kind].ability {
                ZombieAbility::Splash { .. } => "damage to the one behind it",
                ZombieAbility::Raise { .. } => "number of new zombies",
                _ => "theft",
            },
        };
        match (self.ant(), self.zombie()) {
            (Some(kind), _) => format!("the {} ant's {part}", rules[kind].name),
            (_, Some(kind)) => format!("the {} zombie's {part}", rules[kind].name),
            _ => part.to_owned(),
        }
    }
}

pub(super) fn ant_power(rules: &Rules, kind: AntKind) -> u32 {
    match rules[kind].ability {
        AntAbility::Muster { each } => each,
        AntAbility::Blast { damage } => damage,
        AntAbility::Bane { extra, .. } => rules[kind].attack + extra,
        AntAbility::Harvest { food } => food,
        AntAbility::Reflect => REFLECTION_DIVISOR,
        AntAbility::Plain | AntAbility::CutDown | AntAbility::Reach => 0,
    }
}

pub(super) fn zombie_power(rules: &Rules, kind: ZombieKind) -> u32 {
    match rules[kind].ability {
        ZombieAbility::Splash { damage } => damage,
        ZombieAbility::Steal { food } => food,
        ZombieAbility::Raise { .. } => 1,
        ZombieAbility::Plain | ZombieAbility::Armor => 0,
    }
}
