//! Quotations: how they are read, and when a name needs to be one.

use std::borrow::Cow;

use super::tidy::{self, is_blank, plain_character};

const DOUBLE: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE: &[char] = &['\'', '‘', '’'];
const KINDS: [&[char]; 2] = [DOUBLE, SINGLE];

pub fn is_quote(character: char) -> bool {
    KINDS.iter().any(|quotes| quotes.contains(&character))
}

/// The text with a straight quote for each curly double one, and for each single one that is no apostrophe.
pub fn straightened(text: &str) -> String {
    let line = |line: &str| match line.replace(DOUBLE, "\"") {
        line if line.contains('"') => line,
        line => line.replace(SINGLE, "'"),
    };
    text.split_inclusive('\n').map(line).collect()
}

pub fn opens(text: &str) -> bool {
    kind(text).is_some()
}

fn kind(text: &str) -> Option<usize> {
    KINDS.iter().position(|quotes| text.starts_with(*quotes))
}

fn ends_word(character: char) -> bool {
    is_blank(character) || character == ';'
}

/// The inside of a leading quotation, and what follows it. A closing quote must end a word, so an
/// apostrophe closes nothing.
pub fn leading(text: &str) -> Option<(&str, &str)> {
    let quotes = KINDS[kind(text)?];
    let inside = text.strip_prefix(quotes)?;
    inside.match_indices(quotes).find_map(|(at, quote)| {
        let after = &inside[at + quote.len()..];
        after.chars().find_map(plain_character).is_none_or(ends_word).then_some((&inside[..at], after))
    })
}

/// Finds the quotations of one line, from left to right.
#[derive(Default)]
pub struct Scanner {
    /// Once a search for a closing quote has failed, later ones would too.
    unclosed: [bool; KINDS.len()],
}

impl Scanner {
    /// What follows the quotation that `text` begins with.
    pub fn pass<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let kind = kind(text).filter(|&kind| !self.unclosed[kind])?;
        let after = leading(text).map(|(_, after)| after);
        self.unclosed[kind] = after.is_none();
        after
    }
}

/// Makes a line plain, apart from its quotations: a file's name may really hold a fancy space.
pub(super) fn plain_outside(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let (mut plain, mut rest, mut scanner) = (String::new(), line, Scanner::default());
    while let Some(character) = rest.chars().next() {
        let begins_word = plain.chars().next_back().is_none_or(ends_word);
        if begins_word && let Some(after) = scanner.pass(rest) {
            plain.push_str(&rest[..rest.len() - after.len()]);
            rest = after;
        } else {
            plain.extend(plain_character(character));
            rest = &rest[character.len_utf8()..];
        }
    }
    plain.into()
}

pub fn are_needed(name: &str) -> bool {
    name.contains(ends_word) || name.starts_with('#') || opens(name) || tidy::plain(name) != name
}

/// The name in quotes of a kind that it does not close itself.
pub fn around(name: &str) -> String {
    let double = format!("\"{name}\"");
    if leading(&double) == Some((name, "")) { double } else { format!("'{name}'") }
}

/// A name as it must be typed. Tab, errors and echoed commands all write it so.
pub fn typed(name: &str) -> Cow<'_, str> {
    if are_needed(name) { around(name).into() } else { name.into() }
}
