//! The line editor: completion, grey hints, and colour as you type.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Context, Helper};

use crate::interpreter::Session;
use crate::interpreter::complete::{self, Known};
use crate::language::{self, VERBS, Verb};
use crate::pack::Rulebook;
use crate::render::{Literal, Style, format};
use crate::text::tidy::is_blank;

pub type Editor = rustyline::Editor<Assistant, FileHistory>;

pub struct Assistant {
    color: bool,
    known: Known,
}

pub fn open(color: bool) -> rustyline::Result<Editor> {
    let config = Config::builder()
        .max_history_size(5_000)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // The highlighter also hides pasted control characters, so it runs even without colour.
        .color_mode(ColorMode::Forced)
        .behavior(if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm })
        .build();
    let mut editor = Editor::with_config(config)?;
    editor.set_helper(Some(Assistant { color, known: Known::default() }));
    Ok(editor)
}

/// Tells the editor what the next line's completions depend on.
pub fn learn(editor: &mut Editor, session: &Session) {
    if let Some(assistant) = editor.helper_mut() {
        assistant.known = Known::of(session);
    }
}

impl Helper for Assistant {}
impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, offers) = complete::offers(&line[..cursor], &self.known);
        Ok((
            start,
            offers.into_iter().map(|offer| Pair { display: offer.label, replacement: offer.text }).collect(),
        ))
    }
}

/// Grey text after the cursor. The right arrow takes it, unless it is only a reminder.
pub struct Ghost {
    text: String,
    can_take: bool,
}

impl Hint for Ghost {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.can_take.then_some(&self.text)
    }
}

impl Hinter for Assistant {
    type Hint = Ghost;

    /// An earlier line that began so; or else the only word that fits; or else the command's form.
    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<Ghost> {
        // Without colour a hint could not be told from what was typed.
        if !self.color || line.is_empty() || cursor < line.len() {
            return None;
        }
        let only_word = || {
            let (start, offers) = complete::offers(line, &self.known);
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
        let taken = HistoryHinter::new().hint(line, cursor, context).or_else(only_word);
        taken
            .map(|text| Ghost { text, can_take: true })
            .or_else(|| Some(Ghost { text: form()?, can_take: false }))
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let line = line.replace(|mark| Literal::is_unsafe(mark) && mark != '\n' && mark != '\t', "");
        if !self.color {
            return line.into();
        }
        line.split('\n').map(|line| paint(line, &self.known.rules)).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        painted(Style::Faint, hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

/// Colours each verb, the first word that cannot be right, and the comment.
fn paint(line: &str, rules: &Rulebook) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for span in language::split(line) {
        let command = &line[span.clone()];
        let verb = command.split(is_blank).next().unwrap_or_default();
        let typing = |end: usize| span.start + end == line.len();
        out += &line[done..span.start];
        out += &match Verb::named(verb) {
            Some(_) => painted(Style::Command, verb),
            None if typing(verb.len())
                && VERBS.iter().any(|known| known.name.starts_with(&verb.to_lowercase())) =>
            {
                verb.to_owned()
            }
            None => painted(Style::Bad, verb),
        };
        let fault = language::first_fault(command, rules)
            .and_then(|error| error.on_line("", 1, command).place().map(|place| place.span.clone()));
        out += &match fault.filter(|fault| fault.start >= verb.len() && !typing(fault.end)) {
            Some(fault) => [
                &command[verb.len()..fault.start],
                &painted(Style::Bad, &command[fault.clone()]),
                &command[fault.end..],
            ]
            .concat(),
            None => command[verb.len()..].to_owned(),
        };
        done = span.end;
    }
    out + &painted(Style::Faint, &line[done..])
}

/// Tabs stay, since the editor has measured the line with them.
fn painted(style: Style, text: &str) -> String {
    text.split('\t').map(|part| format::ansi(&style.of(part).to_string())).collect::<Vec<_>>().join("\t")
}
