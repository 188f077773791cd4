//! The tables of an ants pack.

use super::ability;
use super::file::{AntTable, Given, Kinds, List, PackFile, ZombieTable};
use super::key::{Key, check_name, choose, faulty};
use crate::game::ants::{
    AntAbility, AntKind, AntStats, Horde, Illegal, Rules, Trait, ZombieAbility, ZombieKind, ZombieStats,
};
use crate::text::error::{Note, Result};
use crate::text::limits;
use crate::text::{did_you_mean, nearest};

pub const KEYS: &[&str] = &["game", "title", "food", "hordes", "without", "ants", "zombies", "marks"];
const RESERVED: &[&str] = &["ant", "ants", "zombie", "zombies", "none", "both", "neither", "and", "topics"];

/// The table of one kind, with the key that names it.
type KindTable<'a, Table> = (Key<'a>, &'a Given<Table>);

pub fn rules(pack: &PackFile, top: &Key) -> Result<Rules> {
    let mut rules = Rules::clone(Rules::classic());
    let ants = kind_tables(pack.ants.as_ref(), &top.child("ants"))?;
    let zombies = kind_tables(pack.zombies.as_ref(), &top.child("zombies"))?;

    // All names are known first, since a zombie may raise one that is described further down.
    let mut ant_names: Vec<String> = rules.ants().map(|kind| rules[kind].name.clone()).collect();
    let mut zombie_names: Vec<String> = rules.zombies().map(|kind| rules[kind].name.clone()).collect();
    let ant_slots = slots(&ants, &mut ant_names, &zombie_names, AntKind::SLOTS)?;
    let zombie_slots = slots(&zombies, &mut zombie_names, &ant_names, ZombieKind::SLOTS)?;

    for ((key, given), kind) in ants.iter().zip(ant_slots) {
        let known = rules.known_ants().find(|&known| known == kind).map(|kind| rules[kind].clone());
        rules.set_ant(kind, ant(key.table(given)?, key, known)?);
    }
    for ((key, given), &kind) in zombies.iter().zip(&zombie_slots) {
        let known = rules.zombies().find(|&known| known == kind).map(|kind| rules[kind].clone());
        rules.set_zombie(kind, zombie(key.table(given)?, key, known, &zombie_names)?);
    }
    // Only now, so that two kinds can swap their letters.
    for ((key, given), &kind) in zombies.iter().zip(&zombie_slots) {
        if key.table(given)?.letter.is_some() {
            check_letter(&rules, kind, &key.child("letter"))?;
        }
    }
    if let Some(without) = &pack.without {
        leave_out(&mut rules, without, &top.child("without"))?;
    }
    Ok(rules)
}

pub fn hordes(list: &List<String>, key: &Key, rules: &Rules) -> Result<Vec<Horde>> {
    let items = key.items(list);
    if !(1..=limits::ROUNDS).contains(&items.len()) {
        return Err(key.blame(faulty(Illegal::Rounds.to_string())));
    }
    let horde =
        |(item, text): (Key, _)| Horde::parse(&item.text(text)?, rules).map_err(|error| item.blame(error));
    items.into_iter().map(horde).collect()
}

/// Notes on what the pack gives to an ant, but no game will use. `rules` are the pack's own.
pub fn unused(pack: &PackFile, top: &Key, rules: &Rules) -> Vec<Note> {
    let mut notes = Vec::new();
    let Some(Given::Value(tables)) = &pack.ants else { return notes };
    for kind in rules.known_ants() {
        let ant = &rules[kind];
        let Some(Given::Value(table)) = tables.get(&ant.name) else { continue };
        let key = top.child("ants").child(&ant.name);
        // `show pack` has a table for every classic ant, sold or not.
        let is_changed = AntKind::all()
            .all(|classic| Rules::classic()[classic] != AntStats { is_sold: true, ..ant.clone() });
        if !ant.is_sold && is_changed {
            let note = faulty(format!("the {} ant is not sold, so this table is not used", ant.name));
            notes.push(Note(
                key.blame_key(note.advise("take its name out of `without`, or remove the table")),
            ));
        } else if table.attack.is_some() && ant.attack != ant.attack() {
            let note = faulty(format!(
                "the {} ant reflects and never attacks, so this number is not used",
                ant.name
            ));
            let advice = "remove `attack`, or give the ant another `ability`, such as \"none\"";
            notes.push(Note(key.child("attack").blame(note.advise(advice))));
        }
    }
    notes
}

fn kind_tables<'a, T>(given: Option<&'a Given<Kinds<T>>>, key: &Key<'a>) -> Result<Vec<KindTable<'a, T>>> {
    let Some(given) = given else { return Ok(Vec::new()) };
    Ok(key.any_table(given)?.iter().map(|(name, table)| (key.child(name), table)).collect())
}

/// The slot of each table's kind. A name that is new is added to `names`, and gets the next one.
fn slots<Table, Kind: Copy>(
    tables: &[KindTable<Table>],
    names: &mut Vec<String>,
    taken: &[String],
    slots: &[Kind],
) -> Result<Vec<Kind>> {
    let room = slots.len() - names.len();
    let mut slot = |name: &str| {
        check_name(name, RESERVED)?;
        if taken.iter().any(|other| other == name) {
            return Err(faulty(format!("`{name}` cannot be both an ant and a zombie")));
        }
        let place = names.iter().position(|known| known == name).unwrap_or(names.len());
        if place == names.len() {
            names.push(name.to_owned());
        }
        let slot = slots.get(place).copied();
        slot.ok_or_else(|| faulty(format!("a pack adds at most {room} ants and {room} zombies")))
    };
    tables.iter().map(|(key, _)| slot(key.name).map_err(|error| key.blame_key(error))).collect()
}

/// A new kind has no numbers to fall back on. `needed` tells of each key whether it is given, and
/// `classic` are the names that the kind's name may be a slip for.
fn check_new_kind<'a>(
    key: &Key,
    needed: &[(&str, bool)],
    classic: impl Iterator<Item = &'a str>,
) -> Result<()> {
    let lacking: Vec<String> =
        needed.iter().filter(|(_, is_given)| !is_given).map(|(name, _)| format!("`{name}`")).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let error = faulty(format!("the new kind `{}` needs {}", key.name, lacking.join(", ")));
    let advice = nearest(key.name, classic)
        .map_or("a new ant or zombie has no usual values, so give each one".to_owned(), did_you_mean);
    Err(key.blame_key(error.advise(advice)))
}

fn ant(table: &AntTable, key: &Key, known: Option<AntStats>) -> Result<AntStats> {
    let is_new = known.is_none();
    let (name, ability) = (key.name.to_owned(), AntAbility::Plain);
    let mut ant = known.unwrap_or(AntStats { name, cost: 0, life: 0, attack: 0, ability, is_sold: true });
    if let Some(ability) = &table.ability {
        ant.ability = key.child("ability").words(ability, ability::of_ant)?;
    }
    let reflects = ant.ability == AntAbility::Reflect;
    if let Some(cost) = &table.cost {
        ant.cost = key.child("cost").stat(cost)?;
    }
    if let Some(life) = &table.life {
        ant.life = key.child("life").stat(life)?;
    }
    if let Some(attack) = &table.attack {
        let least = if reflects { 0 } else { 1 };
        ant.attack = key.child("attack").number(attack, least..=limits::STAT)?;
    }
    if is_new {
        let needed = [
            ("cost", table.cost.is_some()),
            ("life", table.life.is_some()),
            ("attack", table.attack.is_some() || reflects),
        ];
        check_new_kind(key, &needed, AntKind::all().map(|kind| Rules::classic()[kind].name.as_str()))?;
    }
    if !reflects && ant.attack == 0 {
        let error = faulty(format!("`{}` no longer reflects, so it needs an `attack`", key.name));
        return Err(key.blame_key(error.advise("if it has no attack, the fights might never end")));
    }
    Ok(ant)
}

fn zombie(
    table: &ZombieTable,
    key: &Key,
    known: Option<ZombieStats>,
    names: &[String],
) -> Result<ZombieStats> {
    if known.is_none() {
        let needed = [
            ("letter", table.letter.is_some()),
            ("life", table.life.is_some()),
            ("reward", table.reward.is_some()),
            ("attack", table.attack.is_some()),
        ];
        check_new_kind(key, &needed, ZombieKind::all().map(|kind| Rules::classic()[kind].name.as_str()))?;
    }
    let (name, traits, ability) = (key.name.to_owned(), Vec::new(), ZombieAbility::Plain);
    let mut zombie =
        known.unwrap_or(ZombieStats { name, letter: ' ', life: 0, reward: 0, attack: 0, traits, ability });
    if let Some(letter) = &table.letter {
        zombie.letter = key.child("letter").letter(letter)?;
    }
    if let Some(life) = &table.life {
        zombie.life = key.child("life").stat(life)?;
    }
    if let Some(reward) = &table.reward {
        zombie.reward = key.child("reward").number(reward, 0..=limits::STAT)?;
    }
    if let Some(attack) = &table.attack {
        zombie.attack = key.child("attack").stat(attack)?;
    }
    if let Some(list) = &table.traits {
        zombie.traits = weaknesses(list, &key.child("traits"))?;
    }
    if let Some(ability) = &table.ability {
        zombie.ability = key.child("ability").words(ability, |words| ability::of_zombie(words, names))?;
    }
    Ok(zombie)
}

fn weaknesses(list: &List<String>, key: &Key) -> Result<Vec<Trait>> {
    let mut traits = Vec::new();
    for (item, text) in key.items(list) {
        let weakness = item.words(text, ability::weakness)?;
        if !traits.contains(&weakness) {
            traits.push(weakness);
        }
    }
    Ok(traits)
}

fn check_letter(rules: &Rules, kind: ZombieKind, key: &Key) -> Result<()> {
    let letter = rules[kind].letter;
    let Some(rival) = rules.zombies().find(|&other| other != kind && rules[other].letter == letter) else {
        return Ok(());
    };
    let error = faulty(format!("the {} zombie has the letter `{letter}` too", rules[rival].name));
    Err(key.blame(error.advise("each zombie needs a letter of its own")))
}

fn leave_out(rules: &mut Rules, list: &List<String>, key: &Key) -> Result<()> {
    for (item, text) in key.items(list) {
        let ants = rules.known_ants().map(|kind| (rules[kind].name.as_str(), kind));
        let kind = item.words(text, |name| choose("an ant", name, ants))?;
        rules.set_ant(kind, AntStats { is_sold: false, ..rules[kind].clone() });
    }
    if rules.ants().next().is_none() {
        return Err(key.blame(faulty("`without` lists every ant, so there is no ant to buy")));
    }
    Ok(())
}
