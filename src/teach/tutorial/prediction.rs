//! The part of a claim that a learner must foresee, as in `expect food [25]`.
//!
//! The claim is held against the game like any other, so a lesson cannot teach a false answer.

use super::quoted::Quoted;
use crate::error::Result;
use crate::orcs::Square;
use crate::teach::quiz::answer::Answer;

#[derive(Debug)]
pub struct Prediction {
    /// Written as [`Self::read`] gives it.
    pub truth: String,
    /// What to type, as a sentence.
    pub tip: String,
    like: Answer,
    /// The words to choose from, in alphabetical order, which gives nothing away.
    pub choices: Vec<String>,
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
        let like = match choices.len() {
            1 if truth.contains('/') => {
                Answer::Square { from: None, to: Square::new(0, 0).expect("a corner") }
            }
            1 if before.contains("food") => Answer::Number(0),
            1 => Answer::Life(0),
            _ => Answer::Choice(0),
        };
        choices.truncate(if let Answer::Choice(_) = like { choices.len() } else { 0 });
        let start = before.len() + 1;
        let plain = claim.erased(before.len()..start).erased(start + truth.len()..start + inside.len() + 1);
        let truth = like.read(truth, &choices).map_err(|_| {
            claim.fault("the brackets hold a number, a square, or choices such as `[won|lost]`")
        })?;
        Ok(Some((Self { truth: truth.text(&choices), tip: like.form(&choices) + ".", like, choices }, plain)))
    }

    pub fn form(&self) -> &str {
        self.tip.trim_end_matches('.')
    }

    /// Gives each answer one spelling.
    pub fn read(&self, given: &str) -> Result<String> {
        Ok(self.like.read(given, &self.choices)?.text(&self.choices))
    }
}
