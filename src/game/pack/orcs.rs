//! The tables of a pack for the grid game.

use super::file::{ArmyTable, Given, List, PackFile};
use super::key::{Key, check_name, choose, faulty};
use crate::game::orcs::{Army, Damage, Rules, Strikes, Targets};
use crate::text::error::Result;
use crate::text::tidy::capitalised;

pub const KEYS: &[&str] = &["game", "title", "strikes", "targets", "ceasefire", "orcs", "dwarves", "marks"];
pub const STRIKES: [(&str, Strikes); 2] = [("at once", Strikes::AtOnce), ("in order", Strikes::InOrder)];
pub const TARGETS: [(&str, Targets); 2] = [("random", Targets::Random), ("first", Targets::First)];

/// The words that may stand where a side's name does, after `expect` and in the reply to `odds`.
const RESERVED: &[&str] = &[
    "food",
    "round",
    "score",
    "ants",
    "zombies",
    "turn",
    "phase",
    "won",
    "lost",
    "colony",
    "horde",
    "outcome",
    "at",
    "error",
    "none",
    "draw",
    "ceasefire",
    "battles",
    "topics",
];

pub fn rules(pack: &PackFile, top: &Key) -> Result<Rules> {
    let mut rules = Rules::clone(Rules::classic());
    if let Some(strikes) = &pack.strikes {
        rules.strikes =
            top.child("strikes").words(strikes, |word| choose("an order of attacks", word, STRIKES))?;
    }
    if let Some(targets) = &pack.targets {
        rules.targets =
            top.child("targets").words(targets, |word| choose("a way to pick targets", word, TARGETS))?;
    }
    if let Some(turns) = &pack.ceasefire {
        rules.ceasefire = Some(top.child("ceasefire").stat(turns)?);
    }
    if let Some(orcs) = &pack.orcs {
        change_army(&mut rules.orcs, orcs, &top.child("orcs"))?;
    }
    if let Some(dwarves) = &pack.dwarves {
        change_army(&mut rules.dwarves, dwarves, &top.child("dwarves"))?;
    }
    let last_changed = top.child(if pack.dwarves.is_some() { "dwarves" } else { "orcs" });
    check_apart(&rules.orcs, &rules.dwarves).map_err(|error| last_changed.blame_key(error))?;
    rules.title = format!("{} vs. {}", capitalised(&rules.orcs.plural), capitalised(&rules.dwarves.plural));
    Ok(rules)
}

fn change_army(army: &mut Army, given: &Given<ArmyTable>, key: &Key) -> Result<()> {
    let table = key.table(given)?;
    if let Some(name) = &table.name {
        let name = key.child("name").words(name, side_name)?;
        if name != army.name && table.plural.is_none() {
            army.plural = side_name(&format!("{name}s"))
                .map_err(|error| key.blame_key(error.advise("give it a `plural`")))?;
        }
        army.name = name;
    }
    if let Some(plural) = &table.plural {
        army.plural = key.child("plural").words(plural, side_name)?;
    }
    if let Some(letter) = &table.letter {
        army.letter = key.child("letter").letter(letter)?;
    }
    if let Some(life) = &table.life {
        army.life = key.child("life").stat(life)?;
    }
    if let Some(list) = &table.damage {
        army.damage = damage(list, &key.child("damage"))?;
    }
    Ok(())
}

fn side_name(name: &str) -> Result<String> {
    check_name(name, RESERVED)?;
    Ok(name.to_owned())
}

fn damage(list: &List<u32>, key: &Key) -> Result<Damage> {
    let numbers = key.items(list).into_iter().map(|(item, number)| item.stat(number));
    match numbers.collect::<Result<Vec<_>>>()?[..] {
        [always] => Ok(Damage { least: always, most: always }),
        [least, most] if least <= most => Ok(Damage { least, most }),
        _ => {
            Err(key
                .blame(faulty("`damage` must be one number, or the lowest and the highest, like `[1, 6]`")))
        }
    }
}

fn check_apart(orcs: &Army, dwarves: &Army) -> Result<()> {
    let words = |army: &Army| [army.name.clone(), army.plural.clone(), army.letter.to_string()];
    match words(orcs).iter().find(|word| words(dwarves).contains(word)) {
        Some(shared) => Err(faulty(format!("both sides are called `{shared}`"))
            .advise("each needs a `name`, a `plural` and a `letter` of its own")),
        None => Ok(()),
    }
}
