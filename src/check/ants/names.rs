//! Knows a kind by its name, however a program spells it.

use std::cmp::Reverse;

use crate::check::pattern::pattern;

/// The kinds of one side.
pub struct Names<Kind>(Vec<(Kind, String)>);

impl<Kind: Copy> Names<Kind> {
    /// `Carpender`, `Pharoh` and `Theif` are nearer than this to our names, and `Life` is not to `Fire`.
    const LIKENESS: f64 = 0.74;

    pub fn new(ours: impl Iterator<Item = (Kind, String)>) -> Self {
        Self(ours.map(|(kind, name)| (kind, words(&name).concat())).collect())
    }

    /// The kind whose name is closest to some part of this text, and the likeness in percent.
    pub fn closest(&self, text: &str) -> Option<(Kind, u32)> {
        let (words, mut rated) = (words(text), Vec::new());
        for (place, word) in words.iter().enumerate() {
            let joined = (1..=3).filter_map(|length| Some(words.get(place..place + length)?.concat()));
            let stem = word.strip_suffix("ant").or(word.strip_suffix("zombie")).map(str::to_owned);
            for name in joined.chain(stem) {
                for (kind, ours) in &self.0 {
                    let likeness = strsim::normalized_damerau_levenshtein(&name, ours);
                    if likeness >= Self::LIKENESS {
                        rated.push((*kind, (100.0 * likeness) as u32, Reverse(place), ours.len()));
                    }
                }
            }
        }
        // A later name is only spoken of. Of `fire` and `firefly`, both found, the longer is meant.
        let best = rated.into_iter().max_by_key(|&(_, likeness, place, length)| (likeness, place, length));
        best.map(|(kind, likeness, ..)| (kind, likeness))
    }
}

/// The words in small letters. `ZombieNinja` counts as two.
pub fn words(text: &str) -> Vec<String> {
    let words = pattern!(r"[A-Z]?[a-z]+|[A-Z]+|[\x{C0}-\x{1FFF}\x{3040}-\x{D7FF}]+").find_iter(text);
    words.map(|word| word.as_str().to_lowercase()).collect()
}

/// The text as a person sees it: without colour codes, and with HTML's line breaks made real.
pub fn visible(text: &str) -> String {
    if !text.contains(['\x1b', '<']) {
        return text.to_owned();
    }
    let text = pattern!(r"(?i)<(?:br ?/?|/li|/p|/tr)>").replace_all(text, "\n");
    pattern!(r"\x1b\[[0-9;:?]*[A-Za-z]|</?(?:html|font|span|[biup]|li|[ou]l)\b[^<>]*>")
        .replace_all(&text, "")
        .into_owned()
}

/// Limits a huge number, so that our arithmetic cannot overflow.
pub fn clamped(number: i64) -> i32 {
    number.clamp(-2_000_000, 2_000_000) as i32
}
