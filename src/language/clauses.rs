//! Parts of a command that may come in any order, each at most once.

use nom::Parser;
use nom::multi::many_till;

use super::failure::{Input, Parsed};
use super::tokens::{Syntax, end, invalid, skip, whole};
use crate::text::error::{Error, ErrorCode};

/// Fills in its part of the command, and tells whether that had been given already.
pub type Clause<'a, New> = Box<dyn FnOnce(&mut New) -> bool + 'a>;

pub fn clause<'a, New: 'a, T: 'a>(
    syntax: impl Syntax<'a, T>,
    part: fn(&mut New) -> &mut Option<T>,
) -> impl Syntax<'a, Clause<'a, New>> {
    syntax.map(move |given| Box::new(move |new: &mut New| part(new).replace(given).is_some()) as Clause<New>)
}

pub fn clauses<'a, New>(
    input: Input<'a>,
    mut new: New,
    any: impl Syntax<'a, Clause<'a, New>>,
) -> Parsed<'a, New> {
    let (rest, (given, ())) = many_till(any, end).parse(input)?;
    if given.into_iter().any(|fill| fill(&mut new)) {
        let error = Error::new(ErrorCode::Syntax, "two parts of this command set the same thing");
        return invalid(whole(skip(input)), error.advise("keep one of them"));
    }
    Ok((rest, new))
}
