//! From the names in a command to the kinds and sides that they have under the rules in force.

use super::Verb;
use crate::game::ants::{self, AntKind, ZombieKind};
use crate::game::orcs::{self, Outcome, Side};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{instead_of, nearest};

pub fn ant(rules: &ants::Rules, word: &str) -> Result<AntKind> {
    if rules.known_ants().any(|kind| !rules[kind].is_sold && rules[kind].name.eq_ignore_ascii_case(word)) {
        let error = Error::new(ErrorCode::Syntax, format!("these rules have no {} ant", word.to_lowercase()));
        return Err(error.advise("`show ants` lists the ants that you can buy"));
    }
    kind("an ant", word, rules.ants().map(|kind| (rules[kind].name.as_str(), kind)))
}

pub fn zombie(rules: &ants::Rules, word: &str) -> Result<ZombieKind> {
    kind("a zombie", word, rules.zombies().map(|kind| (rules[kind].name.as_str(), kind)))
}

pub fn unit(rules: &orcs::Rules, word: &str) -> Result<Side> {
    exactly("a unit or `none`", word, Side::BOTH.into_iter().map(|side| (rules[side].name.as_str(), side)))
}

/// `others` are the other words that could have stood here.
pub fn army<'a>(
    rules: &'a orcs::Rules,
    word: &str,
    others: impl Iterator<Item = &'a str> + Clone,
) -> Result<Side> {
    let armies = Side::BOTH.into_iter().map(|side| (rules[side].plural.as_str(), side));
    find(word, armies.clone()).ok_or_else(|| {
        unknown("something that `expect` can check", word, others.chain(armies.map(|(name, _)| name)))
    })
}

pub fn outcome(rules: &orcs::Rules, word: &str) -> Result<Outcome> {
    let outcomes = Outcome::ALL.into_iter().map(|outcome| (rules.outcome_name(outcome), outcome));
    exactly("an outcome or `none`", word, outcomes)
}

fn exactly<'a, T>(what: &str, word: &str, named: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T> {
    find(word, named.clone()).ok_or_else(|| unknown(what, word, named.map(|(name, _)| name)))
}

fn find<'a, T>(word: &str, mut named: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let typed = word.to_lowercase();
    named.find(|&(name, _)| name == typed).map(|(_, meaning)| meaning)
}

/// A kind by its name, its plural or an unambiguous start.
fn kind<'a, T>(what: &str, word: &str, named: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T> {
    let typed = word.to_lowercase();
    let whole = find(word, named.clone());
    if let Some(kind) =
        whole.or_else(|| named.clone().find(|(name, _)| is_plural(&typed, name)).map(|(_, kind)| kind))
    {
        return Ok(kind);
    }
    let mut begun = named.clone().filter(|(name, _)| name.starts_with(&typed));
    match (begun.next(), begun.next()) {
        (None, _) => Err(unknown(what, word, named.map(|(name, _)| name))),
        (Some((_, kind)), None) => Ok(kind),
        (Some((one, _)), Some((other, _))) => {
            let error = Error::new(ErrorCode::Syntax, format!("`{word}` could be `{one}` or `{other}`"));
            Err(error.advise("type a little more of the name"))
        }
    }
}

fn is_plural(typed: &str, name: &str) -> bool {
    [("", "s"), ("y", "ies"), ("f", "ves")].iter().any(|(singular, plural)| {
        name.strip_suffix(singular).is_some_and(|stem| typed.strip_suffix(plural) == Some(stem))
    })
}

fn unknown<'a>(what: &str, word: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let shown: String = word.chars().take(40).collect();
    let names: Vec<&str> = names.collect();
    // A name that is like none of these may belong to other rules.
    let is_misspelt = Verb::named(word).is_some() || nearest(word, names.iter().copied()).is_some();
    let advice = match Verb::named(word) {
        Some(_) => format!("put a `;` before the next command: `; {word}`"),
        None => instead_of(word, names),
    };
    let error = Error::new(ErrorCode::Syntax, format!("expected {what}, not `{shown}`"));
    error.advise(advice).typing_error(is_misspelt)
}
