//! The checks on one value of a pack. Each error names the value's key, and its place.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::file::{Given, List, Number, Table, Text};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{instead_of, limits, tidy};

/// A key of a pack, and where it stands. The default is the top of a pack in a save, which has no places.
#[derive(Clone, Default)]
pub struct Key<'a> {
    /// In small letters. The top of a pack has none.
    pub name: &'a str,
    span: Range<usize>,
    /// Its value as the TOML parser found it, with the places of all that is inside.
    toml: Option<&'a Spanned<DeValue<'a>>>,
}

pub fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadPack, message)
}

pub fn choose<'a, T>(what: &str, word: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Result<T> {
    let mut names = Vec::new();
    for (name, meaning) in choices {
        if name == word {
            return Ok(meaning);
        }
        names.push(name);
    }
    Err(faulty(format!("`{word}` is not {what}")).advise(instead_of(word, names)))
}

/// Kinds and sides are typed as words of commands, so their names must be such words.
pub fn check_name(name: &str, reserved: &[&str]) -> Result<()> {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if !is_word || name.chars().count() > limits::NAME {
        let message = format!("a name is one word of at most {} letters", limits::NAME);
        return Err(faulty(message).advise("it may have digits, `-` and `_` after its first letter"));
    }
    if reserved.contains(&name) {
        return Err(faulty(format!("`{name}` already means something else in commands"))
            .advise("choose another name"));
    }
    Ok(())
}

impl<'a> Key<'a> {
    pub fn top_of(toml: &'a Spanned<DeValue<'a>>) -> Self {
        Self { toml: Some(toml), ..Self::default() }
    }

    /// A key in the table that this one holds.
    pub fn child(&self, name: &'a str) -> Self {
        match self.toml_table().and_then(|table| table.get_key_value(name)) {
            Some((key, value)) => Self { name, span: key.span(), toml: Some(value) },
            None => Self { name, ..Self::default() },
        }
    }

    /// The first key in this table that is none of these.
    pub fn stray(&self, known: &[&str]) -> Option<Self> {
        let mut names = self.toml_table()?.keys().map(|key| &**key.get_ref());
        names.find(|name| !known.contains(name)).map(|name| self.child(name))
    }

    fn toml_table(&self) -> Option<&'a DeTable<'a>> {
        self.toml?.get_ref().as_table()
    }

    /// Places an error at the value.
    pub fn blame(&self, error: Error) -> Error {
        error.at(self.toml.map_or(0..0, Spanned::span))
    }

    pub fn blame_key(&self, error: Error) -> Error {
        error.at(self.span.clone())
    }

    fn must_be(&self, what: &str) -> Error {
        self.blame(faulty(format!("`{}` must be {what}", self.name)))
    }

    /// A table whose keys are free.
    pub fn any_table<'v, T>(&self, given: &'v Given<T>) -> Result<&'v T> {
        // Serde would also take a list or a date for a table.
        let is_table = self.toml.is_none_or(|toml| toml.get_ref().is_table());
        given.value().filter(|_| is_table).ok_or_else(|| self.must_be("a table, under a `[heading]`"))
    }

    pub fn table<'v, T: Table>(&self, given: &'v Given<T>) -> Result<&'v T> {
        let table = self.any_table(given)?;
        self.allow_only(T::KEYS, &format!("the table of `{}`", self.name))?;
        Ok(table)
    }

    pub fn allow_only(&self, known: &[&str], title: &str) -> Result<()> {
        let Some(stray) = self.stray(known) else { return Ok(()) };
        let error = faulty(format!("`{}` has no meaning in {title}", stray.name));
        Err(stray.blame_key(error.advise(instead_of(stray.name, known.iter().copied()))))
    }

    /// Each item of a list, with its own place.
    pub fn items<'v, T>(&self, list: &'v List<T>) -> Vec<(Self, &'v Given<T>)> {
        let place = |index: usize| self.toml?.get_ref().as_array()?.get(index);
        match list {
            List::One(item) => vec![(self.clone(), item)],
            List::Many(items) => {
                let placed = |(index, item)| (Self { toml: place(index), ..self.clone() }, item);
                items.iter().enumerate().map(placed).collect()
            }
        }
    }

    pub fn number(&self, given: &Number, range: RangeInclusive<u32>) -> Result<u32> {
        match given.value() {
            Some(&number) if range.contains(&number) => Ok(number),
            _ => Err(self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))),
        }
    }

    /// A life, a cost or the like.
    pub fn stat(&self, given: &Number) -> Result<u32> {
        self.number(given, 1..=limits::STAT)
    }

    pub fn text(&self, given: &Text) -> Result<String> {
        let text = given.value().ok_or_else(|| self.must_be("text in quotes"))?;
        Ok(tidy::plain(text).trim().to_owned())
    }

    /// Reads text in which case and spacing do not count.
    pub fn words<T>(&self, given: &Text, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let words = self.text(given)?.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        read(&words).map_err(|error| self.blame(error))
    }

    pub fn letter(&self, given: &Text) -> Result<char> {
        match self.text(given)?.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Ok(letter.to_ascii_uppercase().into()),
            _ => Err(self.must_be("one letter from A to Z")),
        }
    }
}
