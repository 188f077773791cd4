//! Hears the replies, and sends the page their text, their pictures, and what is to be stored.

use std::io;

use serde_json::value::RawValue;

use super::heard::Heard;
use super::journal::Journal;
use super::message::{Line, Message};
use super::taps;
use crate::error::{Error, ErrorCode, Note};
use crate::interpreter::{Listener, Output, Progress, Reply, Session, failure_json};
use crate::limits;
use crate::pack::Rulebook;
use crate::render::words::grouped;
use crate::render::{Page, Prose, Style, diagnostic, format, transcript};
use crate::text::tidy::is_blank;
use crate::timeline::Mark;
use crate::viewer::{Bulletin, Relay, Said};

/// A longer reply loses its middle, or the page would take seconds to lay it out.
const LINES: usize = 2_000;
/// A script is stored, and its picture sent, after each of its first commands and then only now and then.
const EAGER: usize = 20;
const BATCH: usize = 1_000;

pub struct Screen {
    pub output: Output,
    /// Only failures are told.
    pub is_muted: bool,
    pub heard: Heard,
    relay: Relay,
    journal: Journal,
    progress: Progress,
    shown: Mark,
    /// What the picture has still to hear, and whether that is to be acted out.
    pending: Option<(Bulletin, bool)>,
    /// Since the prompt was last ready.
    replies: usize,
}

impl Screen {
    pub fn new(session: &Session, progress: Progress) -> Self {
        Self {
            output: session.output,
            is_muted: false,
            heard: Heard::default(),
            relay: Relay::new(),
            journal: Journal::new(session.own_timeline()),
            progress,
            shown: session.timeline.mark(),
            pending: None,
            replies: 0,
        }
    }

    pub fn page(&self, page: &Page, rules: &Rulebook) {
        let mut lines = lines(page.markup());
        if lines.len() > LINES {
            let count = grouped((lines.len() - LINES) as u64);
            let gap = format!("… {count} lines are left out; `transcript game.txt` has the whole game");
            lines.splice(LINES / 2..lines.len() - LINES / 2, self::lines(&Prose(&gap).to_string()));
        }
        let commands = taps::commands(&lines, page.is_narrow(), rules);
        if !lines.is_empty() {
            Message::Said { lines, commands }.post();
        }
    }

    pub fn note(&self, Note(note): &Note) {
        self.aside(diagnostic::note, note);
    }

    pub fn error(&self, error: &Error) {
        self.aside(diagnostic::error, error);
    }

    fn aside(&self, view: fn(&mut Page, &Error), error: &Error) {
        let mut page = self.output.page();
        view(&mut page, error);
        self.page(&page, &Rulebook::default());
    }

    pub fn draw(&mut self, session: &Session, said: Option<&Said>, is_news: bool) {
        said.inspect(|said| self.heard.hear(said, session));
        let next = self.relay.catch_up(&session.timeline, said);
        self.shown = session.timeline.mark();
        match &mut self.pending {
            Some((earlier, was_news)) if *was_news == is_news || said.is_some_and(|said| !said.has_moved) => {
                earlier.frames.truncate(earlier.frames.partition_point(|&(id, _)| id < next.from));
                earlier.frames.extend(next.frames);
                (earlier.from, earlier.notices) = (earlier.from.min(next.from), next.notices);
            }
            _ => {
                self.send_picture();
                self.pending = Some((next, is_news));
            }
        }
    }

    /// The last thing before the prompt is ready again.
    pub fn finish(&mut self, session: &Session) {
        self.replies = 0;
        self.flush(session);
    }

    fn flush(&mut self, session: &Session) {
        let (journal, progress) = (self.journal.record(session.own_timeline()), self.progress.news(session));
        Message::Keep { journal, progress, errand: &self.heard.errand }.post();
        self.send_picture();
    }

    fn send_picture(&mut self) {
        let Some((Bulletin { from, frames, notices }, news)) = self.pending.take() else { return };
        let start = frames.last().map_or(0, |(last, _)| (last + 1).saturating_sub(limits::FRAMES));
        let raw = |json| RawValue::from_string(json).expect("the relay writes JSON");
        let frames = frames.into_iter().filter(|&(id, _)| id >= start).map(|(_, json)| raw(json)).collect();
        Message::Picture { start, from, news, frames, notices: raw(notices) }.post();
    }

    /// Without narration the page is the program under `--json`.
    fn json_line(&self, json: String) {
        Message::Said { lines: vec![vec![(Style::Plain, json)]], commands: Default::default() }.post();
    }
}

impl Listener for Screen {
    fn begin(&mut self, command: &str, alone: bool) -> io::Result<()> {
        if self.output.narrates && !alone && !self.is_muted {
            let mut page = self.output.page();
            transcript::echo(&mut page, command);
            self.page(&page, &Rulebook::default());
        }
        Ok(())
    }

    fn reply(&mut self, session: &Session, reply: Reply) -> io::Result<()> {
        let said = reply.said(session.timeline.mark() != self.shown);
        self.draw(session, said.as_ref(), !self.is_muted && !reply.events().is_empty());
        if self.is_muted {
            return Ok(());
        }
        self.replies += 1;
        if self.replies <= EAGER || self.replies.is_multiple_of(BATCH) {
            self.flush(session);
        }
        if reply.clears {
            Message::Clear.post();
        }
        reply.notes().iter().for_each(|note| self.note(&Note(note.clone())));
        if self.output.narrates {
            self.page(&reply.page, &session.state().rules());
        } else {
            self.json_line(reply.json());
        }
        Ok(())
    }

    fn failure(&mut self, command: &str, error: &Error, heard: bool) -> io::Result<()> {
        let refusal = beyond_a_browser(command);
        let error = refusal.as_ref().unwrap_or(error);
        if !self.output.narrates {
            self.json_line(failure_json(command, error));
        } else if !heard {
            self.error(error);
        }
        Ok(())
    }
}

/// As on a terminal, a style goes on past the end of a line.
pub fn lines(markup: &str) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), Line::new());
    for (style, text) in format::spans(markup) {
        for piece in text.split_inclusive('\n') {
            line.push((style, piece.trim_end_matches('\n').to_owned()));
            lines.extend(piece.ends_with('\n').then(|| std::mem::take(&mut line)));
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

fn beyond_a_browser(command: &str) -> Option<Error> {
    let mut words = command.split(is_blank).skip_while(|&word| word == "skirmish");
    let verb = words.next().filter(|verb| ["check", "mark"].contains(verb))?;
    let error = Error::new(
        ErrorCode::Syntax,
        format!("a browser cannot do `{verb}`: it needs the installed program"),
    );
    Some(error.advise(format!("install skirmish, and run `skirmish {verb}` in a terminal")))
}
