//! The command language: a line is split into commands, and a nom grammar parses each.

mod claim;
mod command;
mod grammar;
mod miss;
mod split;
mod tokens;
mod verbs;

use nom::{Finish, Parser};

pub use claim::{Claim, Quantity};
pub use command::{Command, Hordes, Move, Seed, Subject, Target, Tutorial};
pub use miss::Want;
pub use split::split;
pub use verbs::{VERBS, Verb};

use crate::error::Result;
pub use crate::text::tidy::is_blank;
pub use crate::text::{did_you_mean, nearest};
use miss::{Miss, Parsed};

/// Parses one command, as [`split`] gives it.
pub fn parse(text: &str) -> Result<Command<'_>> {
    command(text).finish().map(|(_, command)| command).map_err(|miss| miss.explain(text))
}

/// What could follow the start of a command. The grammar itself is asked, by letting it trip over
/// a mark that no word contains, so completion cannot drift from it.
pub fn wanted_after(start: &str) -> Vec<Want> {
    let text = format!("{start}{}", tokens::CURSOR);
    match command(&text).finish() {
        Err(Miss::Wanted { rest, wants }) if rest.len() == 1 => wants,
        _ => Vec::new(),
    }
}

fn command(text: &str) -> Parsed<'_, Command<'_>> {
    let (rest, verb) = tokens::word_that(Want::Command, Verb::named).parse(text)?;
    let (rest, command) = (verb.grammar)(rest)?;
    tokens::end(rest).map(|(rest, ())| (rest, command))
}
