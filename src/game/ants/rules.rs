//! The numbers and abilities that one game is played by.

use std::ops::Index;

use super::{AntKind, Trait, ZombieKind};

/// A thief sends back an attack divided by this, rounded down.
pub(crate) const REFLECTION_DIVISOR: u32 = 2;

/// The names and numbers of one ants game. Index it by a kind.
///
/// Every number is from 1 to 250, but a reward and the attack of an ant that reflects may be 0.
/// Names and letters all differ, and some ant is sold.
///
/// ```
/// use skirmish::{Session, State};
///
/// let mut session = Session::new();
/// session.run("new ants pack '{game = \"ants\", ants.bee = {cost = 7, life = 9, attack = 3}}'; recruit bee")?;
/// let State::Ants(game) = session.state() else { unreachable!() };
/// let bee = &game.rules()[game.colony().next().unwrap().kind()];
/// assert_eq!((bee.name.as_str(), bee.cost), ("bee", 7));
/// # Ok::<(), skirmish::Error>(())
/// ```
///
/// # Panics
///
/// Indexing panics on a kind that another game's pack has added, and that these rules lack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The name of the game, or of its pack.
    pub title: String,
    /// By slot.
    pub(super) ants: Vec<AntStats>,
    pub(super) zombies: Vec<ZombieStats>,
}

/// One kind of ant, under some [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AntStats {
    /// Its name in commands and JSON.
    pub name: String,
    /// Its price in food.
    pub cost: u32,
    /// Its life when unhurt.
    pub life: u32,
    /// As the pack gives it, even to an ant that reflects. See [`Self::attack`].
    pub(crate) attack: u32,
    pub(crate) ability: AntAbility,
    /// Whether it can be recruited.
    pub is_sold: bool,
}

/// One kind of zombie, under some [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ZombieStats {
    /// Its name in commands and JSON.
    pub name: String,
    /// Its letter in a horde.
    pub letter: char,
    /// Its life when unhurt.
    pub life: u32,
    /// The food that its death pays.
    pub reward: u32,
    /// The damage of its attack.
    pub attack: u32,
    /// Its weaknesses.
    pub traits: Vec<Trait>,
    pub(crate) ability: ZombieAbility,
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

impl AntStats {
    /// The damage of its attack, before any boost. An ant that reflects makes none, so this is 0.
    pub fn attack(&self) -> u32 {
        if self.ability == AntAbility::Reflect { 0 } else { self.attack }
    }
}

impl Rules {
    /// Whether it counts as an army ant.
    pub(crate) fn musters(&self, kind: AntKind) -> bool {
        matches!(self[kind].ability, AntAbility::Muster { .. })
    }

    /// The ants that are sold, in the order of the shop.
    pub fn ants(&self) -> impl Iterator<Item = AntKind> + Clone {
        self.known_ants().filter(|&kind| self[kind].is_sold)
    }

    /// Those, and the ones that a pack does without.
    pub(crate) fn known_ants(&self) -> impl Iterator<Item = AntKind> + Clone + use<> {
        AntKind::SLOTS[..self.ants.len()].iter().copied()
    }

    /// Every kind of zombie.
    pub fn zombies(&self) -> impl Iterator<Item = ZombieKind> + Clone + use<> {
        ZombieKind::SLOTS[..self.zombies.len()].iter().copied()
    }

    pub(crate) fn zombie_lettered(&self, letter: char) -> Option<ZombieKind> {
        self.zombies().find(|&kind| self[kind].letter == letter.to_ascii_uppercase())
    }

    /// Changes a kind, or fills the first empty slot.
    pub(crate) fn set_ant(&mut self, kind: AntKind, row: AntStats) {
        set(&mut self.ants, kind as usize, row);
    }

    pub(crate) fn set_zombie(&mut self, kind: ZombieKind, row: ZombieStats) {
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
