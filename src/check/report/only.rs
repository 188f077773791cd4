//! Narrows a report to the one feature that was asked for.

use super::findings::Report;
use crate::render::words::listed;
use crate::text::error::{Error, ErrorCode, Result};

impl Report {
    /// `wanted` is the feature's number, its name, or a part that no other name has.
    pub fn keep_only(&mut self, wanted: &str) -> Result<()> {
        let kept = self.number_of(wanted)?;
        let mut weights = self.weights.clone();
        weights.extend(
            (1..=self.feature_names.len()).filter(|&number| number != kept).map(|number| (number, 0)),
        );
        self.weigh(weights);
        Ok(())
    }

    fn number_of(&self, wanted: &str) -> Result<usize> {
        let words = wanted.trim().to_lowercase();
        let words = words.strip_suffix(" ant").or(words.strip_suffix(" zombie")).unwrap_or(&words);
        let all = Vec::from_iter(self.features().map(|feature| (feature.number, feature.name)));
        let mut meant = all.clone();
        meant.retain(|&(number, name)| words.parse() == Ok(number) || name.to_lowercase() == words);
        if meant.is_empty() && words.parse::<usize>().is_err() {
            meant.extend(all.iter().filter(|(_, name)| name.to_lowercase().contains(words)));
        }
        let (problem, choices) = match meant[..] {
            [(number, _)] => return Ok(number),
            [] => (format!("this game has no feature called `{wanted}`"), all),
            _ => (format!("more than one feature fits `{wanted}`"), meant),
        };
        let choices = listed(choices.iter().map(|(number, name)| format!("{number} {name}")));
        Err(Error::new(ErrorCode::Syntax, problem)
            .advise(format!("`--only` takes a number or a name: {choices}")))
    }
}
