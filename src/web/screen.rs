//! Sends the page what comes of each command: its text, its picture, and what is to be stored.

use std::io;
use std::sync::Arc;

use super::buttons::Buttons;
use super::clickable;
use super::disk::PageDisk;
use super::message::{Message, post_picture};
use super::storage::Storage;
use super::text::{self, LogLine, Shows, spans};
use crate::game::pack::Rulebook;
use crate::game::timeline::Bookmark;
use crate::interpreter::prompt::{dialogue, typing};
use crate::interpreter::{Listener, Output, Reply, Session, failure_json};
use crate::render::{Literal, Page, Part, diagnostic, transcript};
use crate::text::error::{Error, ErrorCode, Note};
use crate::text::tidy::is_blank;
use crate::viewer::{Broadcast, Presenter, Tab};

/// A script is stored, and its picture sent, after each of its first commands and then only now and then.
const EAGER: usize = 20;
const BATCH: usize = 1_000;

pub struct Screen {
    pub output: Output,
    storage: Storage,
    disk: Arc<PageDisk>,
    presenter: Presenter,
    broadcast: Broadcast,
    tab: Tab,
    /// As they were when the picture was last drawn.
    position: Bookmark,
    is_drilling: bool,
    /// Only failures are told.
    is_muted: bool,
    /// Since the prompt was last ready.
    replies: usize,
    /// Whether the latest reply is the list of lessons.
    lists_lessons: bool,
}

impl Screen {
    pub fn new(session: &Session, storage: Storage, disk: Arc<PageDisk>) -> Self {
        let mut screen = Self {
            output: session.output,
            storage,
            disk,
            presenter: Presenter::new(),
            broadcast: Broadcast::default(),
            tab: Tab::default(),
            position: session.timeline.bookmark(),
            is_drilling: false,
            is_muted: false,
            replies: 0,
            lists_lessons: false,
        };
        // A link's game then takes the place of this one, and so is not acted out from its start.
        screen.draw(session, None);
        screen
    }

    /// For commands that only lead to a position. The picture jumps there.
    pub fn muted<T>(&mut self, session: &mut Session, run: impl FnOnce(&mut Self, &mut Session) -> T) -> T {
        self.is_muted = true;
        let outcome = run(self, session);
        self.is_muted = false;
        self.draw(session, None);
        self.tab = Tab::new(&self.broadcast);
        outcome
    }

    pub fn echo(&self, session: &Session, line: &str) {
        let colours = typing::colours(line, &session.state().rules());
        let typed: String =
            colours.into_iter().map(|(style, text)| style.of(Literal(text)).to_string()).collect();
        Message::Typed { line: spans(&(dialogue::label(session) + &typed)) }.post();
    }

    pub fn page(&self, page: &Page, rules: &Rulebook, shows: Shows) {
        let lines = &text::lines(page, shows);
        if !lines.is_empty() {
            Message::Text { commands: clickable::commands(lines, page.is_narrow(), rules), lines }.post();
        }
    }

    pub fn note(&self, Note(note): &Note) {
        self.aside(diagnostic::note, note);
    }

    pub fn error(&self, error: &Error) {
        self.aside(diagnostic::error, error);
    }

    pub fn ready(&mut self, session: &Session) {
        self.replies = 0;
        self.flush(session);
        let buttons = Buttons::of(session, self.lists_lessons);
        Message::Ready { label: spans(&dialogue::label(session)), buttons }.post();
    }

    fn aside(&self, view: fn(&mut Page, &Error), error: &Error) {
        let mut page = self.output.page();
        view(&mut page, error);
        self.page(&page, &Rulebook::default(), Shows::Request);
    }

    fn draw(&mut self, session: &Session, reply: Option<&Reply>) {
        (self.position, self.is_drilling) = (session.timeline.bookmark(), session.activity.drill().is_some());
        self.broadcast.publish(self.presenter.catch_up(&session.situation(reply)));
    }

    fn flush(&mut self, session: &Session) {
        Message::Store(self.storage.news(session)).post();
        while let Some(update) = self.broadcast.next_update(&mut self.tab) {
            post_picture(update);
        }
    }
}

impl Listener for Screen {
    fn begin(&mut self, command: &str, alone: bool) -> io::Result<()> {
        if self.output.narrates && !alone && !self.is_muted {
            let mut page = self.output.page();
            transcript::echo(&mut page, command);
            self.page(&page, &Rulebook::default(), Shows::Request);
        }
        Ok(())
    }

    fn reply(&mut self, session: &Session, reply: Reply) -> io::Result<()> {
        self.disk.download();
        let (position, was_drilling) = (self.position, self.is_drilling);
        self.draw(session, Some(&reply));
        if was_drilling && !self.is_drilling {
            // The buttons are the game's again, so the last question's position must not linger.
            self.draw(session, None);
        }
        self.lists_lessons = reply.page.has(Part::Lessons);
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
        reply.notes().iter().for_each(|note| self.aside(diagnostic::note, note));
        if self.output.narrates {
            let sets_task = reply.page.has(Part::Goal) || reply.page.has(Part::Question);
            let shows = if sets_task || position != self.position { Shows::Move } else { Shows::Request };
            self.page(&reply.page, &session.state().rules(), shows);
        } else {
            json_line(&reply.json());
        }
        Ok(())
    }

    fn failure(&mut self, command: &str, error: &Error, is_repeat: bool) -> io::Result<()> {
        let refusal = beyond_a_browser(command);
        let error = refusal.as_ref().unwrap_or(error);
        if !self.output.narrates {
            json_line(&failure_json(command, error));
        } else if !is_repeat {
            self.error(error);
        }
        Ok(())
    }
}

/// Without narration the page is the program under `--json`.
fn json_line(json: &str) {
    Message::Text {
        lines: &[LogLine { part: Part::Text, spans: spans(json), is_pictured: false }],
        commands: Default::default(),
    }
    .post();
}

fn beyond_a_browser(command: &str) -> Option<Error> {
    let mut words = command.split(is_blank).skip_while(|&word| word == "skirmish");
    let verb = words.next().filter(|verb| ["check", "mark", "test"].contains(verb))?;
    let message = format!("a browser cannot do `{verb}`: it needs the installed program");
    let advice = format!("install skirmish, and run `skirmish {verb}` in a terminal");
    Some(Error::new(ErrorCode::Syntax, message).advise(advice))
}
