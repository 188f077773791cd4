//! From the text of a pack to rules that can be trusted.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::entry::{Entry, faulty};
use super::record::toml_text;
use super::{Rulebook, ants, orcs};
use crate::game::ants::Horde;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::instead_of;
use crate::text::limits;
use crate::text::{Lines, quotes};

/// Ends the title of a pack that gives none, so that it is never taken for the classic game.
const CHANGED: &str = " (changed)";

#[derive(Clone, Debug)]
pub struct Pack {
    pub rules: Rulebook,
    /// An ants pack may have a campaign of its own.
    pub food: Option<u32>,
    pub hordes: Option<Vec<Horde>>,
}

impl From<Rulebook> for Pack {
    fn from(rules: Rulebook) -> Self {
        Self { rules, food: None, hordes: None }
    }
}

/// Reads a file.
pub fn read(mut lines: Lines) -> Result<Pack> {
    let mut text = String::new();
    while lines.advance()? {
        lines.must_be_text()?;
        // TOML would refuse some of the bytes that a comment may hold.
        text += if lines.is_comment() { "" } else { lines.text() };
        text.push('\n');
    }
    // Curly quotes may be a title's own, or else a word processor's.
    if DeTable::parse(&text).is_err() {
        text = quotes::straightened(&text);
    }
    let document = DeTable::parse(&text).map_err(not_toml);
    let pack = document.and_then(|table| check(&Spanned::new(0..0, DeValue::Table(table.into_inner()))));
    pack.map_err(|error| error.in_text(lines.name(), &text))
}

/// Reads a pack that is written within a command, as one table in braces.
pub fn parse(inline: &str) -> Result<Pack> {
    check(&DeValue::parse(inline).map_err(not_toml)?)
}

/// Reads what [`record`](super::record()) wrote into a save.
pub fn from_record(record: &serde_json::Value) -> Result<Rulebook> {
    Ok(parse(&toml_text(record))?.rules)
}

fn not_toml(error: toml::de::Error) -> Error {
    let advice = "a line is `key = 5`, `key = \"text\"`, `key = [1, 6]` or a `[heading]`";
    faulty(format!("this is not TOML: {}", error.message())).advise(advice).at(error.span().unwrap_or(0..0))
}

fn check<'a>(value: &'a Spanned<DeValue<'a>>) -> Result<Pack> {
    let top = Entry { key: String::new(), key_span: 0..0, value };
    let entries = top.entries()?;
    let Some(game) = entries.iter().find(|entry| entry.key == "game") else {
        let error = faulty("a pack begins with `game = \"ants\"` or `game = \"orcs\"`");
        let slip =
            entries.iter().find(|entry| ![ants::KEYS, orcs::KEYS].concat().contains(&entry.key.as_str()));
        return Err(match slip {
            Some(slip) => slip.blame_key(error.advise(instead_of(&slip.key, ants::KEYS.iter().copied()))),
            None => error.advise("that line goes above every `[heading]`").at(0..0),
        });
    };
    let pack =
        if game.one_of("a game", [("ants", true), ("orcs", false)])? { of_ants(&top) } else { of_orcs(&top) };
    pack.map_err(|error| error.recode(ErrorCode::BadPack))
}

fn of_ants(top: &Entry) -> Result<Pack> {
    let table = top.table(ants::KEYS)?;
    let mut rules = ants::rules(&table)?;
    if rules != **crate::game::ants::Rules::classic() {
        rules.title += CHANGED;
    }
    table.update("title", &mut rules.title, title)?;
    Ok(Pack {
        food: table.get("food").map(|food| food.number(0..=limits::FOOD)).transpose()?,
        hordes: table.get("hordes").map(|hordes| ants::hordes(hordes, &rules)).transpose()?,
        rules: Rulebook::Ants(Arc::new(rules)),
    })
}

fn of_orcs(top: &Entry) -> Result<Pack> {
    let table = top.table(orcs::KEYS)?;
    let (mut rules, classic) = (orcs::rules(&table)?, crate::game::orcs::Rules::classic());
    if rules != **classic && rules.title == classic.title {
        rules.title += CHANGED;
    }
    table.update("title", &mut rules.title, title)?;
    Ok(Rulebook::Orcs(Arc::new(rules)).into())
}

fn title(entry: &Entry) -> Result<String> {
    let title = entry.text()?;
    if !(1..=limits::TITLE).contains(&title.chars().count()) || title.contains(char::is_control) {
        return Err(entry.blame(faulty(format!("a title is one line of 1 to {} characters", limits::TITLE))));
    }
    Ok(title)
}
