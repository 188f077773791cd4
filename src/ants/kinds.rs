//! The tables of ants and zombies. The rules, the shop and the manual all read from here.

use serde::Serialize;

/// A kind of ant.
///
/// ```
/// use skirmish::ants::AntKind;
///
/// assert_eq!((AntKind::Fire.name(), AntKind::Fire.cost()), ("fire", 15));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum AntKind {
    Army,
    Bullet,
    Carpenter,
    Citronella,
    Fire,
    Leafcutter,
    Pharaoh,
    Sugar,
    Thief,
    Weaver,
}

/// A kind of zombie.
///
/// ```
/// use skirmish::ants::ZombieKind;
///
/// assert_eq!((ZombieKind::Giant.letter(), ZombieKind::Giant.life()), ('G', 40));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ZombieKind {
    Armored,
    Giant,
    Infected,
    Radioactive,
    Standard,
    Voodoo,
    Ninja,
    Scientist,
}

/// A weakness of some zombies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Trait {
    /// Fire ants hit it harder.
    Flammable,
    /// Pharaoh ants hit it harder.
    Gigantic,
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

/// Kind, name, cost, life, attack, ability.
struct AntRow(AntKind, &'static str, u32, u8, u32, AntAbility);

/// Kind, name, letter, life, reward, attack, traits, ability.
struct ZombieRow(ZombieKind, &'static str, char, u8, u32, u32, &'static [Trait], ZombieAbility);

#[rustfmt::skip]
const ANTS: &[AntRow] = {
    use {AntAbility::*, AntKind::*, Trait::*};
    &[
        AntRow(Army,       "army",       35, 30, 10, Muster { each: 5 }),
        AntRow(Bullet,     "bullet",     10,  1, 25, Plain),
        AntRow(Carpenter,  "carpenter",  10, 10, 10, Plain),
        AntRow(Citronella, "citronella", 25, 20, 10, Blast { damage: 2 }),
        AntRow(Fire,       "fire",       15, 20, 10, Bane { against: Flammable, extra: 10 }),
        AntRow(Leafcutter, "leafcutter", 20, 10, 10, CutDown),
        AntRow(Pharaoh,    "pharaoh",    15, 10, 10, Bane { against: Gigantic, extra: 20 }),
        AntRow(Sugar,      "sugar",      20, 20, 10, Harvest { food: 5 }),
        AntRow(Thief,      "thief",      15, 25,  0, Reflect),
        AntRow(Weaver,     "weaver",     20, 10, 15, Reach),
    ]
};

#[rustfmt::skip]
const ZOMBIES: &[ZombieRow] = {
    use {Trait::*, ZombieAbility::*, ZombieKind::*};
    &[
        ZombieRow(Armored,     "armored",     'A', 20, 15, 10, &[],                    Armor),
        ZombieRow(Giant,       "giant",       'G', 40, 20, 35, &[Gigantic],            Plain),
        ZombieRow(Infected,    "infected",    'I', 20, 15, 25, &[Flammable],           Plain),
        ZombieRow(Radioactive, "radioactive", 'R', 70, 25,  5, &[Gigantic, Flammable], Splash { damage: 5 }),
        ZombieRow(Standard,    "standard",    'Z', 10, 10, 10, &[],                    Plain),
        ZombieRow(Voodoo,      "voodoo",      'V', 15, 15, 10, &[],                    Raise { zombie: Standard }),
        ZombieRow(Ninja,       "ninja",       'N', 10,  5, 15, &[],                    Steal { food: 5 }),
        ZombieRow(Scientist,   "scientist",   'S',  5,  5,  5, &[],                    Plain),
    ]
};

impl AntKind {
    /// Every kind, in the order of the shop.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ANTS.iter().map(|row| row.0)
    }

    /// The word that `recruit` takes.
    pub fn name(self) -> &'static str {
        ANTS[self as usize].1
    }

    /// Its price in food.
    pub fn cost(self) -> u32 {
        ANTS[self as usize].2
    }

    /// Its life when unhurt.
    pub fn life(self) -> u32 {
        ANTS[self as usize].3.into()
    }

    /// The damage of its attack, before any boost.
    pub fn attack(self) -> u32 {
        ANTS[self as usize].4
    }

    pub(crate) fn ability(self) -> AntAbility {
        ANTS[self as usize].5
    }
}

impl ZombieKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ZOMBIES.iter().map(|row| row.0)
    }

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        ZOMBIES[self as usize].1
    }

    /// Its letter in a horde.
    pub fn letter(self) -> char {
        ZOMBIES[self as usize].2
    }

    /// Its life when unhurt.
    pub fn life(self) -> u32 {
        ZOMBIES[self as usize].3.into()
    }

    /// The food that its death pays.
    pub fn reward(self) -> u32 {
        ZOMBIES[self as usize].4
    }

    /// The damage of its attack.
    pub fn attack(self) -> u32 {
        ZOMBIES[self as usize].5
    }

    /// Its weaknesses.
    pub fn traits(self) -> &'static [Trait] {
        ZOMBIES[self as usize].6
    }

    pub(crate) fn ability(self) -> ZombieAbility {
        ZOMBIES[self as usize].7
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }
}

impl Trait {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Flammable => "flammable",
            Self::Gigantic => "gigantic",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_stands_at_its_kind_and_bears_its_json_name() {
        for (index, kind) in AntKind::all().enumerate() {
            assert_eq!(kind as usize, index);
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
        }
        for (index, kind) in ZombieKind::all().enumerate() {
            assert_eq!(kind as usize, index);
            assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
        }
    }
}
