//! The part of a claim that a learner must foresee, as in `expect food [25]`.
//!
//! The claim is held against the game like any other, so a lesson cannot teach a false answer.

use super::quoted::Quoted;
use crate::error::{Error, ErrorCode, Result};
use crate::orcs::Square;

#[derive(Debug)]
pub struct Prediction {
    /// Written as [`Self::read`] gives it.
    pub truth: String,
    /// What to type, as a sentence.
    pub tip: String,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Number,
    Square,
    /// In alphabetical order, which gives nothing away.
    Choice(Vec<String>),
}

impl Prediction {
    /// The prediction in a claim that has brackets, and the plain claim.
    pub fn cut_from(claim: &Quoted) -> Result<Option<(Self, Quoted)>> {
        let Some((before, rest)) = claim.text().split_once('[') else { return Ok(None) };
        let (inside, _) = rest.split_once(']').ok_or_else(|| claim.fault("this `[` has no `]`"))?;
        let truth = inside.split('|').next().unwrap_or_default();
        let mut choices: Vec<String> = inside.split('|').map(|word| word.trim().to_lowercase()).collect();
        choices.sort();
        choices.dedup();
        let kind = match choices.len() {
            1 if truth.contains('/') => Kind::Square,
            1 => Kind::Number,
            _ => Kind::Choice(choices),
        };
        let start = before.len() + 1;
        let plain = claim.erased(before.len()..start).erased(start + truth.len()..start + inside.len() + 1);
        let truth = kind.read(truth).ok_or_else(|| {
            claim.fault("the brackets hold a number, a square, or choices such as `[won|lost]`")
        })?;
        Ok(Some((Self { truth, tip: format!("{}.", kind.form()), kind }, plain)))
    }

    /// None for a number or a square.
    pub fn choices(&self) -> Vec<String> {
        if let Kind::Choice(choices) = &self.kind { choices.clone() } else { Vec::new() }
    }

    pub fn form(&self) -> &str {
        self.tip.trim_end_matches('.')
    }

    /// An answer that is not understood is an error, and commits to nothing.
    pub fn read(&self, given: &str) -> Result<String> {
        self.kind.read(given).ok_or_else(|| {
            Error::new(ErrorCode::Syntax, "that cannot be marked as an answer to this question")
                .advise(format!("type {}", self.form()))
                .blame(given)
        })
    }
}

impl Kind {
    fn form(&self) -> String {
        match self {
            Self::Number => "`answer` and a number".to_owned(),
            Self::Square => "`answer` and a square, as row/column".to_owned(),
            Self::Choice(words) => {
                words.iter().map(|word| format!("`answer {word}`")).collect::<Vec<_>>().join(" or ")
            }
        }
    }

    /// Gives each answer one spelling.
    fn read(&self, given: &str) -> Option<String> {
        const FILLERS: [&str; 8] = ["the", "a", "on", "at", "turn", "life", "food", "left"];
        let given = given.to_lowercase();
        let words = given.trim_end_matches(['.', '!', '?']).split([' ', '\t', '(', ')']);
        let words: Vec<&str> = words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect();
        let given = words.join(" ");
        match self {
            Self::Number => given.parse::<u32>().ok().map(|number| number.to_string()),
            Self::Square => {
                let square =
                    Square::parse(&given).or_else(|| Square::parse(&given.replacen([',', ' '], "/", 1)));
                square.map(|square| format!("{}/{}", square.row(), square.column()))
            }
            Self::Choice(choices) => choices.contains(&given).then_some(given),
        }
    }
}
