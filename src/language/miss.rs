//! A parse that failed: where, what could have stood there, and how to say so.

use std::cmp::Ordering;

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use super::tokens::{ant, next_word};
use super::{Subject, Tutorial, VERBS, Verb, did_you_mean, nearest};
use crate::ants::{AntKind, ZombieKind};
use crate::error::{Error, ErrorCode};
use crate::orcs::Square;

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

impl Want {
    /// The words that would do, as far as the language knows them.
    pub fn words(self) -> Vec<&'static str> {
        match self {
            Self::Word(word) => vec![word],
            Self::Command => VERBS.iter().map(|verb| verb.name).collect(),
            Self::Ant => AntKind::all().map(AntKind::name).collect(),
            Self::Zombie => ZombieKind::all().map(ZombieKind::name).collect(),
            Self::Answer => vec!["ant", "zombie", "both", "neither", "stays"],
            _ => Vec::new(),
        }
    }

    fn describe(self) -> String {
        let description = match self {
            Self::Word(word) => return format!("`{word}`"),
            Self::Command => "a command",
            Self::Ant => "an ant",
            Self::Zombie => "a zombie",
            Self::Number => "a whole number",
            Self::Comma => "a comma",
            Self::File => "a file name",
            Self::Horde => "a horde such as `SZI1`",
            Self::Grid => "rows such as `O../..D`",
            Self::Square => "a square from `0/0` to `9/9`",
            Self::Topic => "a topic",
            Self::Lesson => "a lesson",
            Self::Answer => "your answer",
            Self::End => "the end of the command",
        };
        description.to_owned()
    }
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
    fn rest(&self) -> &'a str {
        match *self {
            Self::Wanted { rest, .. } | Self::Invalid { rest, .. } => rest,
        }
    }

    pub fn explain(self, command: &str) -> Error {
        let start = command.len() - self.rest().len();
        let (word, _) = next_word(self.rest());
        let mut wants = match self {
            Self::Invalid { error, .. } => return error.shift(start),
            Self::Wanted { wants, .. } => wants,
        };
        if wants.len() > 1 {
            wants.retain(|&want| want != Want::End);
        }
        let shown: String = word.chars().take(40).collect();
        let (message, advice) = match Verb::named(next_word(command).0) {
            None => (format!("`{shown}` is not a command"), instead_of_command(command, word)),
            Some(verb) => {
                let found = if word.is_empty() { " here".to_owned() } else { format!(", not `{shown}`") };
                let advice = instead_of_word(verb, &command[..start], word, &wants);
                (format!("expected {}{found}", either(&wants)), advice)
            }
        };
        Error::new(ErrorCode::Syntax, message).advise(advice).at(start..start + word.len())
    }
}

fn either(wants: &[Want]) -> String {
    let names: Vec<String> = wants.iter().map(|want| want.describe()).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn instead_of_command(command: &str, word: &str) -> String {
    let lower = word.to_lowercase();
    let names_ant = word.len() > 3 || word.starts_with(|mark: char| mark.is_ascii_digit());
    let meant = if command.len() > 60 {
        None
    } else if lower == "ants" || lower == "orcs" {
        Some(format!("new {command}"))
    } else if names_ant && super::grammar::recruit(command).is_ok() {
        Some(format!("recruit {command}"))
    } else if lower == "buy" {
        Some(format!("recruit{}", &command[word.len()..]))
    } else if Tutorial::NAMED.iter().any(|&(name, _)| name == lower) {
        Some(format!("tutorial {lower}"))
    } else if word.parse::<u32>().is_ok()
        || Square::parse(word).is_some()
        || lower == "both"
        || lower == "neither"
    {
        Some(format!("answer {command}"))
    } else if Subject::NAMED.iter().any(|&(name, _)| name == lower) {
        Some(format!("show {command}"))
    } else if word.trim_matches('.').contains('.') {
        Some(format!("{} {command}", if lower.ends_with(".skirmish") { "source" } else { "load" }))
    } else {
        None
    };
    let meant = meant.or_else(|| Verb::nearest(word).map(|verb| verb.name.to_owned()));
    let meant = meant.or_else(|| nearest(word, Want::Ant.words()).map(|ant| format!("recruit {ant}")));
    meant.map_or("`help` lists the commands".to_owned(), did_you_mean)
}

fn instead_of_word(verb: &Verb, before: &str, word: &str, wants: &[Want]) -> String {
    let complete = before.trim_end_matches([' ', '\t', ',']);
    if Verb::named(word).is_some() && complete.len() < 60 && super::command(complete).is_ok() {
        format!("a `;` goes between commands: `{complete}; {word}`")
    } else if let Some(meant) = nearest(word, wants.iter().flat_map(|want| want.words())) {
        did_you_mean(meant)
    } else if wants == [Want::Comma]
        && verb.name == "recruit"
        && (ant.parse(word).is_ok() || word.parse::<u32>().is_ok())
    {
        "a comma goes between kinds, and a number before its kind: `recruit fire, 2 bullets`".to_owned()
    } else if wants == [Want::Ant] || wants == [Want::Zombie] {
        format!("the kinds are {}", wants[0].words().join(", "))
    } else if verb.forms.iter().any(|form| form.contains("FILE")) && !word.is_empty() {
        "a file name with spaces goes in quotes".to_owned()
    } else {
        format!("`help {}` shows how it is used", verb.name)
    }
}
