//! Opens a file and reads it as what it is: a horde, a grid, a saved game or commands.

use std::io::{Cursor, Read};

use super::sniff::{Format, in_grid, in_horde, sniff};
use super::{Found, Lines};
use crate::ants::{Horde, Origin};
use crate::error::{Error, ErrorCode, Note, Result};
use crate::limits;
use crate::orcs::{Grid, Layout};
use crate::text::unreadable;
use crate::timeline::save;

const TITLE_ADVICE: &str = "if this line is a title, begin it with `#`";

pub enum Document {
    Horde(Horde, Option<Note>),
    Grid(Grid),
    Save(Lines<'static>),
    Commands(Lines<'static>),
    Lesson(Lines<'static>),
}

impl Found {
    /// For `load`.
    pub fn document(&self) -> Result<Document> {
        let blank = if self.ends_in("data") { Format::Horde } else { Format::Grid };
        self.read_as_told(blank)
    }

    /// For the command line, where a file with nothing in it is a script that does nothing.
    pub fn document_or_script(&self) -> Result<Document> {
        self.read_as_told(if self.ends_in("data") { Format::Horde } else { Format::Commands })
    }

    /// For `source`. A command file may be of any length, since it is never held whole.
    pub fn commands(&self) -> Result<Lines<'static>> {
        match self.document_or_script() {
            Ok(Document::Commands(lines)) => Ok(lines),
            Ok(other) => {
                let verb = if matches!(other, Document::Lesson(_)) { "tutorial" } else { "load" };
                let error = Error::new(ErrorCode::Syntax, format!("`{}` is not a command file", self.name()));
                Err(error.advise(format!("`{verb}` opens it")))
            }
            // It fits no format, and was meant as commands: their errors will say the most.
            Err(_) => self.lines(),
        }
    }

    pub fn lines(&self) -> Result<Lines<'static>> {
        Ok(Lines::new(&self.name(), self.open()?))
    }

    /// A file that is held whole, and so must be small.
    pub fn short_lines(&self) -> Result<Lines<'static>> {
        self.whole(self.head(&mut self.open()?)?)
    }

    pub fn horde(&self) -> Result<(Horde, Option<Note>)> {
        self.read_horde(self.short_lines()?)
    }

    pub fn grid(&self) -> Result<Grid> {
        match self.document()? {
            Document::Grid(grid) => Ok(grid),
            _ => read_grid(self.short_lines()?),
        }
    }

    fn read_as_told(&self, blank: Format) -> Result<Document> {
        if self.ends_in("skirmish") {
            return self.lines().map(Document::Commands);
        }
        let mut source = self.open()?;
        let head = self.head(&mut source)?;
        let text = || Lines::new(&self.name(), &head[..]).limit(usize::MAX);
        let told = sniff(text(), self.ends_in("data"))?;
        if told.is_none() && blank != Format::Commands && has_only_comments(text())? {
            let error =
                Error::new(ErrorCode::Unreadable, format!("`{}` is empty, or all comments", self.name()));
            return Err(
                error.advise("was it saved? A horde looks like `SZI1`, and a grid has rows of `O` and `D`")
            );
        }
        let size = || self.path().and_then(|path| path.metadata().ok()).map_or(0, |metadata| metadata.len());
        let stream = |head| Lines::new(&self.name(), Cursor::new(head).chain(source));
        Ok(match told.unwrap_or(blank) {
            Format::Horde => {
                self.read_horde(self.whole(head)?).map(|(horde, note)| Document::Horde(horde, note))?
            }
            Format::Grid => Document::Grid(read_grid(self.whole(head)?)?),
            Format::Save if size() > limits::SAVE_BYTES as u64 => return Err(save::too_large()),
            Format::Save => Document::Save(stream(head)),
            Format::Commands => Document::Commands(stream(head)),
            Format::Lesson => Document::Lesson(self.whole(head)?),
        })
    }

    /// One byte more than a short file may hold, which shows a longer one without reading it.
    fn head(&self, source: &mut impl Read) -> Result<Vec<u8>> {
        let mut head = Vec::new();
        let read = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut head);
        read.map(|_| head).map_err(|error| unreadable(&self.name(), &error))
    }

    fn whole(&self, head: Vec<u8>) -> Result<Lines<'static>> {
        if head.len() > limits::FILE_BYTES {
            let (name, most) = (self.name(), limits::FILE_BYTES >> 20);
            let message =
                format!("`{name}` is too large: a horde, grid or lesson file is at most {most} MiB");
            return Err(Error::new(ErrorCode::Limit, message));
        }
        Ok(Lines::new(&self.name(), Cursor::new(head)).limit(usize::MAX))
    }

    fn read_horde(&self, mut lines: Lines) -> Result<(Horde, Option<Note>)> {
        let mut read = None;
        while lines.advance()? {
            lines.must_be_text()?;
            if !lines.has_content() {
                continue;
            }
            let written = before_comment(lines.text());
            let horde =
                Horde::parse(written).map_err(|error| locate(&lines, error, read.is_none(), in_horde))?;
            if read.is_some() {
                let error = Error::new(ErrorCode::BadHorde, "this is a second line of zombies");
                let advice =
                    "a file holds one horde, on one line; begin a title with `#`, and give each round a file";
                return Err(lines.locate(error.advise(advice)));
            }
            read = Some((horde, Horde::surprise(written).map(|note| lines.locate(note))));
        }
        let (mut horde, note) = read.ok_or_else(|| lines.locate(Horde::empty()))?;
        horde.origin =
            Some(Origin { name: self.name().into(), live: self.path().is_some_and(|path| path.is_file()) });
        Ok((horde, note))
    }
}

/// Even one blank line would be a row of a grid.
fn has_only_comments(mut lines: Lines) -> Result<bool> {
    while lines.advance()? {
        if !lines.is_comment() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn read_grid(mut lines: Lines) -> Result<Grid> {
    let (mut layout, mut at_top) = (Layout::new(), true);
    while lines.advance()? {
        lines.must_be_text()?;
        if !lines.is_comment() {
            // A blank line is an empty row, whatever white space it holds.
            let row = if lines.has_content() { lines.text() } else { "" };
            layout.push_row(row).map_err(|error| locate(&lines, error, at_top, in_grid))?;
            at_top &= row.is_empty();
        }
    }
    Ok(layout.finish())
}

fn before_comment(line: &str) -> &str {
    let comment = line.match_indices('#').find(|&(at, _)| line[..at].ends_with([' ', '\t']));
    comment.map_or(line, |(at, _)| &line[..at])
}

/// A first line with mixed case, or several letters that do not belong, is taken for a title.
fn locate(lines: &Lines, error: Error, at_top: bool, belongs: fn(char) -> bool) -> Error {
    let foreign = |mark: &char| mark.is_alphabetic() && !belongs(mark.to_ascii_lowercase());
    let text = lines.text();
    let worded = text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_title = at_top && (worded || text.chars().filter(foreign).count() > 1);
    match error.help().filter(|_| is_title) {
        Some(help) => lines.locate(error.clone().advise(format!("{TITLE_ADVICE}; otherwise {help}"))),
        None => lines.locate(error),
    }
}
