//! Which of the numbers in a fighter's line is its life.

use super::names::clamped;
use crate::check::pattern::pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LifePlace {
    /// Beside a word such as `life`, or else the first after the name.
    Usual,
    /// After this word and the signs that follow it.
    After(String),
    Nth(usize),
    NthLast(usize),
}

impl LifePlace {
    /// Every way to point at a number of this line. Those that a longer line is least likely to upset come first.
    pub fn all_in(line: &str) -> Vec<Self> {
        let numbers = numbers(line);
        let (first, last) = ((0..numbers.len()).map(Self::Nth), (0..numbers.len()).map(Self::NthLast));
        let after = numbers.iter().map(|(label, _)| Self::After(label.clone()));
        [Self::Usual].into_iter().chain(after).chain(first).chain(last).collect()
    }

    pub fn read(&self, line: &str) -> Option<i32> {
        let mut numbers = numbers(line).into_iter();
        let found = match self {
            Self::Usual => {
                return labelled(line).or_else(|| captured(pattern!(r"[A-Za-z]{3}\D*?((?:\B-)?\d+)"), line));
            }
            Self::After(wanted) => numbers.find(|(label, _)| label == wanted),
            Self::Nth(place) => numbers.nth(*place),
            Self::NthLast(place) => numbers.nth_back(*place),
        };
        found.map(|(_, number)| number)
    }
}

/// The number that the line itself calls a life.
pub fn labelled(line: &str) -> Option<i32> {
    let after_its_word = pattern!(r"(?i)\b(?:life|lives|hp|health|hit ?points)\b[^\d,;)]*?((?:\B-)?\d+)");
    let before_its_word =
        pattern!(r"(?i)((?:\B-)?\d+)(?:\s*/\s*\d+)?\s*(?:life|lives|hp|health|hit ?points)\b");
    captured(after_its_word, line).or_else(|| captured(before_its_word, line))
}

fn captured(pattern: &regex_lite::Regex, line: &str) -> Option<i32> {
    pattern.captures(line)?[1].parse().ok().map(clamped)
}

/// Each with the word and the signs before it. Spaces are left out, since they may be padding.
fn numbers(line: &str) -> Vec<(String, i32)> {
    let found = pattern!(r"([A-Za-z]*[^A-Za-z\d]*?)((?:\B-)?\d+)").captures_iter(line);
    let number =
        |parts: regex_lite::Captures| Some((parts[1].replace(' ', ""), clamped(parts[2].parse().ok()?)));
    found.filter_map(number).collect()
}
