//! From a typed word to its command.

use super::{VERBS, Verb};
use crate::text::nearest;

const ALIASES: [(&str, &str); 6] = [
    ("?", "help"),
    ("buy", "recruit"),
    ("status", "show"),
    ("cls", "clear"),
    ("exit", "quit"),
    ("q", "quit"),
];

impl Verb {
    pub fn named(word: &str) -> Option<&'static Self> {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word));
        let name = alias.map_or(word, |&(_, name)| name);
        VERBS.iter().find(|verb| verb.name.eq_ignore_ascii_case(name))
    }

    pub fn nearest(word: &str) -> Option<&'static Self> {
        nearest(word, VERBS.iter().map(|verb| verb.name)).and_then(Self::named)
    }
}
