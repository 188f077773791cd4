//! The numbers and abilities that one game is played by.

use std::ops::Index;

use super::{AntKind, Trait, ZombieKind};

/// A thief sends back an attack divided by this, rounded down.
pub(crate) const REFLECTION_DIVISOR: u32 = 2;

/// Every number is from 1 to [`crate::text::limits::STAT`], but for a reward and a reflecting ant's attack,
/// which may be 0. Names and letters all differ, and some ant is sold. `pack/` sees to all that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub title: String,
    /// By slot.
    pub(super) ants: Vec<AntStats>,
    pub(super) zombies: Vec<ZombieStats>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AntStats {
    pub name: String,
    pub cost: u32,
    pub life: u32,
    pub attack: u32,
    pub ability: AntAbility,
    pub is_sold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ZombieStats {
    pub name: String,
    pub letter: char,
    pub life: u32,
    pub reward: u32,
    pub attack: u32,
    pub traits: Vec<Trait>,
    pub ability: ZombieAbility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AntAbility {
    Plain,
    /// Hits harder by `each` for every ant with this ability recruited in the game.
    Muster {
        each: u32,
    },
    /// Its death hurts everyone else.
    Blast {
        damage: u32,
    },
    /// Adds `extra` against zombies with this trait.
    Bane {
        against: Trait,
        extra: u32,
    },
    /// A zombie that it kills makes no attack.
    CutDown,
    /// A kill of its own brings food.
    Harvest {
        food: u32,
    },
    /// Makes no attack, but sends back half of each attack on it.
    Reflect,
    /// Attacks the second zombie, not the first.
    Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ZombieAbility {
    Plain,
    /// Ignores the first damage that it takes.
    Armor,
    /// Each attack also hurts the zombie behind it.
    Splash {
        damage: u32,
    },
    /// Killing the front ant adds this zombie to the horde.
    Raise {
        zombie: ZombieKind,
    },
    /// Each attack also takes food.
    Steal {
        food: u32,
    },
}

impl Rules {
    /// A pack may give an attack to an ant that reflects, but it is never used.
    pub fn attack_made(&self, kind: AntKind) -> u32 {
        if self[kind].ability == AntAbility::Reflect { 0 } else { self[kind].attack }
    }

    /// Whether it counts as an army ant.
    pub fn musters(&self, kind: AntKind) -> bool {
        matches!(self[kind].ability, AntAbility::Muster { .. })
    }

    /// The ants that are sold, in the order of the shop.
    pub fn ants(&self) -> impl Iterator<Item = AntKind> + Clone {
        self.known_ants().filter(|&kind| self[kind].is_sold)
    }

    /// Those, and the ones that a pack does without.
    pub fn known_ants(&self) -> impl Iterator<Item = AntKind> + Clone + use<> {
        AntKind::SLOTS[..self.ants.len()].iter().copied()
    }

    pub fn zombies(&self) -> impl Iterator<Item = ZombieKind> + Clone + use<> {
        ZombieKind::SLOTS[..self.zombies.len()].iter().copied()
    }

    pub fn zombie_lettered(&self, letter: char) -> Option<ZombieKind> {
        self.zombies().find(|&kind| self[kind].letter == letter.to_ascii_uppercase())
    }

    /// The letter of the zombie that has this one under the classic rules. Any other mark stays.
    pub fn relettered(&self, mark: char) -> char {
        Self::classic().zombie_lettered(mark).map_or(mark, |kind| self[kind].letter)
    }

    /// Changes a kind, or fills the first empty slot.
    pub fn set_ant(&mut self, kind: AntKind, row: AntStats) {
        set(&mut self.ants, kind as usize, row);
    }

    pub fn set_zombie(&mut self, kind: ZombieKind, row: ZombieStats) {
        set(&mut self.zombies, kind as usize, row);
    }
}

fn set<Row>(rows: &mut Vec<Row>, slot: usize, row: Row) {
    if slot == rows.len() { rows.push(row) } else { rows[slot] = row }
}

impl Index<AntKind> for Rules {
    type Output = AntStats;

    fn index(&self, kind: AntKind) -> &AntStats {
        &self.ants[kind as usize]
    }
}

impl Index<ZombieKind> for Rules {
    type Output = ZombieStats;

    fn index(&self, kind: ZombieKind) -> &ZombieStats {
        &self.zombies[kind as usize]
    }
}
