//! Writes replies to standard output, and errors and notes to standard error.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;

use super::arguments::Arguments;
use crate::cli::streams::Streams;
use crate::interpreter::{Listener, Output, Reply, Session, failure_json};
use crate::render::{Page, Part, diagnostic, format, terminal, transcript};
use crate::text::error::{Error, Note};

/// Output is gathered up to this size, or until the program has to wait. Each write wakes the reader,
/// which is dear, so it is nearly all that a pipe holds.
const BATCH: usize = 60 << 10;
const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J";

pub struct Console {
    pending: Vec<u8>,
    json: bool,
    echoes: bool,
    /// What is typed at the prompt is on the screen already.
    pub at_prompt: bool,
    pub color: bool,
    streams: Streams,
    on_terminal: bool,
    /// Whether a blank line should set the next command apart.
    has_spoken: bool,
    has_given_tip: bool,
}

impl Console {
    pub fn new(arguments: &Arguments) -> Self {
        let streams = Streams(arguments.color);
        Self {
            pending: Vec::new(),
            json: arguments.json,
            echoes: !arguments.json && !arguments.quiet,
            at_prompt: false,
            color: streams.is_colored(),
            streams,
            on_terminal: io::stdout().is_terminal(),
            has_spoken: false,
            has_given_tip: false,
        }
    }

    /// Takes the size that the terminal has now.
    pub fn fit(&self, output: &mut Output) {
        let size = terminal_size::terminal_size_of(io::stdout());
        output.width = Streams::width();
        output.height = size.map_or(usize::MAX, |(_, height)| height.0.into());
    }

    /// Whether anything has been shown yet.
    pub fn has_spoken(&self) -> bool {
        self.has_spoken
    }

    /// Whether the last reply on the terminal has said what to type next.
    pub fn has_given_tip(&self) -> bool {
        self.has_given_tip
    }

    pub fn page(&mut self, page: &Page) -> io::Result<()> {
        terminal::write(&mut self.pending, page, self.color);
        self.flush_if_due()
    }

    pub fn note(&mut self, Note(note): &Note) -> io::Result<()> {
        self.pause()?;
        self.streams.aside(diagnostic::note, note)
    }

    /// Leaves standard output alone, since that may be what has failed.
    pub fn error(&self, error: &Error) -> io::Result<()> {
        self.streams.aside(diagnostic::error, error)
    }

    fn json_line(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.pending, "{line}")?;
        self.flush_if_due()
    }

    fn flush_if_due(&mut self) -> io::Result<()> {
        if self.on_terminal || self.pending.len() >= BATCH { self.pause() } else { Ok(()) }
    }
}

/// Passes on a long reply in batches, so that it is never held whole.
impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= BATCH { self.pause() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pause()
    }
}

impl Listener for Console {
    fn begin(&mut self, command: &str, alone: bool) -> io::Result<()> {
        if !self.echoes || (alone && self.at_prompt) {
            return Ok(());
        }
        let mut page = Page::new(0).styled(self.color);
        if std::mem::replace(&mut self.has_spoken, true) {
            page.end_row();
        }
        transcript::echo(&mut page, command);
        self.page(&page)
    }

    fn reply(&mut self, _: &Session, reply: Reply) -> io::Result<()> {
        reply.notes().iter().try_for_each(|note| self.note(&Note(note.clone())))?;
        if reply.clears
            && self.on_terminal
            && !self.json
            && env::var_os("TERM").is_none_or(|name| name != "dumb")
        {
            self.pending.extend(CLEAR_SCREEN);
        }
        if !self.json {
            self.has_given_tip = self.on_terminal && reply.page.has(Part::Tip);
            return self.page(&reply.page);
        }
        format::write_json(self, &reply.json_line())?;
        self.pending.push(b'\n');
        self.flush_if_due()
    }

    fn failure(&mut self, command: &str, error: &Error, is_repeat: bool) -> io::Result<()> {
        if self.json {
            self.json_line(&failure_json(command, error))?;
        }
        if is_repeat { Ok(()) } else { self.pause().and_then(|()| self.error(error)) }
    }

    fn pause(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut stdout = AutoStream::always(io::stdout().lock());
        let written = stdout.write_all(&self.pending).and_then(|()| stdout.flush());
        self.pending.clear();
        written
    }
}
