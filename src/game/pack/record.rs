//! Rules as a pack again: as data for a save, and as text for a command.

use serde_json::{Map, Value, json};

use super::orcs::{STRIKES, TARGETS};
use super::{Rulebook, ant_ability_text, zombie_ability_text};
use crate::game::ants;
use crate::game::orcs;
use crate::game::orcs::{Army, Damage};
use crate::text::quotes;

/// What differs from the classic rules, if anything does.
pub fn record(rules: &Rulebook) -> Option<Value> {
    if rules.is_classic() {
        return None;
    }
    let classic = match rules {
        Rulebook::Ants(_) => Rulebook::Ants(ants::Rules::classic().clone()),
        Rulebook::Orcs(_) => Rulebook::Orcs(orcs::Rules::classic().clone()),
    };
    Some(differences(tables(rules), &tables(&classic).into()).into())
}

/// What follows `pack` in a command that needs no file.
pub fn inline(rules: &Rulebook) -> String {
    format!("'{}'", toml_text(&record(rules).unwrap_or(json!({"game": rules.game()}))))
}

fn differences(ours: Map<String, Value>, classic: &Value) -> Map<String, Value> {
    // If these were left out, the reader would make them up from the sides' names.
    let is_renamed = ours.get("name").is_some_and(|name| *name != classic["name"]);
    let is_needed = |key: &str| key == "game" || key == "title" || (key == "plural" && is_renamed);
    let differing = ours.into_iter().filter(|(key, value)| *value != classic[key] || is_needed(key));
    let narrowed = differing.map(|(key, value)| match value {
        Value::Object(table) => (key.clone(), differences(table, &classic[&key]).into()),
        value => (key, value),
    });
    narrowed.collect()
}

/// Every key of a pack for these rules.
pub(super) fn tables(rules: &Rulebook) -> Map<String, Value> {
    let mut pack =
        Map::from_iter([("game".into(), rules.game().into()), ("title".into(), rules.title().into())]);
    let more = match rules {
        Rulebook::Ants(rules) => of_ants(rules),
        Rulebook::Orcs(rules) => of_orcs(rules),
    };
    pack.extend(more.into_iter().map(|(key, value)| (key.to_owned(), value)));
    pack
}

fn of_ants(rules: &ants::Rules) -> Vec<(&'static str, Value)> {
    let ants = rules.known_ants().map(|kind| &rules[kind]);
    let without: Vec<&str> = ants.clone().filter(|row| !row.is_sold).map(|row| row.name.as_str()).collect();
    let ants = ants.map(|ants::AntStats { name, cost, life, attack, ability, .. }| {
        (
            name.clone(),
            json!({"cost": cost, "life": life, "attack": attack, "ability": ant_ability_text(*ability)}),
        )
    });
    let zombies = rules.zombies().map(|kind| {
        let ants::ZombieStats { name, letter, life, reward, attack, traits, ability } = &rules[kind];
        let ability = zombie_ability_text(rules, *ability);
        let row = json!({"letter": letter, "life": life, "reward": reward, "attack": attack, "traits": traits, "ability": ability});
        (name.clone(), row)
    });
    vec![("without", without.into()), ("ants", ants.collect()), ("zombies", zombies.collect())]
}

fn of_orcs(rules: &orcs::Rules) -> Vec<(&'static str, Value)> {
    fn word<T: PartialEq>(words: [(&str, T); 2], meaning: T) -> Value {
        words.into_iter().find(|(_, other)| *other == meaning).map(|(word, _)| word).into()
    }
    let army = |Army { name, plural, letter, life, damage: Damage { least, most } }: &Army| {
        let damage = if least == most { json!(most) } else { json!([least, most]) };
        json!({"name": name, "plural": plural, "letter": letter, "life": life, "damage": damage})
    };
    let mut keys = vec![("strikes", word(STRIKES, rules.strikes)), ("targets", word(TARGETS, rules.targets))];
    keys.extend(rules.ceasefire.map(|turns| ("ceasefire", turns.into())));
    keys.extend([("orcs", army(&rules.orcs)), ("dwarves", army(&rules.dwarves))]);
    keys
}

/// A value as TOML, on one line and with no quote that could end a quotation round it.
pub(super) fn toml_text(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::Object(table) => {
            let entries =
                table.iter().map(|(key, value)| format!("{} = {}", toml_key(key), toml_text(value)));
            format!("{{{}}}", joined(entries.collect()))
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().map(toml_text).collect())),
        Value::String(text) => {
            let is_plain = |mark: char| {
                !quotes::is_quote(mark)
                    && mark != '\\'
                    && (mark.is_ascii_graphic() || mark.is_alphanumeric() || mark == ' ')
            };
            let escape = |mark: char| {
                if is_plain(mark) { mark.to_string() } else { format!("\\U{:08x}", u32::from(mark)) }
            };
            format!("\"{}\"", text.chars().map(escape).collect::<String>())
        }
        other => other.to_string(),
    }
}

pub(super) fn toml_key(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.chars().all(|mark| mark.is_ascii_alphanumeric() || "-_".contains(mark));
    if is_bare { key.to_owned() } else { toml_text(&key.into()) }
}
