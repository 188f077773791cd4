//! The rules of the original assignment.

use std::sync::{Arc, LazyLock};

use super::{AntAbility, AntKind, AntStats, Rules, Trait, ZombieAbility, ZombieKind, ZombieStats};

#[rustfmt::skip]
static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    use {AntAbility::*, Trait::*, ZombieAbility::{Armor, Raise, Splash, Steal}, ZombieKind::Standard};
    let ant = |name: &str, cost, life, attack, ability| {
        AntStats { name: name.into(), cost, life, attack, ability, is_sold: true }
    };
    let ants = vec![
        ant("army",       35, 30, 10, Muster { each: 5 }),
        ant("bullet",     10,  1, 25, Plain),
        ant("carpenter",  10, 10, 10, Plain),
        ant("citronella", 25, 20, 10, Blast { damage: 2 }),
        ant("fire",       15, 20, 10, Bane { against: Flammable, extra: 10 }),
        ant("leafcutter", 20, 10, 10, CutDown),
        ant("pharaoh",    15, 10, 10, Bane { against: Gigantic, extra: 20 }),
        ant("sugar",      20, 20, 10, Harvest { food: 5 }),
        ant("thief",      15, 25,  0, Reflect),
        ant("weaver",     20, 10, 15, Reach),
    ];
    let zombie = |name: &str, letter, life, reward, attack, traits: &[Trait], ability| {
        ZombieStats { name: name.into(), letter, life, reward, attack, traits: traits.into(), ability }
    };
    let zombies = vec![
        zombie("armored",     'A', 20, 15, 10, &[],                    Armor),
        zombie("giant",       'G', 40, 20, 35, &[Gigantic],            ZombieAbility::Plain),
        zombie("infected",    'I', 20, 15, 25, &[Flammable],           ZombieAbility::Plain),
        zombie("radioactive", 'R', 70, 25,  5, &[Gigantic, Flammable], Splash { damage: 5 }),
        zombie("standard",    'Z', 10, 10, 10, &[],                    ZombieAbility::Plain),
        zombie("voodoo",      'V', 15, 15, 10, &[],                    Raise { zombie: Standard }),
        zombie("ninja",       'N', 10,  5, 15, &[],                    Steal { food: 5 }),
        zombie("scientist",   'S',  5,  5,  5, &[],                    ZombieAbility::Plain),
    ];
    Arc::new(Rules { title: "Ants Versus Zombies".into(), ants, zombies })
});

impl Rules {
    pub fn classic() -> &'static Arc<Self> {
        &CLASSIC
    }
}

impl AntKind {
    /// Every classic kind, in the order of the shop.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CLASSIC.known_ants()
    }

    /// The word that `recruit` takes.
    pub fn name(self) -> &'static str {
        self.classic().map_or("added", |row| &row.name)
    }

    /// Its price in food.
    pub fn cost(self) -> u32 {
        self.classic().map_or(0, |row| row.cost)
    }

    /// Its life when unhurt.
    pub fn life(self) -> u32 {
        self.classic().map_or(0, |row| row.life)
    }

    /// The damage of its attack, before any boost.
    pub fn attack(self) -> u32 {
        self.classic().map_or(0, |row| row.attack)
    }

    pub(crate) fn classic(self) -> Option<&'static AntStats> {
        CLASSIC.ants.get(self as usize)
    }
}

impl ZombieKind {
    /// Every classic kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CLASSIC.zombies()
    }

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        self.classic().map_or("added", |row| &row.name)
    }

    /// Its letter in a horde.
    pub fn letter(self) -> char {
        self.classic().map_or('?', |row| row.letter)
    }

    /// Its life when unhurt.
    pub fn life(self) -> u32 {
        self.classic().map_or(0, |row| row.life)
    }

    /// The food that its death pays.
    pub fn reward(self) -> u32 {
        self.classic().map_or(0, |row| row.reward)
    }

    /// The damage of its attack.
    pub fn attack(self) -> u32 {
        self.classic().map_or(0, |row| row.attack)
    }

    /// Its weaknesses.
    pub fn traits(self) -> &'static [Trait] {
        self.classic().map_or(&[], |row| &row.traits)
    }

    pub(crate) fn classic(self) -> Option<&'static ZombieStats> {
        CLASSIC.zombies.get(self as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_stands_at_its_kind_and_bears_its_json_name() {
        for kind in AntKind::all() {
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
        }
        for kind in ZombieKind::all() {
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
        }
    }
}
