//! The words, numbers and names that the grammar is made of. Each skips the blanks before it.

use std::ops::RangeInclusive;

use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded};
use nom::{Err, Offset, Parser};

use super::miss::{Miss, Parsed, Want};
use crate::text::error::{Error, ErrorCode};
use crate::text::quotes;
use crate::text::tidy::is_blank;

/// Stands where a word is being typed. No parser takes it.
pub const CURSOR: char = '\0';

/// A parser in this grammar.
pub trait Syntax<'a, T>: Parser<&'a str, Output = T, Error = Miss<'a>> {}
impl<'a, T, P: Parser<&'a str, Output = T, Error = Miss<'a>>> Syntax<'a, T> for P {}

pub fn skip(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

/// Splits off the next word, comma or comparison sign.
pub fn next_word(input: &str) -> (&str, &str) {
    let is_sign = |mark| "<>=!≤≥".contains(mark);
    let end = match input.chars().next() {
        Some(',') => Some(1),
        Some(first) if is_sign(first) => input.find(|mark| !is_sign(mark)),
        _ => input.find(|mark| is_blank(mark) || mark == ',' || is_sign(mark)),
    };
    input.split_at(end.unwrap_or(input.len()))
}

pub fn wanted<T>(rest: &str, want: Want) -> Parsed<'_, T> {
    Err(Err::Error(Miss::Wanted { rest, wants: vec![want] }))
}

/// No other reading could do better, so this ends the parse. `error` counts bytes from `rest`.
pub fn invalid<T>(rest: &str, error: Error) -> Parsed<'_, T> {
    Err(Err::Failure(Miss::Invalid { rest, error }))
}

pub fn end(input: &str) -> Parsed<'_, ()> {
    match skip(input) {
        "" => Ok(("", ())),
        rest => wanted(rest, Want::End),
    }
}

/// Nothing more, or else this. Unlike `opt`, it remembers what could have stood here.
pub fn optional<'a, T: Clone>(syntax: impl Syntax<'a, T>) -> impl Syntax<'a, Option<T>> {
    alt((value(None, end), syntax.map(Some)))
}

pub fn word_that<'a, T>(want: Want, read: impl Fn(&'a str) -> Option<T>) -> impl Syntax<'a, T> {
    move |input: &'a str| {
        let (word, rest) = next_word(skip(input));
        read(word).map_or_else(|| wanted(skip(input), want), |meaning| Ok((rest, meaning)))
    }
}

pub fn keyword<'a>(name: &'static str) -> impl Syntax<'a, ()> {
    word_that(Want::Word(name), move |word| word.eq_ignore_ascii_case(name).then_some(()))
}

pub fn comma(input: &str) -> Parsed<'_, ()> {
    word_that(Want::Comma, |word| (word == ",").then_some(())).parse(input)
}

/// One of several keywords, each with its meaning.
pub fn one_of<'a, T: Copy>(named: impl AsRef<[(&'static str, T)]>) -> impl Syntax<'a, T> {
    move |input: &'a str| {
        let ((word, rest), named) = (next_word(skip(input)), named.as_ref());
        let found = named.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        let wants = || named.iter().map(|&(name, _)| Want::Word(name)).collect();
        found
            .map(|&(_, meaning)| (rest, meaning))
            .ok_or_else(|| Err::Error(Miss::Wanted { rest: skip(input), wants: wants() }))
    }
}

/// A whole number, perhaps written as `100,000` or `100_000`. `what` names it in a refusal.
pub fn number<'a, T: TryFrom<u64>>(what: &'static str, range: RangeInclusive<u64>) -> impl Syntax<'a, T> {
    move |input: &'a str| {
        let input = skip(input);
        let (first, mut rest) = next_word(input);
        let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
        if !first.starts_with(|mark: char| mark.is_ascii_digit()) || !is_digits(first) {
            return wanted(input, Want::Number);
        }
        while let Some((group, after)) = rest.strip_prefix(',').map(next_word)
            && group.len() == 3
            && is_digits(group)
        {
            rest = after;
        }
        let written = &input[..input.offset(rest)];
        let mut digits = written.chars().filter_map(|mark| mark.to_digit(10));
        let read = digits.try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit.into()));
        match read.filter(|read| range.contains(read)).and_then(|read| T::try_from(read).ok()) {
            Some(read) => Ok((rest, read)),
            None => {
                let message = format!("{what} is from {} to {}", range.start(), range.end());
                invalid(input, Error::new(ErrorCode::Limit, message).at(0..written.len()))
            }
        }
    }
}

/// The same, or its negative: a faulty program may claim one.
pub fn signed<'a>(what: &'static str) -> impl Syntax<'a, i128> {
    move |input: &'a str| {
        let is_digit = |mark: char| mark.is_ascii_digit();
        let negated = skip(input).strip_prefix(['-', '−', '–']).filter(|rest| rest.starts_with(is_digit));
        let (rest, size): (_, i128) = number(what, 0..=u64::MAX).parse(negated.unwrap_or(input))?;
        Ok((rest, if negated.is_some() { -size } else { size }))
    }
}

/// A quotation without its quotes, or else everything up to the next blank.
pub fn string<'a>(want: Want) -> impl Syntax<'a, &'a str> {
    move |input: &'a str| {
        let input = skip(input);
        let (text, rest) = match quotes::leading(input) {
            Some(quotation) => quotation,
            None if quotes::opens(input) => {
                let error = Error::new(ErrorCode::Syntax, "this quote is never closed");
                return invalid(input, error.advise("put a quote at each end").at(0..input.len()));
            }
            None => input.split_at(input.find(is_blank).unwrap_or(input.len())),
        };
        if text.is_empty() || text.contains(CURSOR) { wanted(input, want) } else { Ok((rest, text)) }
    }
}

/// All that is left, without quotes if it is one quotation.
pub fn remainder(input: &str) -> Parsed<'_, &str> {
    let whole = quotes::leading(skip(input)).filter(|(_, after)| after.is_empty());
    Ok(("", whole.map_or(skip(input), |(inside, _)| inside)))
}

/// A word that may name something. Whether it does is for the rules in force to say.
pub fn name<'a>(want: Want) -> impl Syntax<'a, &'a str> {
    word_that(want, |word| Some(word).filter(|word| word.starts_with(char::is_alphabetic)))
}

pub fn ant(input: &str) -> Parsed<'_, &str> {
    kind(input, Want::Ant, ["ant", "ants"])
}

pub fn zombie(input: &str) -> Parsed<'_, &str> {
    kind(input, Want::Zombie, ["zombie", "zombies"])
}

/// A kind's name, perhaps with its noun: the assignment has `Giant Zombie`, but `Zombie Ninja`.
fn kind<'a>(input: &'a str, want: Want, nouns: [&'static str; 2]) -> Parsed<'a, &'a str> {
    let is_noun = move |word: &str| nouns.iter().any(|noun| word.eq_ignore_ascii_case(noun)).then_some(());
    let noun = || opt(word_that(want, is_noun));
    delimited(noun(), name(want), noun()).parse(input)
}

/// Items with commas between them, to the end of the command.
pub fn list<'a, T>(item: fn(&'a str) -> Parsed<'a, T>) -> impl Syntax<'a, Vec<T>> {
    move |input: &'a str| {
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
