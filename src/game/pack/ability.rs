//! Abilities as a pack writes them: `blast 2`, `bane flammable 10`.

use super::key::{choose, faulty};
use crate::game::ants::{AntAbility, Rules, Trait, ZombieAbility, ZombieKind};
use crate::text::error::{Error, Result};
use crate::text::instead_of;
use crate::text::limits;

/// How each is written, and what it means.
pub(super) type Forms = &'static [(&'static str, &'static str)];

pub(super) const OF_ANTS: Forms = &[
    ("none", "no ability"),
    ("muster N", "N more damage for each such ant ever recruited"),
    ("blast N", "when it dies, N damage to every ant and zombie"),
    ("bane TRAIT N", "N more damage to a flammable or a gigantic zombie"),
    ("cut down", "a zombie that it kills does not attack"),
    ("harvest N", "N extra food for each zombie that it kills"),
    ("reflect", "does not attack, but sends half of each attack back"),
    ("reach", "attacks the second zombie"),
];
pub(super) const OF_ZOMBIES: Forms = &[
    ("none", "no ability"),
    ("armor", "takes no damage from the first hit"),
    ("splash N", "each attack also does N damage to the zombie behind it"),
    ("raise KIND", "adds such a zombie when it kills an ant"),
    ("steal N", "each attack steals N food"),
];

pub(super) fn of_ant(text: &str) -> Result<AntAbility> {
    Ok(match text.split(' ').collect::<Vec<_>>()[..] {
        ["none"] => AntAbility::Plain,
        ["muster", each] => AntAbility::Muster { each: amount(each)? },
        ["blast", damage] => AntAbility::Blast { damage: amount(damage)? },
        ["bane", against, extra] => AntAbility::Bane { against: weakness(against)?, extra: amount(extra)? },
        ["cut", "down"] => AntAbility::CutDown,
        ["harvest", food] => AntAbility::Harvest { food: amount(food)? },
        ["reflect"] => AntAbility::Reflect,
        ["reach"] => AntAbility::Reach,
        _ => return Err(unknown(text, "an ant", OF_ANTS)),
    })
}

/// `names` are those of the zombies, by slot.
pub(super) fn of_zombie(text: &str, names: &[String]) -> Result<ZombieAbility> {
    let kinds = names.iter().map(String::as_str).zip(ZombieKind::SLOTS.iter().copied());
    Ok(match text.split(' ').collect::<Vec<_>>()[..] {
        ["none"] => ZombieAbility::Plain,
        ["armor" | "armour"] => ZombieAbility::Armor,
        ["splash", damage] => ZombieAbility::Splash { damage: amount(damage)? },
        ["raise", kind] => ZombieAbility::Raise { zombie: choose("a zombie", kind, kinds)? },
        ["steal", food] => ZombieAbility::Steal { food: amount(food)? },
        _ => return Err(unknown(text, "a zombie", OF_ZOMBIES)),
    })
}

pub(super) fn weakness(word: &str) -> Result<Trait> {
    choose("a trait", word, Trait::ALL.map(|weakness| (weakness.name(), weakness)))
}

fn amount(word: &str) -> Result<u32> {
    let amount = word.parse().ok().filter(|amount| (1..=limits::STAT).contains(amount));
    amount.ok_or_else(|| {
        faulty(format!("an ability's number must be from 1 to {}, not `{word}`", limits::STAT))
    })
}

fn unknown(text: &str, owner: &str, forms: Forms) -> Error {
    let first = |text: &'static str| text.split(' ').next().unwrap_or(text);
    let word = text.split(' ').next().unwrap_or(text);
    let advice = match forms.iter().find(|(form, _)| first(form) == word) {
        Some((form, _)) => format!("write it like this: `{form}`"),
        None => instead_of(word, forms.iter().map(|(form, _)| first(form))),
    };
    faulty(format!("`{text}` is not an ability of {owner}")).advise(advice)
}

pub fn ant_ability_text(ability: AntAbility) -> String {
    match ability {
        AntAbility::Plain => "none".into(),
        AntAbility::Muster { each } => format!("muster {each}"),
        AntAbility::Blast { damage } => format!("blast {damage}"),
        AntAbility::Bane { against, extra } => format!("bane {} {extra}", against.name()),
        AntAbility::CutDown => "cut down".into(),
        AntAbility::Harvest { food } => format!("harvest {food}"),
        AntAbility::Reflect => "reflect".into(),
        AntAbility::Reach => "reach".into(),
    }
}

pub fn zombie_ability_text(rules: &Rules, ability: ZombieAbility) -> String {
    match ability {
        ZombieAbility::Plain => "none".into(),
        ZombieAbility::Armor => "armor".into(),
        ZombieAbility::Splash { damage } => format!("splash {damage}"),
        ZombieAbility::Raise { zombie } => format!("raise {}", rules[zombie].name),
        ZombieAbility::Steal { food } => format!("steal {food}"),
    }
}
