//! What the program prints, and the status with which it ends.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use clap::{ColorChoice, ValueEnum};
use serde::Serialize;

use crate::render::{Literal, Page, WIDTH, diagnostic, format, terminal};
use crate::text::cause;
use crate::text::error::{Error, ErrorCode};

pub const FAILED: u8 = 1;
pub const NOT_DONE: u8 = 2;
/// What a shell reports for a program that SIGPIPE has ended.
const PIPE_CLOSED: u8 = 141;

#[derive(Clone, Copy)]
pub struct Streams(pub ColorChoice);

impl Streams {
    /// clap stops reading at `--help`, and has chosen its colours by then, so `--color` is read first.
    pub fn asked_for() -> Self {
        let mut words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let mut color = ColorChoice::Auto;
        while let Some(word) = words.next().filter(|word| word != "--") {
            let value = match word.as_str() {
                "--color" => words.next(),
                word => word.strip_prefix("--color=").map(str::to_owned),
            };
            color = value.and_then(|value| ColorChoice::from_str(&value, false).ok()).unwrap_or(color);
        }
        Self(color)
    }

    /// Prints the help, the version, or what is wrong with the call.
    pub fn usage(self, error: &clap::Error) -> ExitCode {
        if !error.use_stderr() {
            return self.end_text(error.print());
        }
        // The message repeats the argument, which may hold anything.
        match error.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", Literal(line))) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => PIPE_CLOSED.into(),
            _ => NOT_DONE.into(),
        }
    }

    /// For a call that asks only for some text.
    pub fn end_text(self, written: io::Result<()>) -> ExitCode {
        let written = written.and_then(|()| io::stdout().flush());
        written.map_or_else(|error| self.unwritten(&error, FAILED), |()| ExitCode::SUCCESS)
    }

    /// That of the terminal that shows the output, up to the usual one.
    pub fn width() -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(WIDTH, |(width, _)| usize::from(width.0).clamp(20, WIDTH))
    }

    pub fn page() -> Page {
        Page::new(Self::width().max(30))
    }

    pub fn is_colored(self) -> bool {
        let automatic = AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        self.0 == ColorChoice::Always || (self.0 == ColorChoice::Auto && automatic)
    }

    pub fn show(self, page: &Page) -> io::Result<()> {
        AutoStream::new(io::stdout(), self.colors()).write_all(terminal::ansi(page).as_bytes())
    }

    /// A line of JSON for each.
    pub fn show_json(items: impl IntoIterator<Item = impl Serialize>) -> io::Result<()> {
        items.into_iter().try_for_each(|item| writeln!(io::stdout(), "{}", format::json(&item)))
    }

    pub fn complain(self, error: &Error) {
        let _ = self.aside(diagnostic::error, error);
    }

    /// Writes an error or a note to standard error.
    pub fn aside(self, view: fn(&mut Page, &Error), error: &Error) -> io::Result<()> {
        // A program that reads the message should find it on one line.
        let mut page = Page::new(if io::stderr().is_terminal() { Self::width() } else { usize::MAX });
        view(&mut page, error);
        self.show_aside(&page)
    }

    pub fn show_aside(self, page: &Page) -> io::Result<()> {
        AutoStream::new(io::stderr(), self.colors()).write_all(terminal::ansi(page).as_bytes())
    }

    pub fn fail(self, error: &Error) -> ExitCode {
        self.complain(error);
        NOT_DONE.into()
    }

    /// This status, unless what was shown never arrived.
    pub fn end(self, shown: io::Result<()>, status: u8) -> ExitCode {
        shown.map_or_else(|error| self.unwritten(&error, NOT_DONE), |()| status.into())
    }

    /// Says that the output has failed and gives this status, unless its reader has only left.
    pub fn unwritten(self, error: &io::Error, status: u8) -> ExitCode {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return PIPE_CLOSED.into();
        }
        self.complain(&Error::new(
            ErrorCode::Unwritable,
            format!("cannot write the output: {}", cause(error)),
        ));
        status.into()
    }

    fn colors(self) -> anstream::ColorChoice {
        match self.0 {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }
}
