//! What `expect` can claim, and its grammar.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, recognize, value};
use nom::sequence::preceded;

use super::miss::{Parsed, Want};
use super::tokens::{
    Rule, ant, invalid, keyword, list, one_of, optional, signed, skip, wanted, word_that, zombie,
};
use crate::ants::{AntKind, Phase, ZombieKind};
use crate::error::{Error, ErrorCode};
use crate::orcs::{Outcome, Side, Square};

#[derive(Clone, Debug)]
pub enum Claim {
    Count(Quantity, Comparison, i128),
    Phase(Phase),
    /// A whole queue, each with its life if that is claimed too.
    Colony(Vec<(AntKind, Option<i128>)>),
    Horde(Vec<(ZombieKind, Option<i128>)>),
    Outcome(Option<Outcome>),
    At(Square, Option<(Side, Option<i128>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Food,
    Round,
    Score,
    Ants,
    Zombies,
    Turn,
    Orcs,
    Dwarves,
}

impl Quantity {
    const NAMED: [(&'static str, Self); 8] = [
        ("food", Self::Food),
        ("round", Self::Round),
        ("score", Self::Score),
        ("ants", Self::Ants),
        ("zombies", Self::Zombies),
        ("turn", Self::Turn),
        ("orcs", Self::Orcs),
        ("dwarves", Self::Dwarves),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// Holds of the actual number and the claimed one.
pub type Comparison = fn(&i128, &i128) -> bool;

const COMPARISONS: [(&str, Comparison); 9] = [
    ("=", i128::eq),
    ("==", i128::eq),
    ("!=", i128::ne),
    ("<", i128::lt),
    ("<=", i128::le),
    ("≤", i128::le),
    (">", i128::gt),
    (">=", i128::ge),
    ("≥", i128::ge),
];

pub fn claim(input: &str) -> Parsed<'_, Claim> {
    let comparison = opt(one_of(COMPARISONS)).map(|given| given.unwrap_or(i128::eq));
    let count = (one_of(Quantity::NAMED), comparison, signed("a number"));
    let phase = one_of(Phase::ALL.map(|phase| (phase.name(), phase)));
    let outcome = one_of(Outcome::ALL.map(|outcome| (outcome.name(), outcome)));
    let unit = (one_of(Side::BOTH.map(|side| (side.name(), side))), optional(life()));
    let square = word_that(Want::Square, Square::parse);
    alt((
        count.map(|(quantity, comparison, number)| Claim::Count(quantity, comparison, number)),
        preceded(keyword("phase"), phase).map(Claim::Phase),
        one_of([("won", Phase::Won), ("lost", Phase::Lost)]).map(Claim::Phase),
        preceded(keyword("colony"), or_none(list(|input| (ant, opt(life())).parse(input))))
            .map(|ants| Claim::Colony(ants.unwrap_or_default())),
        preceded(keyword("horde"), or_none(list(|input| (zombie, opt(life())).parse(input))))
            .map(|zombies| Claim::Horde(zombies.unwrap_or_default())),
        preceded(keyword("outcome"), or_none(outcome)).map(Claim::Outcome),
        preceded(keyword("at"), (square, or_none(unit))).map(|(square, unit)| Claim::At(square, unit)),
    ))
    .parse(input)
}

fn life<'a>() -> impl Rule<'a, i128> {
    signed("a life")
}

fn or_none<'a, T: Clone>(rule: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    alt((value(None, keyword("none")), rule.map(Some)))
}

/// What follows `expect error`. It is kept as text, since failing to parse is one way to fail.
pub fn failing(input: &str) -> Parsed<'_, &str> {
    let command = skip(input);
    if let Ok((_, again)) = recognize((keyword("expect"), keyword("error"))).parse(command) {
        let error = Error::new(ErrorCode::Syntax, "`expect error` does not go inside itself");
        return invalid(command, error.at(0..again.len()));
    }
    if command.len() <= 1 && !command.starts_with(char::is_alphanumeric) {
        return wanted(command, Want::Command);
    }
    Ok(("", command))
}
