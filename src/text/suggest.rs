//! Guesses what a misspelt word was meant to be.

use std::fmt::Display;

/// The candidate that `word` begins, or else one that is a slip or two away.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = word.chars().count();
    if !(2..=255).contains(&length) {
        return None;
    }
    let (word, slips) = (word.to_lowercase(), (length / 3).clamp(1, 3));
    let ranked = candidates.into_iter().filter_map(|candidate| {
        let lower = candidate.to_lowercase();
        let distance = strsim::osa_distance(&word, &lower);
        let begins = lower.starts_with(&word);
        (distance <= slips || begins).then_some(((!begins, distance), candidate))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, candidate)| candidate)
}

pub fn did_you_mean(meant: impl Display) -> String {
    format!("did you mean `{meant}`?")
}

/// The likely word, or else all that would do.
pub fn instead_of<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    nearest(word, choices.iter().copied())
        .map_or_else(|| format!("the choices are {}", choices.join(", ")), did_you_mean)
}
