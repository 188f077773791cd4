//! The stream of commands, line by line.

use std::ops::Range;
use std::path::Path;

use super::sources::Sources;
use super::{Flow, Halt, Listener, Nobody, typed};
use crate::host::files::{Finder, Found};
use crate::interpreter::commands::expect;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, dispatch, planned};
use crate::language::{self, Command};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};

pub(crate) struct Runner<'a> {
    pub(super) session: &'a mut Session,
    pub(super) listener: &'a mut dyn Listener,
    pub keep_going: bool,
    /// Whether the commands have just been typed, by someone who can be asked if they are meant.
    pub is_typed: bool,
    pub first_failure: Option<Error>,
    sources: Sources,
    /// Whether it runs the copy on which `expect error source` tries its file.
    is_trial: bool,
}

impl<'a> Runner<'a> {
    pub fn new(session: &'a mut Session, listener: &'a mut dyn Listener) -> Self {
        Self {
            session,
            listener,
            keep_going: false,
            is_typed: false,
            first_failure: None,
            sources: Sources::default(),
            is_trial: false,
        }
    }

    pub fn script(&mut self, mut lines: Lines, path: Option<&Path>) -> Flow {
        self.sources.open.extend(path.map(Path::to_owned));
        let flow = self.each_line(&mut lines);
        if path.is_some() {
            self.sources.open.pop();
        }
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
            let alone = std::mem::take(&mut first) && commands.peek().is_none() && self.sources.depth == 0;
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
        let parsed = if self.is_typed && self.sources.depth == 0 {
            typed::read(self.session, text)
        } else {
            dispatch::read(self.session, text)
        };
        let quits = matches!(parsed, Ok(Command::Quit));
        let outcome = match parsed {
            Ok(Command::Source(name)) => match name.read(|name| self.open_source(name)) {
                Ok((lines, found)) => return self.source(text, lines, &found),
                Err(error) => Err(error),
            },
            parsed => parsed
                .and_then(|command| self.plan(command))
                .and_then(|plan| dispatch::perform(self.session, text, plan)),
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

    fn plan<'c>(&self, command: Command<'c>) -> Result<Plan<'c>> {
        match command {
            Command::ExpectError(inner) => {
                let planned = dispatch::read(self.session, inner.text).and_then(|command| self.plan(command));
                expect::error(inner, planned.map(drop))
            }
            // Only `expect error` plans a `source`.
            Command::Source(name) => self.try_source(name.text).and_then(|()| planned(|_, _| {})),
            command => dispatch::plan(self.session, command, &self.finder()),
        }
    }

    fn open_source(&mut self, name: &str) -> Result<(Lines<'static>, Found)> {
        let found = self.finder().find(name)?;
        self.sources.admit(&found)?;
        Ok((found.commands(&self.session.state().rules())?, found))
    }

    /// Its own reply comes after those of its lines, so that a program can tell when it is over.
    fn source(&mut self, command: &str, lines: Lines, found: &Found) -> Flow {
        let earlier = self.first_failure.take();
        self.sources.depth += 1;
        let flow = self.script(lines, found.path());
        self.sources.depth -= 1;
        match &self.first_failure {
            _ if matches!(flow, Err(Halt::Output(_))) => {}
            Some(error) => self.listener.failure(command, error, true)?,
            None => {
                let mut reply = self.session.reply_to(command);
                reply.add(Field::File(found.name()));
                self.listener.reply(self.session, reply)?;
            }
        }
        self.first_failure = earlier.or(self.first_failure.take());
        flow
    }

    /// Whether a file fails can only be seen by running it, on a copy that touches nothing.
    fn try_source(&self, name: &str) -> Result<()> {
        if self.is_trial {
            return Err(Error::new(
                ErrorCode::Limit,
                "`expect error source` cannot be used inside another `expect error source`",
            ));
        }
        let found = self.finder().find(name)?;
        let lines = found.commands(&self.session.state().rules())?;
        let (mut copy, mut nobody) = (self.session.rehearsal(), Nobody);
        let mut trial = Runner { is_trial: true, ..Runner::new(&mut copy, &mut nobody) };
        let _ = trial.source("", lines, &found);
        trial.first_failure.map_or(Ok(()), Err)
    }

    fn finder(&self) -> Finder<'_> {
        self.session.finder(self.sources.folder())
    }

    pub(super) fn fail(&mut self, command: &str, error: Error) -> Flow {
        self.listener.failure(command, &error, false)?;
        self.first_failure.get_or_insert(error);
        if self.keep_going { Ok(()) } else { Err(Halt::Failed) }
    }

    pub(super) fn unreadable(&mut self, command: &str, error: Error) -> Flow {
        match self.fail(command, error) {
            Ok(()) | Err(Halt::Failed) if self.sources.depth == 0 => Err(Halt::Unreadable),
            flow => flow,
        }
    }
}
