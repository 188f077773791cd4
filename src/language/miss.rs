//! A parse that failed: where, and what could have stood there.

use std::cmp::Ordering;

use nom::IResult;
use nom::error::{ErrorKind, ParseError};

use crate::text::error::Error;

pub type Parsed<'a, T> = IResult<&'a str, T, Miss<'a>>;

#[derive(Debug)]
pub enum Miss<'a> {
    /// `rest` begins with none of these.
    Wanted { rest: &'a str, wants: Vec<Want> },
    /// `rest` begins with the right kind of thing, but a faulty one.
    Invalid { rest: &'a str, error: Error },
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

impl<'a> ParseError<&'a str> for Miss<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self::Wanted { rest, wants: Vec::new() }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }

    /// The reading that got furthest is the one that was meant.
    fn or(mut self, other: Self) -> Self {
        match (self.rest().len().cmp(&other.rest().len()), &mut self, other) {
            (Ordering::Equal, Self::Wanted { wants, .. }, Self::Wanted { wants: more, .. }) => {
                wants.extend(more)
            }
            (Ordering::Greater, _, other) => return other,
            _ => {}
        }
        self
    }
}

impl<'a> Miss<'a> {
    pub fn rest(&self) -> &'a str {
        match *self {
            Self::Wanted { rest, .. } | Self::Invalid { rest, .. } => rest,
        }
    }
}
