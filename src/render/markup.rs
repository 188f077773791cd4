//! Semantic markup: a string in which a few control characters switch the style.
//!
//! Keeping styles in the string lets views use plain format strings, at no allocation. Users' text
//! goes in through [`Literal`] or [`Prose`], and no format lets a control character out.

use std::fmt::{self, Display, Write};

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Plain,
    Heading,
    Command,
    Ant,
    Zombie,
    Orc,
    Dwarf,
    Food,
    Damage,
    Good,
    Bad,
    Faint,
}

impl Style {
    const FIRST_CODE: u8 = 0x0e;

    pub fn of<T: Display>(self, text: T) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_char(self.code())?;
            text.fmt(f)?;
            f.write_char(Self::Plain.code())
        })
    }

    pub(super) fn code(self) -> char {
        (Self::FIRST_CODE + self as u8).into()
    }

    pub(super) fn from_code(code: u8) -> Option<Self> {
        use Style::*;
        let all = [Plain, Heading, Command, Ant, Zombie, Orc, Dwarf, Food, Damage, Good, Bad, Faint];
        all.get(usize::from(code.checked_sub(Self::FIRST_CODE)?)).copied()
    }
}

/// Text from outside, with anything that a terminal would obey spelt out instead.
pub struct Literal<'a>(pub &'a str);

impl Literal<'_> {
    pub fn is_unsafe(character: char) -> bool {
        character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }

    pub fn width(&self) -> usize {
        self.to_string().width()
    }
}

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while let Some((at, character)) =
            rest.char_indices().find(|&(_, character)| Self::is_unsafe(character))
        {
            f.write_str(&rest[..at])?;
            match character {
                '\t' => f.write_char(' ')?,
                _ => write!(f, "{}", character.escape_unicode())?,
            }
            rest = &rest[at + character.len_utf8()..];
        }
        f.write_str(rest)
    }
}

/// A command within a sentence. It may be users' text.
pub fn quoted(command: &str) -> impl Display {
    Style::Command.of(fmt::from_fn(move |f| write!(f, "`{}`", Literal(command))))
}

/// A sentence in which backticks mark what can be typed. It may hold users' text.
pub struct Prose<'a>(pub &'a str);

impl Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while let Some((before, opened)) = rest.split_once('`')
            && let Some((command, after)) = opened.split_once('`')
        {
            write!(f, "{}{}", Literal(before), quoted(command))?;
            rest = after;
        }
        Literal(rest).fmt(f)
    }
}
