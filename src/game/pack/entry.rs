//! A key of a pack with its value, and the checks that name their place.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::DeValue;

use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;
use crate::text::{instead_of, tidy};

#[derive(Clone)]
pub struct Entry<'a> {
    /// In small letters.
    pub key: String,
    pub key_span: Range<usize>,
    pub value: &'a Spanned<DeValue<'a>>,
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
        && name.chars().all(|mark| mark.is_alphanumeric() || "-_".contains(mark));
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

impl<'a> Entry<'a> {
    pub fn blame(&self, error: Error) -> Error {
        error.at(self.value.span())
    }

    pub fn blame_key(&self, error: Error) -> Error {
        error.at(self.key_span.clone())
    }

    fn must_be(&self, what: &str) -> Error {
        self.blame(faulty(format!("`{}` must be {what}", self.key)))
    }

    /// The entries of a table whose keys are free.
    pub fn entries(&self) -> Result<Vec<Self>> {
        let table =
            self.value.get_ref().as_table().ok_or_else(|| self.must_be("a table, under a `[heading]`"))?;
        let entries = table.iter().map(|(key, value)| Self {
            key: key.get_ref().to_lowercase(),
            key_span: key.span(),
            value,
        });
        Ok(entries.collect())
    }

    pub fn table(&self, keys: &[&str]) -> Result<Table<'a>> {
        let entries = self.entries()?;
        if let Some(stray) = entries.iter().find(|entry| !keys.contains(&entry.key.as_str())) {
            let error = faulty(format!("`{}` has no meaning in {}", stray.key, self.title()));
            return Err(stray.blame_key(error.advise(instead_of(&stray.key, keys.iter().copied()))));
        }
        Ok(Table(entries))
    }

    fn title(&self) -> String {
        if self.key.is_empty() {
            "this game's pack".to_owned()
        } else {
            format!("the table of `{}`", self.key)
        }
    }

    /// The items of a list. One thing alone is a list of one.
    pub fn items(&self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..self.clone() }).collect(),
            None => vec![self.clone()],
        }
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32> {
        let integer = self.value.get_ref().as_integer();
        let number = integer.and_then(|integer| u32::from_str_radix(integer.as_str(), integer.radix()).ok());
        let unfit = || self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()));
        number.filter(|number| range.contains(number)).ok_or_else(unfit)
    }

    /// A life, a cost or the like.
    pub fn stat(&self) -> Result<u32> {
        self.number(1..=limits::STAT)
    }

    pub fn text(&self) -> Result<String> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))?;
        Ok(tidy::plain(text).trim().to_owned())
    }

    /// Text in which case and spacing do not count.
    pub fn words(&self) -> Result<String> {
        Ok(self.text()?.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn one_of<'n, T>(&self, what: &str, choices: impl IntoIterator<Item = (&'n str, T)>) -> Result<T> {
        choose(what, &self.words()?, choices).map_err(|error| self.blame(error))
    }

    pub fn letter(&self) -> Result<char> {
        match self.text()?.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Ok(letter.to_ascii_uppercase().into()),
            _ => Err(self.must_be("one letter from A to Z")),
        }
    }
}

/// A table whose keys are all known.
pub struct Table<'a>(Vec<Entry<'a>>);

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.0.iter().rfind(|entry| entry.key == key)
    }

    /// Changes `value` if the table has this key.
    pub fn update<T>(
        &self,
        key: &str,
        value: &mut T,
        read: impl FnOnce(&Entry<'a>) -> Result<T>,
    ) -> Result<()> {
        if let Some(entry) = self.get(key) {
            *value = read(entry)?;
        }
        Ok(())
    }
}
