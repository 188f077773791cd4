//! Reads a pack's TOML as people type and save it.

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::Marks;
use super::check::{Pack, check};
use super::key::{Key, faulty};
use crate::text::error::{Error, Note, Result};
use crate::text::{Lines, quotes};

/// Reads a file.
pub fn read(mut lines: Lines) -> Result<Pack> {
    let mut text = String::new();
    while lines.advance()? {
        lines.must_be_text()?;
        // TOML refuses control characters even in a comment. The rest must stay, as it may be within a string.
        let is_comment = lines.is_comment();
        text.extend(lines.text().chars().filter(|character| !(is_comment && character.is_control())));
        text.push('\n');
    }
    // Curly quotes may be a title's own, or else a word processor's.
    if DeTable::parse(&text).is_err() {
        text = quotes::straightened(&text);
    }
    let locate = |error: Error| error.in_text(lines.name(), &text);
    let table = DeTable::parse(&text).map_err(not_toml).map_err(locate)?.into_inner();
    let mut pack = from_toml(Spanned::new(0..0, DeValue::Table(table))).map_err(locate)?;
    pack.notes = pack.notes.into_iter().map(|Note(note)| Note(locate(note))).collect();
    for name in pack.marks.iter_mut().flat_map(Marks::names) {
        name.if_unknown = locate(name.if_unknown.clone());
    }
    Ok(pack)
}

/// Reads a pack that is written within a command, as one table in braces.
pub fn parse(inline: &str) -> Result<Pack> {
    from_toml(DeValue::parse(inline).map_err(not_toml)?)
}

fn from_toml(mut toml: Spanned<DeValue>) -> Result<Pack> {
    lower_keys(toml.get_mut())?;
    let top = Key::top_of(&toml);
    check(top.any_table(&deserialize(&toml)?)?, &top)
}

fn deserialize<'a, T: Deserialize<'a>>(toml: &Spanned<DeValue<'a>>) -> Result<T> {
    // A value of the wrong type passes, so the only fault here is a number that fits no type at all.
    T::deserialize(ValueDeserializer::from(toml.clone()))
        .map_err(|error| faulty("this number is too large").at(error.span().unwrap_or(0..0)))
}

fn not_toml(error: toml::de::Error) -> Error {
    let advice = "each line must look like `key = 5`, `key = \"text\"`, `key = [1, 6]` or a `[heading]`";
    faulty(format!("a pack is a TOML file, and this is not valid TOML: {}", error.message()))
        .advise(advice)
        .at(error.span().unwrap_or(0..0))
}

/// Puts every key in small letters. Tables whose names differed only in case become one.
fn lower_keys(value: &mut DeValue) -> Result<()> {
    if let DeValue::Table(table) = value {
        let written = std::mem::take(table);
        merge(table, written)?;
    }
    Ok(())
}

fn merge<'a>(table: &mut DeTable<'a>, more: DeTable<'a>) -> Result<()> {
    for (key, mut value) in more {
        let name = key.get_ref().to_lowercase();
        let Some(earlier) = table.get_mut(name.as_str()) else {
            lower_keys(value.get_mut())?;
            table.insert(Spanned::new(key.span(), name.into()), value);
            continue;
        };
        if let (DeValue::Table(earlier), DeValue::Table(later)) = (earlier.get_mut(), value.get_mut()) {
            merge(earlier, std::mem::take(later))?;
        } else if deserialize::<Value>(earlier)? != deserialize::<Value>(&value)? {
            let error = faulty(format!("`{name}` is given twice, with different values"));
            return Err(error
                .advise("capital and small letters are the same in a key, so keep only one of the two")
                .at(key.span()));
        }
    }
    Ok(())
}
