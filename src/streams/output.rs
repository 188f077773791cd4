//! What the program prints and writes, and the status with which it ends.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::AutoStream;
use clap::{ColorChoice, Parser};

use crate::error::{Error, ErrorCode, Result};
use crate::files::{Destination, Finder};
use crate::host::RealDisk;
use crate::render::{Literal, Page, WIDTH, diagnostic, format};
use crate::text::cause;

pub const NOT_DONE: u8 = 2;
/// What a shell reports for a program that SIGPIPE has ended.
const PIPE_CLOSED: u8 = 141;

/// Gives a status where the command line is all there is to do: it is wrong, or asks only for help.
pub fn parse<Arguments: Parser>(words: Vec<OsString>) -> std::result::Result<Arguments, ExitCode> {
    Arguments::try_parse_from(words).map_err(|error| {
        if !error.use_stderr() {
            return error.print().map_or(PIPE_CLOSED, |()| 0).into();
        }
        // The message repeats the argument, which may hold anything.
        let _ = error.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", Literal(line)));
        NOT_DONE.into()
    })
}

pub fn finder() -> Finder<'static> {
    Finder { disk: RealDisk::shared(), script_folder: None }
}

/// `is_ours` knows an earlier output by its first line, so that a slip of the shell costs nobody a file.
pub fn claim(name: &str, is_ours: impl Fn(&str) -> bool + Copy) -> Result<Destination> {
    let destination = Destination::claim(&finder(), name, true, is_ours)?;
    let is_empty = Path::new(name).metadata().is_ok_and(|file| file.len() == 0);
    if !is_empty && Destination::claim(&finder(), name, false, is_ours).is_err() {
        let message = format!("cannot write `{name}`: it exists, and is not an earlier result");
        return Err(Error::new(ErrorCode::Unwritable, message).advise("choose another name, or remove it"));
    }
    Ok(destination)
}

#[derive(Clone, Copy)]
pub struct Streams(pub ColorChoice);

impl Streams {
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
        AutoStream::new(io::stdout(), self.colors()).write_all(format::ansi(page.markup()).as_bytes())
    }

    pub fn complain(self, error: &Error) {
        let _ = self.aside(diagnostic::error, error);
    }

    /// Writes an error or a note to standard error.
    pub fn aside(self, view: fn(&mut Page, &Error), error: &Error) -> io::Result<()> {
        // A program that reads the message should find it on one line.
        let mut page = Page::new(if io::stderr().is_terminal() { Self::width() } else { usize::MAX });
        view(&mut page, error);
        AutoStream::new(io::stderr(), self.colors()).write_all(format::ansi(page.markup()).as_bytes())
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
