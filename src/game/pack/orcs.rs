//! The tables of a pack for the grid game.

use super::entry::{Entry, Table, check_name, faulty};
use crate::game::orcs::{Army, Damage, Rules, Strikes, Targets};
use crate::text::error::Result;
use crate::text::tidy::capitalised;

pub const KEYS: &[&str] = &["game", "title", "strikes", "targets", "ceasefire", "orcs", "dwarves"];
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

pub fn rules(pack: &Table) -> Result<Rules> {
    let mut rules = Rules::clone(Rules::classic());
    pack.update("strikes", &mut rules.strikes, |given| given.one_of("a way to strike", STRIKES))?;
    pack.update("targets", &mut rules.targets, |given| given.one_of("a way to pick targets", TARGETS))?;
    pack.update("ceasefire", &mut rules.ceasefire, |given| given.stat().map(Some))?;
    pack.update("orcs", &mut rules.orcs, |given| army(given, &Rules::classic().orcs))?;
    pack.update("dwarves", &mut rules.dwarves, |given| army(given, &Rules::classic().dwarves))?;
    if let Some(last) = pack.get("dwarves").or(pack.get("orcs")) {
        check_apart(&rules.orcs, &rules.dwarves).map_err(|error| last.blame_key(error))?;
    }
    rules.title = format!("{} vs. {}", capitalised(&rules.orcs.plural), capitalised(&rules.dwarves.plural));
    Ok(rules)
}

fn army(entry: &Entry, classic: &Army) -> Result<Army> {
    let (table, mut army) = (entry.table(&["name", "plural", "letter", "life", "damage"])?, classic.clone());
    table.update("name", &mut army.name, name)?;
    if army.name != classic.name && table.get("plural").is_none() {
        army.plural = format!("{}s", army.name);
        check_name(&army.plural, RESERVED)
            .map_err(|error| entry.blame_key(error.advise("give it a `plural`")))?;
    }
    table.update("plural", &mut army.plural, name)?;
    table.update("letter", &mut army.letter, Entry::letter)?;
    table.update("life", &mut army.life, Entry::stat)?;
    table.update("damage", &mut army.damage, damage)?;
    Ok(army)
}

fn name(entry: &Entry) -> Result<String> {
    let name = entry.words()?;
    check_name(&name, RESERVED).map_err(|error| entry.blame(error))?;
    Ok(name)
}

fn damage(entry: &Entry) -> Result<Damage> {
    match entry.items().iter().map(Entry::stat).collect::<Result<Vec<_>>>()?[..] {
        [always] => Ok(Damage { least: always, most: always }),
        [least, most] if least <= most => Ok(Damage { least, most }),
        _ => Err(entry.blame(faulty("`damage` is one number, or the least and then the most: `[1, 6]`"))),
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
