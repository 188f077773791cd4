//! What went wrong, where, and what to do instead.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

pub type Result<T> = std::result::Result<T, Error>;

/// A remark that fails nothing. It is placed and shown as an error is, but `?` cannot pass it on as one.
#[derive(Clone, Debug)]
pub struct Note(pub Error);

impl Note {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self(Error::new(code, message))
    }

    pub fn advise(self, help: impl Into<String>) -> Self {
        Self(self.0.advise(help))
    }
}

/// The kind of an [`Error`]: its `code` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The command is not in the language.
    Syntax,
    /// The command belongs to the other game.
    WrongGame,
    /// The command does not fit this moment of the game.
    WrongPhase,
    /// The ants cost more than there is.
    TooLittleFood,
    /// There is not that much to undo, redo or explain.
    History,
    /// An `expect` did not hold.
    Expectation,
    /// No file, topic or lesson has that name.
    NotFound,
    /// A file cannot be read, or is not text.
    Unreadable,
    /// A horde is faulty.
    BadHorde,
    /// A grid is faulty.
    BadGrid,
    /// A saved game is damaged, impossible or from a newer format.
    BadSave,
    /// A lesson file is faulty.
    BadLesson,
    /// A file cannot be written, or is not ours to replace.
    Unwritable,
    /// The input is past one of the limits.
    Limit,
    /// The live view could not start or stop.
    Watch,
    /// Ctrl-C stopped the work.
    Interrupted,
    /// A rule pack is faulty.
    BadPack,
}

/// Why a command failed. It has changed nothing, unless it was a `source`, whose earlier lines stand.
///
/// ```
/// use skirmish::{ErrorCode, Session};
///
/// let error = Session::new().run("recruit pharoah").unwrap_err();
/// assert_eq!(error.code(), ErrorCode::Syntax);
/// assert_eq!(error.help(), Some("did you mean `pharaoh`?"));
/// assert_eq!(error.place().map(|place| place.column()), Some(9));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    code: ErrorCode,
    message: String,
    help: Option<String>,
    /// The bytes at fault in the text being read, until the line that holds them is known.
    span: Option<Range<usize>>,
    /// Whether the command itself was typed wrongly.
    is_typing_error: bool,
    /// The place at fault, then the command that led there.
    places: Vec<Place>,
}

/// A stretch of one line of a file.
#[derive(Clone, Debug)]
pub struct Place {
    file: String,
    line: usize,
    pub(crate) text: String,
    pub(crate) span: Range<usize>,
    /// Whether no one word was blamed.
    pub(crate) is_whole: bool,
}

impl Place {
    /// The file's name, or one in angle brackets such as `<stdin>`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.text[..self.span.start].chars().count() + 1
    }
}

impl Error {
    /// The kind of failure.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The cause, in words. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do instead.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The place at fault: in a faulty file if there is one, or else in the command.
    pub fn place(&self) -> Option<&Place> {
        self.0.places.first()
    }

    pub(crate) fn places(&self) -> &[Place] {
        &self.0.places
    }

    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            code,
            message: message.into(),
            help: None,
            span: None,
            is_typing_error: false,
            places: Vec::new(),
        }))
    }

    pub(crate) fn advise(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn typing_error(mut self, is_one: bool) -> Self {
        self.0.is_typing_error = is_one;
        self
    }

    /// Whether it is one in the command itself, and not in a file that the command reads.
    pub(crate) fn is_typing_error(&self) -> bool {
        self.0.is_typing_error && self.0.places.is_empty()
    }

    pub(crate) fn recode(mut self, code: ErrorCode) -> Self {
        self.0.code = code;
        self
    }

    /// Blames these bytes of the text being read.
    pub(crate) fn at(mut self, bytes: Range<usize>) -> Self {
        self.0.span = Some(bytes);
        self
    }

    /// Says that the text being read was this part of a longer one. If no bytes are blamed yet, all of it is.
    pub(crate) fn inside(mut self, part: Range<usize>) -> Self {
        let inner = self.0.span.take().unwrap_or(0..part.len());
        self.at(part.start + inner.start..part.start + inner.end)
    }

    /// Says that the text being read was a whole file.
    pub(crate) fn in_text(self, file: &str, text: &str) -> Self {
        let Some(bytes) = self.0.span.clone() else { return self.on_line(file, 1, "") };
        let at = text.floor_char_boundary(bytes.start.min(text.trim_end().len()));
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let inside = at - start..(bytes.end - start).clamp(at - start, line.len());
        self.at(inside).on_line(file, text[..start].lines().count() + 1, line)
    }

    /// Says that the text being read was a whole line of a file.
    pub(crate) fn on_line(self, file: &str, line: usize, text: &str) -> Self {
        self.within(file, line, text, 0..text.len())
    }

    /// Says that the text being read was this `part` of a line of a file.
    pub(crate) fn within(mut self, file: &str, line: usize, text: &str, part: Range<usize>) -> Self {
        let inner = self.0.span.take().filter(|bytes| text[part.clone()].get(bytes.clone()).is_some());
        self.0.places.push(Place {
            file: file.to_owned(),
            line,
            text: text.to_owned(),
            is_whole: inner.is_none(),
            span: inner.map_or(part.clone(), |inner| part.start + inner.start..part.start + inner.end),
        });
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "{place}: {}", self.message()),
            None => f.write_str(self.message()),
        }
    }
}

impl std::error::Error for Error {}
