//! Says why a command could not be read, and what may have been meant.

use super::failure::{Expected, ParseFailure};
use super::tokens::first_word;
use super::{Command, Move, Shown, Tutorial, VERBS, Verb, names, parse};
use crate::game::ants::Horde;
use crate::game::orcs::{Outcome, Side, Square};
use crate::game::pack::Rulebook;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{did_you_mean, nearest};

/// Parses a command. The rules only serve the advice on one that fails.
pub fn read<'a>(text: &'a str, rules: &Rulebook) -> Result<Command<'a>> {
    parse(text).map_err(|failure| {
        let error = failure.explain(text, rules);
        // A number past its limit, or a faulty horde, has still been read.
        let is_unread = error.code() == ErrorCode::Syntax;
        error.typing_error(is_unread)
    })
}

/// What is wrong with a command whatever the state of the game, for marking it as it is typed.
pub fn first_fault(text: &str, rules: &Rulebook) -> Option<Error> {
    read(text, rules).map_or_else(Some, |command| unknown_name(&command, rules))
}

fn unknown_name(command: &Command, rules: &Rulebook) -> Option<Error> {
    match command {
        Command::Move(Move::Recruit(orders)) => {
            orders.iter().find_map(|order| order.ant.read(|ant| names::ant(rules.ants(), ant)).err())
        }
        Command::Move(Move::Dismiss(ant)) => ant.read(|ant| names::ant(rules.ants(), ant)).err(),
        Command::Move(Move::Horde { horde, .. }) => {
            horde.read(|horde| Horde::parse(horde, rules.ants())).err()
        }
        _ => None,
    }
}

impl Expected {
    /// The words that would do, as far as the language and the rules know them.
    pub fn words(self, rules: &Rulebook) -> Vec<&str> {
        let (ants, orcs) = (rules.ants(), rules.orcs());
        match self {
            Self::Word(word) => vec![word],
            Self::Command => VERBS.iter().map(|verb| verb.name).collect(),
            Self::Ant => ants.ants().map(|kind| ants[kind].name.as_str()).collect(),
            Self::Zombie => ants.zombies().map(|kind| ants[kind].name.as_str()).collect(),
            Self::Unit => Side::BOTH.map(|side| orcs[side].name.as_str()).into(),
            Self::Army => Side::BOTH.map(|side| orcs[side].plural.as_str()).into(),
            Self::Outcome => Outcome::ALL.map(|outcome| orcs.outcome_name(outcome)).into(),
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
            Self::Unit => "a unit",
            Self::Army => "a side",
            Self::Outcome => "an outcome",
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

impl ParseFailure<'_> {
    fn explain(self, command: &str, rules: &Rulebook) -> Error {
        let (rest, mut choices) = match self {
            Self::Invalid(error) => return error,
            Self::Missing { rest, choices } => (rest, choices),
        };
        let (start, word) = (rest.location_offset(), first_word(&rest));
        if choices.len() > 1 {
            choices.retain(|&expected| expected != Expected::End);
        }
        let shown: String = word.chars().take(40).collect();
        let (message, advice) = match Verb::named(first_word(command)) {
            None => (format!("`{shown}` is not a command"), instead_of_command(command, word, rules)),
            Some(verb) => {
                let found = if word.is_empty() { " here".to_owned() } else { format!(", not `{shown}`") };
                let advice = instead_of_word(verb, &command[..start], word, &choices, rules);
                (format!("expected {}{found}", either(&choices)), advice)
            }
        };
        Error::new(ErrorCode::Syntax, message).advise(advice).at(start..start + word.len())
    }
}

fn either(choices: &[Expected]) -> String {
    let names: Vec<String> = choices.iter().map(|expected| expected.describe()).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn instead_of_command(command: &str, word: &str, rules: &Rulebook) -> String {
    let lower = word.to_lowercase();
    if let Some(advice) = advice_for_word(&lower) {
        return advice.to_owned();
    }
    if word.starts_with('`') {
        return "type the command without the ` marks".to_owned();
    }
    let names_ant = word.len() > 3 || word.starts_with(|character: char| character.is_ascii_digit());
    let meant = if command.len() > 60 {
        None
    } else if ["ants", "orcs", "elves"].contains(&lower.as_str()) {
        Some(format!("new {command}"))
    } else if names_ant && is_order(command, rules) {
        Some(format!("recruit {command}"))
    } else if Tutorial::NAMED.iter().any(|&(name, _)| name == lower) {
        Some(format!("tutorial {lower}"))
    } else if word.parse::<u32>().is_ok()
        || Square::parse(word).is_some()
        || lower == "both"
        || lower == "neither"
    {
        Some(format!("answer {command}"))
    } else if Shown::NAMED.iter().any(|&(name, _)| name == lower) {
        Some(format!("show {command}"))
    } else if word.trim_matches('.').contains('.') {
        let verb = [(".skirmish", "source"), (".lesson", "tutorial")]
            .iter()
            .find(|(ending, _)| lower.ends_with(ending));
        Some(format!("{} {command}", verb.map_or("load", |(_, verb)| verb)))
    } else {
        None
    };
    let meant = meant.or_else(|| Verb::nearest(word).map(|verb| verb.name.to_owned()));
    let meant =
        meant.or_else(|| nearest(word, Expected::Ant.words(rules)).map(|ant| format!("recruit {ant}")));
    meant.map_or("`help` lists the commands".to_owned(), did_you_mean)
}

/// For words that people try, but that are no command.
pub fn advice_for_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "start" | "begin" | "play" => {
            "a game is ready: `recruit` buys ants, `done` starts the invasion, and `run` plays a whole \
             invasion or battle. `new ants`, `new orcs` and `puzzle` start another game"
        }
        "attack" | "go" | "continue" | "move" | "march" => {
            "`step` plays one fight or turn, and `run` plays them all. In the ants game, type `done` first"
        }
        "lesson" | "lessons" | "how" | "learn" => {
            "`tutorial` teaches both games, `tutorial 2` opens lesson 2, and `help` lists the commands"
        }
        "roll" | "rolls" => "`step` rolls the dice for you, and `dice 4` makes every roll a 4",
        "campaign" => "a campaign is the hordes of one game, and its food. `show campaign` lists the hordes",
        "again" | "restart" | "reset" => {
            "`retry` starts this game again, and `new ants` or `new orcs` starts a new one"
        }
        "sell" | "remove" | "refund" => "`dismiss fire` takes back a fire ant that you bought in this round",
        "check" => {
            "`skirmish check FOLDER` checks a program; type it in your terminal after you leave skirmish"
        }
        "mark" => "`skirmish mark FILE...` marks homework; type it in your terminal after you leave skirmish",
        "test" => {
            "`skirmish test PATH...` runs command files as tests; type it in your terminal after you leave \
             skirmish"
        }
        "pack" | "packs" => {
            "a rule pack is a file that changes the rules: `show pack` prints one, and `load FILE` opens one"
        }
        "score" => {
            "your score is the food that is left when you win. `show food` shows your food, and `solve` \
             finds the best score"
        }
        _ => return None,
    })
}

fn is_order(text: &str, rules: &Rulebook) -> bool {
    parse(&format!("recruit {text}")).is_ok_and(|command| unknown_name(&command, rules).is_none())
}

fn instead_of_word(verb: &Verb, before: &str, word: &str, choices: &[Expected], rules: &Rulebook) -> String {
    let complete = before.trim_end_matches([' ', '\t', ',']);
    let (is_complete, meant) =
        (parse(complete).is_ok(), nearest(word, choices.iter().flat_map(|expected| expected.words(rules))));
    let is_a_side = Expected::Army.words(rules).contains(&word.to_lowercase().as_str());
    if Verb::named(word).is_some() && complete.len() < 60 && is_complete {
        format!("put a `;` between commands: `{complete}; {word}`")
    } else if choices.contains(&Expected::Army) && is_a_side {
        format!("say how many are left, as in `{word} 0`")
    } else if let Some(meant) = meant {
        did_you_mean(meant)
    } else if verb.name == "recruit" && complete.ends_with(|character: char| character.is_ascii_digit()) {
        "put the number before the name, as in `recruit 2 bullets, fire`".to_owned()
    } else if choices == [Expected::Ant] || choices == [Expected::Zombie] {
        format!("the kinds are {}", choices[0].words(rules).join(", "))
    } else if verb.forms.iter().any(|form| form.contains("FILE"))
        && is_complete
        && choices != [Expected::Number]
    {
        "if a file name has spaces, put it in quotes".to_owned()
    } else {
        format!("`help {}` shows how to use it", verb.name)
    }
}
