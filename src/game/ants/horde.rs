//! Horde strings such as `SZI1`: a letter is a zombie, and a digit adds that many more.

use std::sync::Arc;

use super::{Rules, Zombie, ZombieKind};
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::limits;
use crate::text::tidy;

/// A horde string that is valid under the rules of its game, in capitals and without separators.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Horde {
    text: Arc<str>,
    len: usize,
    pub origin: Option<Origin>,
}

/// The origin does not count, so that a game equals its restored save.
impl PartialEq for Horde {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// Where a horde came from. The rules only carry it along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub name: Arc<str>,
    /// Whether edits there still count. Never saved, so a restored game stands alone.
    pub live: bool,
}

impl Horde {
    pub fn parse(written: &str, rules: &Rules) -> Result<Self> {
        let (mut text, mut len, mut attached) = (String::new(), 0, false);
        for (at, character) in written.char_indices() {
            let here = at..at + character.len_utf8();
            let Some(character) = tidy::plain_character(character) else { continue };
            if Self::is_separator(character) {
                attached = false;
                continue;
            }
            len += match character {
                '1'..='9' if attached => character as usize - '0' as usize,
                '0'..='9' => return Err(misplaced_digit(&text, character).at(here)),
                _ if rules.zombie_lettered(character).is_some() => 1,
                _ => return Err(unknown_letter(character, rules).at(here)),
            };
            if len > limits::ZOMBIES {
                let message = format!("a horde can have at most {} zombies", limits::ZOMBIES);
                return Err(Error::new(ErrorCode::Limit, message).at(here));
            }
            text.push(character.to_ascii_uppercase());
            attached = true;
        }
        if len == 0 {
            return Err(Self::empty());
        }
        Ok(Self { text: text.into(), len, origin: None })
    }

    pub fn empty() -> Error {
        faulty("a horde needs at least one zombie").advise("write one letter for each zombie, as in `SZI1`")
    }

    pub fn is_separator(character: char) -> bool {
        matches!(character, ' ' | '\t' | ',')
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn zombies(&self, rules: &Rules) -> impl Iterator<Item = Zombie> + Clone {
        let groups = self.text.chars().scan(ZombieKind::Standard, |kind, character| {
            *kind = rules.zombie_lettered(character).unwrap_or(*kind);
            Some(std::iter::repeat_n(Zombie::new(rules, *kind), character.to_digit(10).unwrap_or(1) as usize))
        });
        groups.flatten()
    }

    /// The same kinds as this classic horde's, in the letters that other rules give them.
    pub fn relettered(&self, rules: &Rules) -> Self {
        let text: String = self.text.chars().map(|character| rules.relettered(character)).collect();
        Self { text: text.into(), ..self.clone() }
    }

    /// A note on the first digits in a row of a valid string, since `Z12` looks like twelve but is four.
    pub fn surprise(written: &str) -> Option<Note> {
        const MOST_SHOWN: usize = 20;
        let bytes = written.as_bytes();
        let first = bytes.windows(2).position(|pair| pair.iter().all(u8::is_ascii_digit))?;
        let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit());
        let (end, count) =
            digits.fold((first, 1), |(end, count), digit| (end + 1, count + u32::from(digit - b'0')));
        let group = first.checked_sub(1)?..end;
        let shown: String = written.get(group.clone())?.chars().take(MOST_SHOWN).collect();
        let message = format!("each digit is read alone, so `{shown}` is {count} zombies");
        Some(Note(faulty(message).advise(spelling(&shown)).at(group)))
    }
}

fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadHorde, message)
}

fn misplaced_digit(before: &str, digit: char) -> Error {
    let letter = before.chars().rfind(char::is_ascii_alphabetic).unwrap_or('Z');
    if digit == '0' {
        let group = before.rfind(letter).map_or("Z1", |at| &before[at..]);
        faulty("a horde cannot have the digit 0").advise(spelling(&format!("{group}0")))
    } else {
        faulty(format!("the digit {digit} does not follow a zombie")).advise(format!(
            "a digit goes right after a letter and adds that many more: `{letter}2` is three zombies"
        ))
    }
}

/// How to write what `Z15` looks like: fifteen zombies.
fn spelling(group: &str) -> String {
    let (letter, digits) = group.split_at(1);
    let (letter, meant) = (
        letter.to_uppercase(),
        digits.parse().ok().filter(|meant| (1..100).contains(meant)).unwrap_or(10_usize),
    );
    let rest = match meant % 10 {
        0 => String::new(),
        1 => letter.clone(),
        rest => format!("{letter}{}", rest - 1),
    };
    let tens = format!("{letter}9").repeat(meant / 10);
    let meant = if meant == 10 { "ten".to_owned() } else { meant.to_string() };
    format!("a digit from 1 to 9 adds that many more zombies. For {meant} zombies, write `{tens}{rest}`")
}

fn unknown_letter(character: char, rules: &Rules) -> Error {
    let letters: Vec<String> = rules.zombies().map(|kind| rules[kind].letter.into()).collect();
    faulty(format!("no zombie has the letter `{character}`"))
        .advise(format!("the letters are {}; `show zombies` describes them", letters.join(" ")))
}
