//! A parse that failed: where, and what could have stood there.

use std::cmp::Ordering;

use nom::IResult;
use nom::error::{ErrorKind, ParseError};

use crate::text::error::Error;

/// The rest of a command, which knows where in the command it begins.
pub type Input<'a> = nom_locate::LocatedSpan<&'a str>;
pub type Parsed<'a, T> = IResult<Input<'a>, T, ParseFailure<'a>>;

#[derive(Debug)]
pub enum ParseFailure<'a> {
    /// `rest` begins with none of these.
    Missing { rest: Input<'a>, choices: Vec<Expected> },
    /// The right kind of thing stands there, but a faulty one.
    Invalid(Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Word(&'static str),
    Command,
    Ant,
    Zombie,
    /// A side of the grid game, in the singular and in the plural.
    Unit,
    Army,
    Outcome,
    Number,
    Comma,
    File,
    Horde,
    Grid,
    Square,
    Topic,
    Lesson,
    Answer,
    End,
}

impl<'a> ParseError<Input<'a>> for ParseFailure<'a> {
    fn from_error_kind(rest: Input<'a>, _: ErrorKind) -> Self {
        Self::Missing { rest, choices: Vec::new() }
    }

    fn append(_: Input<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }

    /// The reading that got furthest is the one that was meant.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Missing { rest, mut choices }, Self::Missing { rest: other, choices: more }) => {
                match rest.len().cmp(&other.len()) {
                    Ordering::Less => {}
                    Ordering::Equal => choices.extend(more),
                    Ordering::Greater => return Self::Missing { rest: other, choices: more },
                }
                Self::Missing { rest, choices }
            }
            (invalid @ Self::Invalid(_), _) | (_, invalid) => invalid,
        }
    }
}
