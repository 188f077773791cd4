//! What a prompt shows of a line that is still being typed: its colours, and a grey hint after it.

use super::complete::{self, Vocabulary};
use crate::game::pack::Rulebook;
use crate::language::{self, VERBS, Verb};
use crate::render::Style;
use crate::text::tidy::is_blank;

/// Grey text after the cursor. The right arrow takes it, unless it is only a reminder.
#[derive(serde::Serialize)]
pub struct InlineHint {
    pub text: String,
    pub can_take: bool,
}

/// The rest of an earlier line that began so; or else of the only word that fits; or else the command's form.
pub fn ghost(line: &str, recalled: Option<String>, vocabulary: &Vocabulary) -> Option<InlineHint> {
    let only_word = || {
        let (start, offers) = complete::offers(line, vocabulary);
        let [only] = offers.as_slice() else { return None };
        Some(only.text.get(line.len() - start..)?.trim_end().to_owned())
            .filter(|rest| start < line.len() && !rest.is_empty())
    };
    let form = || {
        let command = &line[language::split(line).last()?.start..];
        let forms = Verb::named(command.strip_suffix(' ')?)?.forms;
        let firsts: Vec<&str> = forms.iter().filter_map(|form| form.split([' ', '|']).next()).collect();
        Some(if let [only] = forms { (*only).to_owned() } else { format!("{} ...", firsts.join("|")) })
            .filter(|_| !forms.is_empty())
    };
    let taken = recalled.or_else(only_word).map(|text| InlineHint { text, can_take: true });
    taken.or_else(|| Some(InlineHint { text: form()?, can_take: false }))
}

/// The line in pieces, with a colour for each verb, the first word that cannot be right, and the comment.
pub fn colours<'a>(line: &'a str, rules: &Rulebook) -> Vec<(Style, &'a str)> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for span in language::split(line) {
        let command = &line[span.clone()];
        let verb = command.split(is_blank).next().unwrap_or_default();
        let typing = |end: usize| span.start + end == line.len();
        let begins_a_verb =
            || VERBS.iter().any(|vocabulary| vocabulary.name.starts_with(&verb.to_lowercase()));
        let style = match Verb::named(verb) {
            Some(_) => Style::Command,
            None if typing(verb.len()) && begins_a_verb() => Style::Plain,
            None => Style::Bad,
        };
        let fault = language::first_fault(command, rules)
            .and_then(|error| error.on_line("", 1, command).place().map(|place| place.span.clone()))
            .filter(|fault| fault.start >= verb.len() && !typing(fault.end))
            .unwrap_or(command.len()..command.len());
        pieces.extend([
            (Style::Plain, &line[done..span.start]),
            (style, verb),
            (Style::Plain, &command[verb.len()..fault.start]),
            (Style::Bad, &command[fault.clone()]),
            (Style::Plain, &command[fault.end..]),
        ]);
        done = span.end;
    }
    pieces.push((Style::Faint, &line[done..]));
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}
