//! The state of a game under a reading.

use super::list::Misreading::{self, ArmorForgotten, ArmorTakesTwo};
use super::reading::Reading;
use super::stat::Stat;
use crate::game::ants::{AntKind, ZombieAbility, ZombieKind};

#[derive(Clone)]
pub(super) struct Battlefield<'a> {
    pub reading: &'a Reading,
    pub colony: Vec<Ant>,
    pub horde: Vec<Zombie>,
    pub food: i32,
    pub armies: i32,
    /// The rounds that have been survived.
    pub survived: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Ant {
    pub kind: AntKind,
    pub life: i32,
    /// The armies that had been recruited when it joined.
    pub armies: i32,
    /// Where it stood when the game was resumed.
    pub place: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Zombie {
    pub kind: ZombieKind,
    pub life: i32,
    /// The hits that it will ignore.
    pub armor: u32,
    pub slain_by_attack: bool,
    pub place: Option<usize>,
}

impl Battlefield<'_> {
    pub fn has(&self, misreading: Misreading) -> bool {
        self.reading.has(misreading)
    }

    pub fn number(&self, stat: Stat) -> i32 {
        self.reading.number(stat)
    }

    pub fn is_decided(&self) -> bool {
        self.colony.is_empty() || self.horde.is_empty()
    }

    pub fn new_zombie(&self, kind: ZombieKind) -> Zombie {
        let is_armored =
            self.reading.rules[kind].ability == ZombieAbility::Armor && !self.has(ArmorForgotten);
        let armor = if !is_armored {
            0
        } else if self.has(ArmorTakesTwo) {
            2
        } else {
            1
        };
        Zombie { kind, life: self.number(Stat::ZombieLife(kind)), armor, slain_by_attack: false, place: None }
    }
}
