//! Rules as a pack again: for a save, for a command, and for `show pack`.

use super::file::{AntTable, ArmyTable, Given, Kinds, List, Number, PackFile, Table, Text, ZombieTable};
use super::orcs::{STRIKES, TARGETS};
use super::toml_text::{entries, toml_text};
use super::{Rulebook, ant_ability_text, zombie_ability_text};
use crate::game::orcs::{Army, Damage};
use crate::game::{ants, orcs};

/// What differs from the classic rules, if anything does.
pub fn record(rules: &Rulebook) -> Option<PackFile> {
    if rules.is_classic() {
        return None;
    }
    let classic = every_key(&match rules {
        Rulebook::Ants(_) => Rulebook::Ants(ants::Rules::classic().clone()),
        Rulebook::Orcs(_) => Rulebook::Orcs(orcs::Rules::classic().clone()),
    });
    let mut pack = every_key(rules);
    pack.drop_same(&classic);
    drop_same_kinds(&mut pack.ants, &classic.ants);
    drop_same_kinds(&mut pack.zombies, &classic.zombies);
    drop_same_of_army(&mut pack.orcs, &classic.orcs);
    drop_same_of_army(&mut pack.dwarves, &classic.dwarves);
    // Without a title, the reader would make one up.
    Some(PackFile { game: text(rules.game()), title: text(rules.title()), ..pack })
}

/// What follows `pack` in a command that needs no file.
pub fn inline(rules: &Rulebook) -> String {
    let pack = record(rules).unwrap_or(PackFile { game: text(rules.game()), ..PackFile::default() });
    format!("'{}'", toml_text(&entries(&pack).into()))
}

fn drop_same_kinds<T: Table + PartialEq>(
    ours: &mut Option<Given<Kinds<T>>>,
    classic: &Option<Given<Kinds<T>>>,
) {
    let (Some(Given::Value(ours)), Some(Given::Value(classic))) = (ours, classic) else { return };
    ours.retain(|name, kind| classic.get(name) != Some(kind));
    for (name, kind) in ours {
        if let (Given::Value(kind), Some(Given::Value(classic))) = (kind, classic.get(name)) {
            kind.drop_same(classic);
        }
    }
}

fn drop_same_of_army(ours: &mut Option<Given<ArmyTable>>, classic: &Option<Given<ArmyTable>>) {
    let (Some(Given::Value(ours)), Some(Given::Value(classic))) = (ours, classic) else { return };
    let plural = ours.plural.clone();
    ours.drop_same(classic);
    // Without a plural, the reader would make one up from the new name.
    if ours.name.is_some() {
        ours.plural = plural;
    }
}

/// The pack that spells out all of these rules.
pub(super) fn every_key(rules: &Rulebook) -> PackFile {
    let pack = match rules {
        Rulebook::Ants(rules) => of_ants(rules),
        Rulebook::Orcs(rules) => of_orcs(rules),
    };
    PackFile { game: text(rules.game()), title: text(rules.title()), ..pack }
}

fn of_ants(rules: &ants::Rules) -> PackFile {
    let ants = rules.known_ants().map(|kind| &rules[kind]);
    let without = ants.clone().filter(|ant| !ant.is_sold).map(|ant| ant.name.clone());
    let ants = ants.map(|ant| {
        let table = AntTable {
            cost: number(ant.cost),
            life: number(ant.life),
            attack: number(ant.attack),
            ability: text(ant_ability_text(ant.ability)),
        };
        (ant.name.clone(), Given::Value(table))
    });
    let zombies = rules.zombies().map(|kind| &rules[kind]).map(|zombie| {
        let table = ZombieTable {
            letter: text(zombie.letter),
            life: number(zombie.life),
            reward: number(zombie.reward),
            attack: number(zombie.attack),
            traits: Some(zombie.traits.iter().map(|weakness| weakness.name().to_owned()).collect()),
            ability: text(zombie_ability_text(rules, zombie.ability)),
        };
        (zombie.name.clone(), Given::Value(table))
    });
    PackFile {
        without: Some(without.collect()),
        ants: Some(Given::Value(ants.collect())),
        zombies: Some(Given::Value(zombies.collect())),
        ..PackFile::default()
    }
}

fn of_orcs(rules: &orcs::Rules) -> PackFile {
    PackFile {
        strikes: word_for(rules.strikes, STRIKES),
        targets: word_for(rules.targets, TARGETS),
        ceasefire: rules.ceasefire.and_then(number),
        orcs: Some(Given::Value(of_army(&rules.orcs))),
        dwarves: Some(Given::Value(of_army(&rules.dwarves))),
        ..PackFile::default()
    }
}

fn of_army(army: &Army) -> ArmyTable {
    let Damage { least, most } = army.damage;
    ArmyTable {
        name: text(&army.name),
        plural: text(&army.plural),
        letter: text(army.letter),
        life: number(army.life),
        damage: Some(if least == most {
            List::One(Given::Value(most))
        } else {
            List::from_iter([least, most])
        }),
    }
}

fn word_for<T: PartialEq>(meaning: T, words: [(&str, T); 2]) -> Option<Text> {
    words.into_iter().find(|(_, other)| *other == meaning).and_then(|(word, _)| text(word))
}

fn text(text: impl Into<String>) -> Option<Text> {
    Some(Given::Value(text.into()))
}

fn number(number: u32) -> Option<Number> {
    Some(Given::Value(number))
}
