//! The tables of an ants pack.

use super::ability;
use super::entry::{Entry, Table, check_name, faulty};
use crate::game::ants::{
    AntAbility, AntKind, AntStats, Horde, Illegal, Rules, Trait, ZombieAbility, ZombieKind, ZombieStats,
};
use crate::text::error::Result;
use crate::text::limits;
use crate::text::{did_you_mean, nearest};

pub const KEYS: &[&str] = &["game", "title", "food", "hordes", "without", "ants", "zombies"];
const RESERVED: &[&str] = &["ant", "ants", "zombie", "zombies", "none", "both", "neither", "and", "topics"];

pub fn rules(pack: &Table) -> Result<Rules> {
    let mut rules = Rules::clone(Rules::classic());
    let entries = |key| pack.get(key).map_or(Ok(Vec::new()), Entry::entries);
    let (ants, zombies) = (entries("ants")?, entries("zombies")?);

    // All names are known first, since a zombie may raise one that is described further down.
    let mut ant_names: Vec<String> = rules.ants().map(|kind| rules[kind].name.clone()).collect();
    let mut zombie_names: Vec<String> = rules.zombies().map(|kind| rules[kind].name.clone()).collect();
    let ant_slots = slots(&ants, &mut ant_names, &zombie_names, AntKind::SLOTS)?;
    let zombie_slots = slots(&zombies, &mut zombie_names, &ant_names, ZombieKind::SLOTS)?;

    for (entry, kind) in ants.iter().zip(ant_slots) {
        let known = rules.known_ants().find(|&known| known == kind).map(|kind| rules[kind].clone());
        rules.set_ant(kind, ant(entry, known)?);
    }
    for (entry, &kind) in zombies.iter().zip(&zombie_slots) {
        let known = rules.zombies().find(|&known| known == kind).map(|kind| rules[kind].clone());
        rules.set_zombie(kind, zombie(entry, known, &zombie_names)?);
    }
    // Only now, so that two kinds can swap their letters.
    for (entry, &kind) in zombies.iter().zip(&zombie_slots) {
        check_letter(&rules, entry, kind)?;
    }
    pack.get("without").map_or(Ok(()), |without| leave_out(&mut rules, without))?;
    Ok(rules)
}

pub fn hordes(entry: &Entry, rules: &Rules) -> Result<Vec<Horde>> {
    let items = entry.items();
    if !(1..=limits::ROUNDS).contains(&items.len()) {
        return Err(entry.blame(faulty(Illegal::Rounds.to_string())));
    }
    items.iter().map(|item| Horde::parse(&item.text()?, rules).map_err(|error| item.blame(error))).collect()
}

/// The slot of each entry. A name that is new is added to `names`, and gets the next one.
fn slots<Kind: Copy>(
    entries: &[Entry],
    names: &mut Vec<String>,
    taken: &[String],
    slots: &[Kind],
) -> Result<Vec<Kind>> {
    let room = slots.len() - names.len();
    let mut slot = |entry: &Entry| {
        check_name(&entry.key, RESERVED)?;
        if taken.contains(&entry.key) {
            return Err(faulty(format!("`{}` cannot be both an ant and a zombie", entry.key)));
        }
        let place = names.iter().position(|name| *name == entry.key).unwrap_or(names.len());
        names.extend((place == names.len()).then(|| entry.key.clone()));
        slots
            .get(place)
            .copied()
            .ok_or_else(|| faulty(format!("a pack adds at most {room} ants and {room} zombies")))
    };
    entries.iter().map(|entry| slot(entry).map_err(|error| entry.blame_key(error))).collect()
}

/// A new kind has no numbers to fall back on. `classic` are the names that it may be a slip for.
fn check_whole<'a>(
    entry: &Entry,
    table: &Table,
    needed: &[&str],
    classic: impl Iterator<Item = &'a str>,
) -> Result<()> {
    let lacking: Vec<String> =
        needed.iter().filter(|key| table.get(key).is_none()).map(|key| format!("`{key}`")).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let error = faulty(format!("the new kind `{}` lacks {}", entry.key, lacking.join(", ")));
    let advice =
        nearest(&entry.key, classic).map_or("a new kind needs every number".to_owned(), did_you_mean);
    Err(entry.blame_key(error.advise(advice)))
}

fn ant(entry: &Entry, known: Option<AntStats>) -> Result<AntStats> {
    let table = entry.table(&["cost", "life", "attack", "ability"])?;
    let is_new = known.is_none();
    let blank = AntStats {
        name: entry.key.clone(),
        cost: 0,
        life: 0,
        attack: 0,
        ability: AntAbility::Plain,
        is_sold: true,
    };
    let mut row = known.unwrap_or(blank);
    table.update("ability", &mut row.ability, |given| {
        ability::of_ant(&given.words()?).map_err(|error| given.blame(error))
    })?;
    let attacks = row.ability != AntAbility::Reflect;
    table.update("cost", &mut row.cost, Entry::stat)?;
    table.update("life", &mut row.life, Entry::stat)?;
    table.update("attack", &mut row.attack, |given| given.number(attacks.into()..=limits::STAT))?;
    if is_new {
        let needed: &[_] = if attacks { &["cost", "life", "attack"] } else { &["cost", "life"] };
        check_whole(entry, &table, needed, AntKind::all().map(|kind| &*Rules::classic()[kind].name))?;
    }
    if attacks && row.attack == 0 {
        let error = faulty(format!("`{}` no longer reflects, so it needs an `attack`", entry.key));
        return Err(entry.blame_key(error.advise("with none, a fight could go on for ever")));
    }
    Ok(row)
}

fn zombie(entry: &Entry, known: Option<ZombieStats>, names: &[String]) -> Result<ZombieStats> {
    let table = entry.table(&["letter", "life", "reward", "attack", "traits", "ability"])?;
    if known.is_none() {
        check_whole(
            entry,
            &table,
            &["letter", "life", "reward", "attack"],
            ZombieKind::all().map(|kind| &*Rules::classic()[kind].name),
        )?;
    }
    let (name, ability) = (entry.key.clone(), ZombieAbility::Plain);
    let mut row = known.unwrap_or(ZombieStats {
        name,
        letter: ' ',
        life: 0,
        reward: 0,
        attack: 0,
        traits: Vec::new(),
        ability,
    });
    table.update("letter", &mut row.letter, Entry::letter)?;
    table.update("life", &mut row.life, Entry::stat)?;
    table.update("reward", &mut row.reward, |given| given.number(0..=limits::STAT))?;
    table.update("attack", &mut row.attack, Entry::stat)?;
    table.update("traits", &mut row.traits, traits)?;
    table.update("ability", &mut row.ability, |given| {
        ability::of_zombie(&given.words()?, names).map_err(|error| given.blame(error))
    })?;
    Ok(row)
}

fn traits(entry: &Entry) -> Result<Vec<Trait>> {
    let mut traits = Vec::new();
    for item in entry.items() {
        let weakness = ability::weakness(&item.words()?).map_err(|error| item.blame(error))?;
        traits.extend((!traits.contains(&weakness)).then_some(weakness));
    }
    Ok(traits)
}

fn check_letter(rules: &Rules, entry: &Entry, kind: ZombieKind) -> Result<()> {
    let letter = rules[kind].letter;
    let rival = rules.zombies().find(|&other| other != kind && rules[other].letter == letter);
    match (rival, entry.entries()?.iter().find(|given| given.key == "letter")) {
        (Some(rival), Some(given)) => {
            let error = faulty(format!("the {} zombie has the letter `{letter}` too", rules[rival].name));
            Err(given.blame(error.advise("each zombie needs a letter of its own")))
        }
        _ => Ok(()),
    }
}

fn leave_out(rules: &mut Rules, without: &Entry) -> Result<()> {
    for item in without.items() {
        let kind = item.one_of("an ant", rules.known_ants().map(|kind| (rules[kind].name.as_str(), kind)))?;
        rules.set_ant(kind, AntStats { is_sold: false, ..rules[kind].clone() });
    }
    if rules.ants().next().is_none() {
        return Err(without.blame(faulty("this leaves no ant to be sold")));
    }
    Ok(())
}
