//! The stream of commands, line by line.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Flow, Halt, Listener};
use crate::host::files::Finder;
use crate::interpreter::Session;
use crate::language::{self, Command};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode};

pub(crate) struct Runner<'a> {
    pub(super) session: &'a mut Session,
    pub(super) listener: &'a mut dyn Listener,
    pub keep_going: bool,
    /// Whether the commands have just been typed, by someone who can be asked if they are meant.
    pub asks_first: bool,
    pub first_failure: Option<Error>,
    /// The command files being run, the outermost first.
    pub(super) open: Vec<PathBuf>,
    /// How deep in `source` we are, and how many files the outermost one has opened.
    pub(super) depth: usize,
    pub(super) sourced: usize,
}

impl<'a> Runner<'a> {
    pub fn new(session: &'a mut Session, listener: &'a mut dyn Listener) -> Self {
        Self {
            session,
            listener,
            keep_going: false,
            asks_first: false,
            first_failure: None,
            open: Vec::new(),
            depth: 0,
            sourced: 0,
        }
    }

    pub fn script(&mut self, mut lines: Lines, path: Option<&Path>) -> Flow {
        self.open.extend(path.map(Path::to_owned));
        let flow = self.each_line(&mut lines);
        self.open.truncate(self.open.len() - usize::from(path.is_some()));
        flow
    }

    fn each_line(&mut self, lines: &mut Lines) -> Flow {
        let mut is_text = false;
        loop {
            if lines.would_wait() {
                self.listener.pause()?;
            }
            let read = lines
                .advance()
                .and_then(|more| if is_text { Ok(more) } else { lines.must_be_text().map(|()| more) });
            match read {
                Ok(false) => return Ok(()),
                Ok(true) => {
                    is_text = is_text || lines.has_content();
                    self.line(lines.name(), lines.number(), lines.text())?;
                }
                Err(error) if error.code() == ErrorCode::Limit => self.fail(lines.text(), error)?,
                Err(error) => return self.unreadable("", error),
            }
        }
    }

    pub fn line(&mut self, file: &str, number: usize, line: &str) -> Flow {
        let mut commands = language::split(line).peekable();
        let mut first = true;
        while let Some(span) = commands.next() {
            let alone = std::mem::take(&mut first) && commands.peek().is_none() && self.depth == 0;
            self.listener.begin(&line[span.clone()], alone)?;
            self.command(file, number, line, span)?;
            if self.session.host.is_interrupted() {
                return Err(Halt::Interrupted);
            }
        }
        Ok(())
    }

    fn command(&mut self, file: &str, number: usize, line: &str, span: Range<usize>) -> Flow {
        let text = &line[span.clone()];
        let locate = |error: Error| error.within(file, number, line, span.clone());
        let mut parsed = self.session.read(text);
        if self.asks_first && self.depth == 0 {
            parsed = parsed.or_else(|error| self.session.bare_answer(text).ok_or(error));
            parsed = parsed.and_then(|command| self.session.ask_first(&command).map(|()| command));
        }
        let quits = matches!(parsed, Ok(Command::Quit));
        let outcome = match parsed {
            Ok(Command::Source(name)) => match name.read(|name| self.open_source(name)) {
                Ok((lines, found)) => return self.source(text, lines, &found),
                Err(error) => Err(error),
            },
            parsed => parsed
                .and_then(|command| self.session.plan(command, &self.finder()))
                .and_then(|plan| self.session.perform(text, plan)),
        };
        match outcome {
            Ok(mut reply) => {
                reply.notes = reply.notes.into_iter().map(locate).collect();
                self.listener.reply(self.session, reply)?;
                if quits { Err(Halt::Quit) } else { Ok(()) }
            }
            Err(error) => self.fail(text, locate(error)),
        }
    }

    pub(super) fn finder(&self) -> Finder<'_> {
        self.session.finder(self.open.last().and_then(|path| path.parent()))
    }

    pub(super) fn fail(&mut self, command: &str, error: Error) -> Flow {
        self.listener.failure(command, &error, false)?;
        self.first_failure.get_or_insert(error);
        if self.keep_going { Ok(()) } else { Err(Halt::Failed) }
    }

    pub(super) fn unreadable(&mut self, command: &str, error: Error) -> Flow {
        match self.fail(command, error) {
            Ok(()) | Err(Halt::Failed) if self.depth == 0 => Err(Halt::Unreadable),
            flow => flow,
        }
    }
}
