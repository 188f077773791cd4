//! A parse that failed: where, and what could have stood there.

use std::cmp::Ordering;

use nom::IResult;
use nom::error::{ErrorKind, ParseError};

use crate::text::error::Error;

/// The rest of a command, which knows where in the command it begins.
pub type Input<'a> = nom_locate::LocatedSpan<&'a str>;
pub type Parsed<'a, T> = IResult<Input<'a>, T, Miss<'a>>;

#[derive(Debug)]
pub enum Miss<'a> {
    /// `rest` begins with none of these.
    Wanted { rest: Input<'a>, wants: Vec<Want> },
    /// The right kind of thing stands there, but a faulty one.
    Invalid(Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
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

impl<'a> ParseError<Input<'a>> for Miss<'a> {
    fn from_error_kind(rest: Input<'a>, _: ErrorKind) -> Self {
        Self::Wanted { rest, wants: Vec::new() }
    }

    fn append(_: Input<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }

    /// The reading that got furthest is the one that was meant.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Wanted { rest, mut wants }, Self::Wanted { rest: other, wants: more }) => {
                match rest.len().cmp(&other.len()) {
                    Ordering::Less => {}
                    Ordering::Equal => wants.extend(more),
                    Ordering::Greater => return Self::Wanted { rest: other, wants: more },
                }
                Self::Wanted { rest, wants }
            }
            (invalid @ Self::Invalid(_), _) | (_, invalid) => invalid,
        }
    }
}
