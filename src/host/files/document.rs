//! Opens a file and reads it as what it is: a horde, a grid, a pack, a saved game or commands.

use std::io::{Cursor, Read};
use std::sync::Arc;

use super::grid::{self, GridFile};
use super::sniff::{Format, sniff};
use super::{Found, horde};
use crate::game::ants::{self, Horde, Origin};
use crate::game::orcs;
use crate::game::pack::{self, Pack, Rulebook};
use crate::game::timeline::save;
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::limits;
use crate::text::{Lines, decode, quotes, unreadable};

pub enum Document {
    Horde(Horde, Option<Note>),
    Grid(GridFile),
    Pack(Pack),
    Save(Lines<'static>),
    Commands(Lines<'static>),
    Lesson(Lines<'static>),
}

impl Found {
    /// For `load`.
    pub fn document(&self, rules: &Rulebook) -> Result<Document> {
        let blank = if self.ends_in("data") { Format::Horde } else { Format::Grid };
        self.read_by_content(rules, blank)
    }

    /// For the command line, where a file with nothing in it is a script that does nothing.
    pub fn document_or_script(&self, rules: &Rulebook) -> Result<Document> {
        self.read_by_content(rules, if self.ends_in("data") { Format::Horde } else { Format::Commands })
    }

    /// For `source`. A command file may be of any length, since it is never held whole.
    pub fn commands(&self, rules: &Rulebook) -> Result<Lines<'static>> {
        match self.document_or_script(rules) {
            Ok(Document::Commands(lines)) => Ok(lines),
            Ok(other) => {
                let verb = if matches!(other, Document::Lesson(_)) { "tutorial" } else { "load" };
                let error = Error::new(ErrorCode::Syntax, format!("`{}` is not a command file", self.name()));
                Err(error.advise(format!("`{verb} {}` opens it", quotes::typed(&self.name()))))
            }
            // It fits no format, and was meant as commands: their errors will say the most.
            Err(_) => self.lines(),
        }
    }

    pub fn lines(&self) -> Result<Lines<'static>> {
        // A pipe is answered line by line, so nothing is read ahead from it.
        if self.bytes().is_none() {
            return self.stream();
        }
        let mut source = self.open()?;
        Ok(self.of_any_length(self.head(&mut source)?, source))
    }

    /// Makes no guess at the encoding. A journal needs this, since a crash may cut it within a letter.
    pub fn stream(&self) -> Result<Lines<'static>> {
        Ok(Lines::new(&self.name(), self.open()?))
    }

    /// The first line that is not blank and no comment. `None` if there is no such line.
    pub fn first_content(&self) -> Result<Option<String>> {
        let mut lines = self.lines()?.limit(usize::MAX);
        while lines.advance()? {
            if lines.has_content() {
                return Ok(Some(lines.text().to_owned()));
            }
        }
        Ok(None)
    }

    /// A file that is held whole, and so must be small.
    pub fn short_lines(&self) -> Result<Lines<'static>> {
        self.whole(self.head(&mut self.open()?)?)
    }

    pub fn horde(&self, rules: &ants::Rules) -> Result<(Horde, Option<Note>)> {
        self.read_horde(self.short_lines()?, rules)
    }

    pub fn pack(&self) -> Result<Pack> {
        pack::read(self.short_lines()?)
    }

    /// For a file that must be a grid, in the letters of one of these rules.
    pub fn grid(&self, choices: &[&Arc<orcs::Rules>]) -> Result<GridFile> {
        let head = self.head(&mut self.open()?)?;
        let (lines, whole) = (self.whole(head.clone())?, self.whole(head)?);
        if has_only_comments(lines)? { Err(self.empty()) } else { grid::read(whole, choices) }
    }

    fn empty(&self) -> Error {
        Error::new(ErrorCode::Unreadable, format!("`{}` is empty, or has only comments", self.name()))
            .advise("did you save it? A horde looks like `SZI1`, and a grid has rows of `O` and `D`")
    }

    fn read_by_content(&self, rules: &Rulebook, blank: Format) -> Result<Document> {
        if self.ends_in("skirmish") {
            return self.lines().map(Document::Commands);
        }
        let mut source = self.open()?;
        let head = self.head(&mut source)?;
        let decoded = decode(&head);
        let text = || Lines::new(&self.name(), decoded.as_bytes()).limit(usize::MAX);
        let sniffed = sniff(text(), rules, self.ends_in("data"))?;
        if sniffed.is_none() && blank != Format::Commands && has_only_comments(text())? {
            return Err(self.empty());
        }
        let size = || self.bytes().unwrap_or(0);
        Ok(match sniffed.unwrap_or(blank) {
            // A faulty pack may look like a horde or a grid, so `.toml` is trusted.
            Format::Horde | Format::Grid if self.ends_in("toml") && head.contains(&b'=') => {
                Document::Pack(pack::read(self.whole(head)?)?)
            }
            Format::Horde => self
                .read_horde(self.whole(head)?, rules.ants())
                .map(|(horde, note)| Document::Horde(horde, note))?,
            Format::Grid => Document::Grid(grid::read(
                self.whole(head)?,
                &[rules.orcs(), orcs::Rules::classic(), orcs::Rules::elves()],
            )?),
            Format::Pack => Document::Pack(pack::read(self.whole(head)?)?),
            Format::Save if size() > limits::SAVE_BYTES as u64 => return Err(save::too_large()),
            Format::Save => Document::Save(self.of_any_length(head, source)),
            Format::Commands => Document::Commands(self.of_any_length(head, source)),
            Format::Lesson => Document::Lesson(self.whole(head)?),
        })
    }

    /// One byte more than a short file may hold, which shows a longer one without reading it.
    fn head(&self, source: &mut impl Read) -> Result<Vec<u8>> {
        let mut head = Vec::new();
        let read = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut head);
        read.map(|_| head).map_err(|error| unreadable(&self.name(), &error))
    }

    /// A short file is decoded whole, and a longer one as a stream.
    fn of_any_length(&self, head: Vec<u8>, rest: Box<dyn Read>) -> Lines<'static> {
        if head.len() > limits::FILE_BYTES {
            Lines::new(&self.name(), Cursor::new(head).chain(rest))
        } else {
            Lines::of_file(&self.name(), &head)
        }
    }

    fn whole(&self, head: Vec<u8>) -> Result<Lines<'static>> {
        if head.len() > limits::FILE_BYTES {
            let (name, most) = (self.name(), limits::FILE_BYTES >> 20);
            let message =
                format!("`{name}` is too large: a horde, grid, pack or lesson file is at most {most} MiB");
            return Err(Error::new(ErrorCode::Limit, message));
        }
        Ok(Lines::of_file(&self.name(), &head).limit(usize::MAX))
    }

    fn read_horde(&self, lines: Lines, rules: &ants::Rules) -> Result<(Horde, Option<Note>)> {
        let (mut horde, note) = horde::read(lines, rules)?;
        horde.origin = Some(Origin { name: self.name().into(), live: self.bytes().is_some() });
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
