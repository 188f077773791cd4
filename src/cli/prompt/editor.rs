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
use crate::interpreter::prompt::complete::{self, Vocabulary};
use crate::interpreter::prompt::typing::{self, InlineHint};
use crate::render::{Literal, Style, format};

pub type Editor = rustyline::Editor<Assistant, FileHistory>;

pub struct Assistant {
    color: bool,
    known: Vocabulary,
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
    editor.set_helper(Some(Assistant { color, known: Vocabulary::default() }));
    Ok(editor)
}

/// Tells the editor what the next line's completions depend on.
pub fn learn(editor: &mut Editor, session: &Session) {
    if let Some(assistant) = editor.helper_mut() {
        assistant.known = Vocabulary::of(session);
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

impl Hint for InlineHint {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.can_take.then_some(&self.text)
    }
}

impl Hinter for Assistant {
    type Hint = InlineHint;

    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<InlineHint> {
        // Without colour a hint could not be told from what was typed.
        if !self.color || line.is_empty() || cursor < line.len() {
            return None;
        }
        typing::ghost(line, HistoryHinter::new().hint(line, cursor, context), &self.known)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let line = line
            .replace(|character| Literal::is_unsafe(character) && character != '\n' && character != '\t', "");
        if !self.color {
            return line.into();
        }
        line.split('\n').map(|line| paint(line, &self.known)).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        painted(Style::Faint, hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

fn paint(line: &str, known: &Vocabulary) -> String {
    typing::colours(line, &known.rules).into_iter().map(|(style, text)| painted(style, text)).collect()
}

/// Tabs stay, since the editor has measured the line with them.
fn painted(style: Style, text: &str) -> String {
    text.split('\t').map(|part| format::ansi(&style.of(part).to_string())).collect::<Vec<_>>().join("\t")
}
