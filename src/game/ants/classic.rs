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
    /// The rules of the original assignment.
    pub fn classic() -> &'static Arc<Self> {
        &CLASSIC
    }

    /// The letter of the zombie that has this one under the classic rules. Any other character stays.
    pub(crate) fn relettered(&self, character: char) -> char {
        Self::classic().zombie_lettered(character).map_or(character, |kind| self[kind].letter)
    }
}

impl AntKind {
    /// Every classic kind, in the order of the shop. [`Rules::ants`] gives those of a game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CLASSIC.known_ants()
    }
}

impl ZombieKind {
    /// Every classic kind. [`Rules::zombies`] gives those of a game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CLASSIC.zombies()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_stands_at_its_kind_and_bears_its_json_name() {
        for kind in AntKind::all() {
            assert_eq!(serde_json::to_value(kind).unwrap(), CLASSIC[kind].name);
        }
        for kind in ZombieKind::all() {
            assert_eq!(serde_json::to_value(kind).unwrap(), CLASSIC[kind].name);
        }
    }
}
