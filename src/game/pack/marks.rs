//! A pack's `[marks]` table. It is no part of a game, so it never reaches a save.

use std::collections::BTreeMap;

use super::file::{Given, Kinds, List, MarksTable};
use super::key::{Key, choose, faulty};
use super::toml_text::toml_text;
use crate::text::error::{Error, Result};
use crate::text::{limits, quotes, tidy};

const RULINGS: [(&str, bool); 2] = [("required", true), ("free", false)];

/// Only `check` knows the features and looks for files, so their names are not yet known to be right.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub requires_rulings: bool,
    /// Each is a feature's name or number, with its points.
    pub weights: Vec<(Name, u32)>,
    pub given: Vec<Name>,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// The error to give if it names nothing. It points to the name's place in the pack.
    pub if_unknown: Error,
}

impl Marks {
    pub(super) fn read(given: &Given<MarksTable>, key: &Key) -> Result<Self> {
        let (table, mut marks) = (key.table(given)?, Self::default());
        if let Some(rulings) = &table.rulings {
            marks.requires_rulings =
                key.child("rulings").words(rulings, |word| choose("a value for `rulings`", word, RULINGS))?;
        }
        if let Some(table) = &table.weights {
            marks.weights = weights(table, &key.child("weights"))?;
        }
        if let Some(list) = &table.given {
            marks.given = file_names(list, &key.child("given"))?;
        }
        Ok(marks)
    }

    pub(super) fn names(&mut self) -> impl Iterator<Item = &mut Name> {
        self.weights.iter_mut().map(|(name, _)| name).chain(&mut self.given)
    }
}

fn weights(given: &Given<Kinds<u32>>, key: &Key) -> Result<Vec<(Name, u32)>> {
    let mut weights = Vec::new();
    for (name, points) in key.any_table(given)? {
        let key = key.child(name);
        let text = quotes::straightened(&tidy::plain(name)).trim().to_owned();
        let if_unknown = key.blame_key(faulty(format!("`{text}` is not a feature of this game")));
        weights.push((Name { text, if_unknown }, key.number(points, 0..=limits::STAT)?));
    }
    Ok(weights)
}

fn file_names(list: &List<String>, key: &Key) -> Result<Vec<Name>> {
    let mut names: Vec<Name> = Vec::new();
    for (item, given) in key.items(list) {
        let text = item.text(given)?;
        let is_plain = |character: char| character.is_alphanumeric() || "._- ".contains(character);
        if !text.starts_with(char::is_alphanumeric) || !text.chars().all(is_plain) {
            let error = faulty("in `given`, write only the file's name, like \"GameInterface.java\"");
            return Err(item.blame(error.advise("put the file beside the pack")));
        }
        if names.iter().all(|name| name.text != text) {
            let if_unknown =
                item.blame(faulty(format!("`given` lists `{text}`, but that file was not found")));
            names.push(Name { text, if_unknown });
        }
    }
    Ok(names)
}

/// The table as TOML, with a comment on each key. The weights are by the features' numbers.
pub fn marks_text(requires_rulings: bool, weights: &BTreeMap<usize, u32>, given: &[&str]) -> String {
    let rulings = if requires_rulings { "required" } else { "free" };
    let weights: String =
        weights.iter().map(|(number, points)| format!("weights.{number} = {points}\n")).collect();
    format!(
        "[marks]\n\
         # A ruling is a rule for a special case. The handout lists them.\n\
         # With \"required\", breaking one costs points. With \"free\", it does not.\n\
         rulings = \"{rulings}\"\n\
         # Students must not change these files. Their programs must compile with them.\n\
         given = {}\n\
         # The handout lists the features. Each is worth 1 point. To give feature 3\n\
         # two points, write `weights.3 = 2`. Its name works too. 0 leaves it out.\n\
         {weights}",
        toml_text(&given.into())
    )
}
