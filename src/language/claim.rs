//! What `expect` can claim, and its grammar.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use super::failure::{Expected, Input, Parsed};
use super::tokens::{
    Syntax, ant, invalid, keyword, list, missing, name, one_of, optional, rest, signed, skip, with_word,
    word_that, zombie,
};
use crate::game::ants::Phase;
use crate::game::orcs::Square;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode};

#[derive(Clone, Debug)]
pub enum Claim<'a> {
    Count(Quantity<'a>, Comparison, i128),
    Phase(Phase),
    /// A whole queue.
    Colony(Vec<Claimed<'a>>),
    Horde(Vec<Claimed<'a>>),
    Outcome(Option<Word<'a>>),
    At(Square, Option<Claimed<'a>>),
}

/// An ant, zombie or unit, with its life if that is claimed too.
#[derive(Clone, Copy, Debug)]
pub struct Claimed<'a> {
    pub name: Word<'a>,
    pub life: Option<i128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity<'a> {
    Food,
    Round,
    Score,
    Ants,
    Zombies,
    Turn,
    /// The units of the side with this plural.
    Army(Word<'a>),
}

impl Quantity<'static> {
    pub const NAMED: [(&'static str, Self); 6] = [
        ("food", Self::Food),
        ("round", Self::Round),
        ("score", Self::Score),
        ("ants", Self::Ants),
        ("zombies", Self::Zombies),
        ("turn", Self::Turn),
    ];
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

pub fn claim(input: Input<'_>) -> Parsed<'_, Claim<'_>> {
    let phase = one_of(Phase::ALL.map(|phase| (phase.name(), phase)));
    let unit = (name(Expected::Unit), optional(signed("a life"))).map(|(name, life)| Claimed { name, life });
    alt((
        count(one_of(Quantity::NAMED)),
        preceded(keyword("phase"), phase).map(Claim::Phase),
        one_of([("won", Phase::Won), ("lost", Phase::Lost)]).map(Claim::Phase),
        preceded(keyword("colony"), or_none(list(|input| fighter(ant).parse(input))))
            .map(|ants| Claim::Colony(ants.unwrap_or_default())),
        preceded(keyword("horde"), or_none(list(|input| fighter(zombie).parse(input))))
            .map(|zombies| Claim::Horde(zombies.unwrap_or_default())),
        preceded(keyword("outcome"), or_none(name(Expected::Outcome))).map(Claim::Outcome),
        preceded(keyword("at"), (square, or_none(unit))).map(|(square, unit)| Claim::At(square, unit)),
        army,
    ))
    .parse(input)
}

pub fn square(input: Input<'_>) -> Parsed<'_, Square> {
    word_that(Expected::Square, Square::parse).parse(input)
}

fn count<'a>(quantity: impl Syntax<'a, Quantity<'a>>) -> impl Syntax<'a, Claim<'a>> {
    let comparison = opt(one_of(COMPARISONS)).map(|given| given.unwrap_or(i128::eq));
    (quantity, comparison, signed("a number"))
        .map(|(quantity, holds, number)| Claim::Count(quantity, holds, number))
}

/// Any word could be a side's name, so it is taken for one only if a number follows.
fn army(input: Input<'_>) -> Parsed<'_, Claim<'_>> {
    count(name(Expected::Army).map(Quantity::Army))
        .parse(input)
        .or_else(|_| missing(skip(input), Expected::Army))
}

fn fighter<'a>(kind: impl Syntax<'a, Word<'a>>) -> impl Syntax<'a, Claimed<'a>> {
    (kind, opt(signed("a life"))).map(|(name, life)| Claimed { name, life })
}

fn or_none<'a, T: Clone>(syntax: impl Syntax<'a, T>) -> impl Syntax<'a, Option<T>> {
    alt((value(None, keyword("none")), syntax.map(Some)))
}

/// What follows `expect error`. It is kept as text, since a number past its limit is one way to fail.
pub fn failing(input: Input<'_>) -> Parsed<'_, Word<'_>> {
    let command = skip(input);
    if let Ok((_, (_, again))) = with_word((keyword("expect"), keyword("error"))).parse(command) {
        return invalid(
            again,
            Error::new(ErrorCode::Syntax, "`expect error` cannot be used inside another `expect error`"),
        );
    }
    if command.len() <= 1 && !command.starts_with(char::is_alphanumeric) {
        return missing(command, Expected::Command);
    }
    rest(command)
}
