//! The part of a claim that a learner must foresee, as in `expect food [25]`.
//!
//! The claim is held against the game like any other, so a lesson cannot teach a false answer.

use super::excerpt::Excerpt;
use crate::game::orcs::Square;
use crate::teach::quiz::answer::{Answer, AnswerKey};
use crate::text::error::Result;

/// The key in a claim that has brackets, and the plain claim.
pub fn cut_from(claim: &Excerpt) -> Result<Option<(AnswerKey, Excerpt)>> {
    let Some((before, rest)) = claim.text().split_once('[') else { return Ok(None) };
    let (inside, _) = rest.split_once(']').ok_or_else(|| claim.fault("this `[` has no `]`"))?;
    let truth = inside.split('|').next().unwrap_or_default();
    let mut choices: Vec<String> = inside.split('|').map(|word| word.trim().to_lowercase()).collect();
    // The order of the alphabet gives nothing away.
    choices.sort();
    choices.dedup();
    let open = |answer| AnswerKey { answer, names: Vec::new() };
    let mut key = match choices.len() {
        1 if truth.contains('/') => {
            open(Answer::Square { from: None, to: Square::new(0, 0).expect("a corner") })
        }
        1 => open(Answer::Number(0)),
        _ => AnswerKey { answer: Answer::Choice(0), names: choices },
    };
    key.answer = key.read(truth).map_err(|_| {
        claim.fault("the brackets must contain a number, a square, or choices such as `[won|lost]`")
    })?;
    let start = before.len() + 1;
    let plain = claim.erased(before.len()..start).erased(start + truth.len()..start + inside.len() + 1);
    Ok(Some((key, plain)))
}
