//! The rules as a whole pack with comments: the text to begin a new one from.

use serde_json::{Map, Value};

use super::file::Given;
use super::toml_text::{entries, toml_key, toml_text};
use super::writer::every_key;
use super::{Rulebook, ability};
use crate::game::ants::Campaign;
use crate::text::limits;

pub fn whole(rules: &Rulebook, campaign: Option<&Campaign>) -> String {
    let mut pack = every_key(rules);
    if let Some(Campaign { food, hordes, .. }) = campaign {
        pack.food = Some(Given::Value(*food));
        pack.hordes = Some(hordes.iter().map(|horde| horde.text().to_owned()).collect());
    }
    let pack = entries(&pack);
    let mut lines = vec![
        "# A rule pack. Anything that you leave out keeps its classic value.".to_owned(),
        format!("# `new {} pack FILE` plays it. Numbers go from 1 to {}.", rules.game(), limits::STAT),
    ];
    lines.extend(keys(&pack));
    if matches!(rules, Rulebook::Orcs(rules) if rules.ceasefire.is_none()) {
        lines.push(format!("# {:22} # {}", "ceasefire = 10", comment("ceasefire").unwrap_or_default()));
    }
    for (name, table) in pack.iter().filter_map(|(name, value)| Some((name, value.as_object()?))) {
        lines.extend([String::new(), introduction(rules, name)]);
        if rules.is_battle() {
            lines.push(format!("[{name}]"));
            lines.extend(keys(table));
        }
        for (kind, row) in table.iter().filter_map(|(kind, value)| Some((kind, value.as_object()?))) {
            lines.extend([String::new(), format!("[{name}.{}]", toml_key(kind))]);
            lines.extend(keys(row));
        }
    }
    lines.join("\n")
}

/// The lines of a table, without the tables inside it.
fn keys(table: &Map<String, Value>) -> impl Iterator<Item = String> {
    table.iter().filter(|(_, value)| !value.is_object()).map(|(key, value)| {
        let line = format!("{key} = {}", toml_text(value));
        comment(key).map_or(line.clone(), |comment| format!("{line:24} # {comment}"))
    })
}

fn comment(key: &str) -> Option<&'static str> {
    Some(match key {
        "without" => "ants that are not sold",
        "food" => "at the start",
        "hordes" => "one for each round",
        "strikes" => "\"at once\", or \"in order\": killed units do not attack",
        "targets" => "\"random\", or the \"first\" in reading order",
        "ceasefire" => "ends a battle after this many turns with no attack",
        "damage" => "one number, or [least, most]",
        _ => return None,
    })
}

fn introduction(rules: &Rulebook, table: &str) -> String {
    let with_abilities = |words: &str, forms: ability::Forms| {
        let lines = forms.iter().map(|(form, meaning)| format!("\n#   {form:14}{meaning}"));
        format!("{words}\n# Each has one of these abilities:{}", String::from_iter(lines))
    };
    match (rules, table) {
        (Rulebook::Ants(_), "ants") => {
            with_abilities("# To add an ant, add a table with a new name.", ability::OF_ANTS)
        }
        (Rulebook::Ants(_), _) => with_abilities(
            "# A zombie's reward may be 0. Its traits can be flammable and gigantic.",
            ability::OF_ZOMBIES,
        ),
        (Rulebook::Orcs(_), "orcs") => "# The side that marches down and right.".to_owned(),
        (Rulebook::Orcs(_), _) => "# The side that marches up and left.".to_owned(),
    }
}
