//! The words, numbers and names that the grammar is made of. Each skips the blanks before it.

use std::ops::RangeInclusive;

use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded};
use nom::{Err, Input as _, Parser};

use super::failure::{Expected, Input, ParseFailure, Parsed};
use crate::text::error::{Error, ErrorCode};
use crate::text::tidy::is_blank;
use crate::text::{Word, quotes};

/// Stands where a word is being typed. No parser takes it.
pub const CURSOR: char = '\0';

/// A parser in this grammar.
pub trait Syntax<'a, T>: Parser<Input<'a>, Output = T, Error = ParseFailure<'a>> {}
impl<'a, T, P: Parser<Input<'a>, Output = T, Error = ParseFailure<'a>>> Syntax<'a, T> for P {}

pub fn skip(input: Input) -> Input {
    input.take_from(input.len() - input.trim_start_matches(is_blank).len())
}

/// All of the input, as one word.
pub fn whole(input: Input) -> Word {
    Word { text: input.fragment(), start: input.location_offset() }
}

/// What follows the first bytes of the input, and those bytes.
fn cut(input: Input, bytes: usize) -> (Input, Word) {
    (input.take_from(bytes), Word { text: &input.fragment()[..bytes], start: input.location_offset() })
}

/// The first word, comma or comparison sign of a text.
pub fn first_word(text: &str) -> &str {
    let is_sign = |character| "<>=!≤≥".contains(character);
    let end = match text.chars().next() {
        Some(',') => Some(1),
        Some(first) if is_sign(first) => text.find(|character| !is_sign(character)),
        _ => text.find(|character| is_blank(character) || character == ',' || is_sign(character)),
    };
    &text[..end.unwrap_or(text.len())]
}

pub fn missing<T>(rest: Input, expected: Expected) -> Parsed<T> {
    Err(Err::Error(ParseFailure::Missing { rest, choices: vec![expected] }))
}

/// No other reading could do better than this one, whose `word` is faulty. So it ends the parse.
pub fn invalid<'a, T>(word: Word, error: Error) -> Parsed<'a, T> {
    Err(Err::Failure(ParseFailure::Invalid(word.blame(error))))
}

pub fn end(input: Input) -> Parsed<()> {
    let rest = skip(input);
    if rest.is_empty() { Ok((rest, ())) } else { missing(rest, Expected::End) }
}

/// Nothing more, or else this. Unlike `opt`, it remembers what could have stood here.
pub fn optional<'a, T: Clone>(syntax: impl Syntax<'a, T>) -> impl Syntax<'a, Option<T>> {
    alt((value(None, end), syntax.map(Some)))
}

/// What this reads, and the way in which it was written.
pub fn with_word<'a, T>(mut syntax: impl Syntax<'a, T>) -> impl Syntax<'a, (T, Word<'a>)> {
    move |input: Input<'a>| {
        let input = skip(input);
        let (rest, read) = syntax.parse(input)?;
        Ok((rest, (read, cut(input, input.len() - rest.len()).1)))
    }
}

pub fn word_that<'a, T>(expected: Expected, read: impl Fn(&'a str) -> Option<T>) -> impl Syntax<'a, T> {
    move |input: Input<'a>| {
        let input = skip(input);
        let word = first_word(input.fragment());
        read(word)
            .map_or_else(|| missing(input, expected), |meaning| Ok((input.take_from(word.len()), meaning)))
    }
}

pub fn keyword<'a>(name: &'static str) -> impl Syntax<'a, ()> {
    word_that(Expected::Word(name), move |word| word.eq_ignore_ascii_case(name).then_some(()))
}

pub fn comma(input: Input) -> Parsed<()> {
    word_that(Expected::Comma, |word| (word == ",").then_some(())).parse(input)
}

/// One of several keywords, each with its meaning.
pub fn one_of<'a, T: Copy>(named: impl AsRef<[(&'static str, T)]>) -> impl Syntax<'a, T> {
    move |input: Input<'a>| {
        let (input, named) = (skip(input), named.as_ref());
        let word = first_word(&input);
        let found = named.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        let choices = || named.iter().map(|&(name, _)| Expected::Word(name)).collect();
        found
            .map(|&(_, meaning)| (input.take_from(word.len()), meaning))
            .ok_or_else(|| Err::Error(ParseFailure::Missing { rest: input, choices: choices() }))
    }
}

/// A whole number, perhaps written as `100,000` or `100_000`. `what` names it in a refusal.
pub fn number<'a, T: TryFrom<u64>>(what: &'static str, range: RangeInclusive<u64>) -> impl Syntax<'a, T> {
    move |input: Input<'a>| {
        let input = skip(input);
        let first = first_word(&input);
        let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
        if !first.starts_with(|character: char| character.is_ascii_digit()) || !is_digits(first) {
            return missing(input, Expected::Number);
        }
        let mut length = first.len();
        while let Some(group) = input[length..].strip_prefix(',').map(first_word)
            && group.len() == 3
            && is_digits(group)
        {
            length += ",000".len();
        }
        let (rest, written) = cut(input, length);
        let mut digits = written.text.chars().filter_map(|character| character.to_digit(10));
        let read = digits.try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit.into()));
        match read.filter(|read| range.contains(read)).and_then(|read| T::try_from(read).ok()) {
            Some(read) => Ok((rest, read)),
            None => {
                let message = format!("{what} must be from {} to {}", range.start(), range.end());
                invalid(written, Error::new(ErrorCode::Limit, message))
            }
        }
    }
}

/// The same, or its negative: a faulty program may claim one.
pub fn signed<'a>(what: &'static str) -> impl Syntax<'a, i128> {
    move |input: Input<'a>| {
        let (input, is_digit) = (skip(input), |character: char| character.is_ascii_digit());
        let negated = input.strip_prefix(['-', '−', '–']).filter(|rest| rest.starts_with(is_digit));
        let digits = input.take_from(negated.map_or(0, |digits| input.len() - digits.len()));
        let (rest, size): (_, i128) = number(what, 0..=u64::MAX).parse(digits)?;
        Ok((rest, if negated.is_some() { -size } else { size }))
    }
}

/// What follows a leading quotation, and its inside.
fn quotation(input: Input) -> Option<(Input, Word)> {
    let (inside, after) = quotes::leading(input.fragment())?;
    let start = input.location_offset() + input.ceil_char_boundary(1);
    Some((input.take_from(input.len() - after.len()), Word { text: inside, start }))
}

/// A quotation without its quotes, or else everything up to the next blank.
pub fn string<'a>(expected: Expected) -> impl Syntax<'a, Word<'a>> {
    move |input: Input<'a>| {
        let input = skip(input);
        let (rest, word) = match quotation(input) {
            Some(quotation) => quotation,
            None if quotes::opens(&input) => {
                let error = Error::new(ErrorCode::Syntax, "this quote is never closed");
                return invalid(whole(input), error.advise("put a quote at each end"));
            }
            None => cut(input, input.find(is_blank).unwrap_or(input.len())),
        };
        if word.text.is_empty() || word.text.contains(CURSOR) {
            missing(input, expected)
        } else {
            Ok((rest, word))
        }
    }
}

/// All that is left.
pub fn rest(input: Input) -> Parsed<Word> {
    let input = skip(input);
    Ok(cut(input, input.len()))
}

/// The same, without its quotes if it is one quotation.
pub fn unquoted_rest(input: Input) -> Parsed<Word> {
    quotation(skip(input)).filter(|(after, _)| after.is_empty()).map_or_else(|| rest(input), Ok)
}

/// A word that may name something. Whether it does is for the rules in force to say.
pub fn name<'a>(expected: Expected) -> impl Syntax<'a, Word<'a>> {
    let name = word_that(expected, |word| word.starts_with(char::is_alphabetic).then_some(()));
    with_word(name).map(|((), word)| word)
}

pub fn ant(input: Input) -> Parsed<Word> {
    kind(input, Expected::Ant, ["ant", "ants"])
}

pub fn zombie(input: Input) -> Parsed<Word> {
    kind(input, Expected::Zombie, ["zombie", "zombies"])
}

/// A kind's name, perhaps with its noun: the assignment has `Giant Zombie`, but `Zombie Ninja`.
fn kind<'a>(input: Input<'a>, expected: Expected, nouns: [&'static str; 2]) -> Parsed<'a, Word<'a>> {
    let is_noun = move |word: &str| nouns.iter().any(|noun| word.eq_ignore_ascii_case(noun)).then_some(());
    let noun = || opt(word_that(expected, is_noun));
    delimited(noun(), name(expected), noun()).parse(input)
}

/// Items with commas between them, to the end of the command.
pub fn list<'a, T>(item: fn(Input<'a>) -> Parsed<'a, T>) -> impl Syntax<'a, Vec<T>> {
    move |input: Input<'a>| {
        let (mut rest, first) = item(input)?;
        let mut items = vec![first];
        while !skip(rest).is_empty() {
            let (after, next) = preceded(comma, item).parse(rest)?;
            items.push(next);
            rest = after;
        }
        Ok((rest, items))
    }
}
