//! Blanks, capitals, and what word processors and web pages hide in text.

use std::borrow::Cow;

pub fn is_blank(character: char) -> bool {
    character == ' ' || character == '\t'
}

/// A space for a fancy one, and nothing for an invisible mark.
pub fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}' | '\u{202c}' | '\u{2060}'
        | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        _ => Some(character),
    }
}

/// The text as it looks.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().filter_map(plain_character).collect() }
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
