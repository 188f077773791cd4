//! What Tab offers. The grammar says what kind of word may come; this finds the words.

use crate::game::ants::AntStats;
use crate::game::pack::Rulebook;
use crate::host::files::Finder;
use crate::interpreter::Session;
use crate::language::{self, Expected};
use crate::teach::Topic;
use crate::text::quotes;
use crate::text::tidy::is_blank;

/// What completion needs of the session.
#[derive(Default)]
pub struct Vocabulary {
    pub rules: Rulebook,
    finder: Option<Finder<'static>>,
    food: Option<u32>,
    lessons: Vec<String>,
}

impl Vocabulary {
    pub fn of(session: &Session) -> Self {
        let lessons = session.activity.course().lessons.iter().map(|lesson| lesson.name.clone()).collect();
        Self {
            rules: session.state().rules(),
            finder: Some(session.finder(None)),
            food: session.state().ants().ok().map(|game| game.food()),
            lessons,
        }
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    pub text: String,
    /// As it is listed.
    pub label: String,
}

/// Where the word being typed starts, and what it could become.
pub fn offers(line: &str, vocabulary: &Vocabulary) -> (usize, Vec<Offer>) {
    let line_start = line.rfind('\n').map_or(0, |at| at + 1);
    let last = language::split(&line[line_start..])
        .last()
        .map(|span| line_start + span.start..line_start + span.end);
    let after = &line[last.as_ref().map_or(line_start, |span| span.end)..];
    if after.contains('#') {
        return (line.len(), Vec::new());
    }
    let command_start = last.filter(|_| !after.contains(';')).map_or(line.len(), |span| span.start);
    let command = &line[command_start..];
    let word_start = open_quote(command)
        .or(command.rfind(|character| is_blank(character) || character == ',').map(|at| at + 1))
        .unwrap_or(0);
    let (before, word) = command.split_at(word_start);

    let mut offers: Vec<Offer> = language::expected_after(before)
        .into_iter()
        .flat_map(|expected| fill(expected, word, vocabulary))
        .collect();
    offers.sort();
    offers.dedup();
    (command_start + word_start, offers)
}

fn fill(expected: Expected, word: &str, vocabulary: &Vocabulary) -> Vec<Offer> {
    let (begun, rules) = (word.to_lowercase(), &vocabulary.rules);
    let plain = |names: Vec<&str>| {
        let fitting = names
            .into_iter()
            .filter(|name| name.starts_with(&begun) && name.starts_with(char::is_alphabetic));
        fitting.map(|name| Offer { text: format!("{name} "), label: name.to_owned() }).collect::<Vec<_>>()
    };
    match expected {
        Expected::Ant => {
            let rows = rules.ants().ants().map(|kind| &rules.ants()[kind]);
            rows.filter(|row| row.name.starts_with(&begun)).map(|row| ant(row, vocabulary.food)).collect()
        }
        Expected::Topic => {
            plain(Topic::all(rules).map(|topic| topic.name(rules)).chain(["topics", "all"]).collect())
        }
        Expected::File => file_names(word, vocabulary),
        Expected::Lesson => {
            let is_likely = |offer: &Offer| !word.is_empty() || offer.label.ends_with(".lesson");
            let files = file_names(word, vocabulary).into_iter().filter(is_likely);
            plain(vocabulary.lessons.iter().map(String::as_str).collect()).into_iter().chain(files).collect()
        }
        _ => plain(expected.words(rules)),
    }
}

/// No space follows, since a comma may.
fn ant(AntStats { name, cost, .. }: &AntStats, food: Option<u32>) -> Offer {
    let too_dear = if food.is_some_and(|food| *cost > food) { ", costs too much" } else { "" };
    Offer { text: name.clone(), label: format!("{name} ({cost}{too_dear})") }
}

fn file_names(word: &str, vocabulary: &Vocabulary) -> Vec<Offer> {
    let begun = if quotes::opens(word) { &word[word.ceil_char_boundary(1)..] } else { word };
    let names = vocabulary.finder.as_ref().map(|finder| finder.names_like(begun)).unwrap_or_default();
    // All or none are quoted, so that they keep their common beginning.
    let all = quotes::opens(word) || (!word.is_empty() && names.iter().any(|name| quotes::are_needed(name)));
    let offer = |name: String| {
        let mut text = if all { quotes::around(&name) } else { quotes::typed(&name).into_owned() };
        // More is to follow a folder, so its quote stays open.
        if name.ends_with('/') && text != name {
            text.pop();
        }
        Offer { text, label: name }
    };
    names.into_iter().map(offer).collect()
}

/// Where the quotation begins that is still being typed.
fn open_quote(command: &str) -> Option<usize> {
    let starts = command.match_indices(is_blank).map(|(at, _)| at + 1);
    starts.filter(|&at| quotes::opens(&command[at..])).find(|&at| quotes::leading(&command[at..]).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(line: &str) -> Vec<String> {
        let mut session = Session::new();
        session.run("new ants food 20").unwrap();
        offers(line, &Vocabulary::of(&session)).1.into_iter().map(|offer| offer.label).collect()
    }

    #[test]
    fn offers_follow_the_context() {
        for (line, expected) in [
            ("re", &["recruit", "redo", "retry", "review"][..]),
            ("done; ST", &["step"]),
            ("recruit fire, 2 c", &["carpenter (10)", "citronella (25, costs too much)"]),
            ("show z", &["zombies"]),
            ("new ants ", &["classic", "food", "from", "hordes", "pack"]),
            ("expect o", &["orcs", "outcome"]),
            ("expect outcome d", &["draw", "dwarves"]),
            ("new e", &["elves"]),
            ("expect horde giant, n", &["ninja"]),
            ("rules ar", &["armor", "armored", "army"]),
            ("tutorial sk", &["skip"]),
            ("load du", &["duel.txt"]),
            ("load builtin:horde_2", &["builtin:horde_2.data"]),
            ("load ‘du", &["duel.txt"]),
            ("save x.json f", &["force"]),
            ("explain ", &["off", "on"]),
            ("answer n", &["neither"]),
            ("help so", &["solve", "source"]),
            ("done # re", &[]),
            ("echo re", &[]),
        ] {
            assert_eq!(labels(line), expected, "after `{line}`");
        }
    }
}
