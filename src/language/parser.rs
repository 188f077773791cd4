//! A whole command: a verb, and what its grammar takes.

use nom::{Finish, Parser};

use super::failure::{Expected, Input, ParseFailure};
use super::{Command, Verb, tokens};

/// Parses one command, as [`split`](super::split) gives it. Names stay as they were typed.
pub fn parse(text: &str) -> Result<Command<'_>, ParseFailure<'_>> {
    let whole = || {
        let (rest, verb) = tokens::word_that(Expected::Command, Verb::named).parse(Input::new(text))?;
        let (rest, command) = (verb.grammar)(rest)?;
        tokens::end(rest).map(|(rest, ())| (rest, command))
    };
    whole().finish().map(|(_, command)| command)
}

/// What could follow the start of a command. The grammar itself is asked, by letting it trip over
/// a mark that no word contains, so completion cannot drift from it.
pub fn expected_after(start: &str) -> Vec<Expected> {
    let text = format!("{start}{}", tokens::CURSOR);
    match parse(&text) {
        Err(ParseFailure::Missing { rest, choices }) if rest.len() == 1 => choices,
        _ => Vec::new(),
    }
}
