//! A piece of a lesson file that remembers its place, so that a fault found later can point to it.

use std::ops::Range;
use std::sync::Arc;

use crate::language::{self, Command, Move};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode};

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    file: String,
    number: usize,
    line: Arc<str>,
    span: Range<usize>,
}

impl Excerpt {
    /// `tail` is the end of the current line.
    pub fn tail(lines: &Lines, tail: &str) -> Self {
        let line = lines.text();
        let span = line.len() - tail.len()..line.len();
        Self { file: lines.name().to_owned(), number: lines.number(), line: line.into(), span }
    }

    pub fn text(&self) -> &str {
        &self.line[self.span.clone()]
    }

    pub fn command(&self) -> Option<Command<'_>> {
        language::parse(self.text()).ok()
    }

    pub fn as_move(&self) -> Option<Move<'_>> {
        if let Command::Move(change) = self.command()? { Some(change) } else { None }
    }

    pub fn commands(&self) -> impl Iterator<Item = Self> {
        language::split(self.text()).map(|span| self.part(span))
    }

    /// The words of a list.
    pub fn words(&self) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text().split([' ', '\t', ',']).filter_map(move |word| {
            let span = start..start + word.len();
            start = span.end + 1;
            (!span.is_empty()).then(|| self.part(span))
        })
    }

    /// The same with spaces over a part of its text, so that the rest keeps its columns.
    pub fn erased(&self, part: Range<usize>) -> Self {
        let mut line = self.line.to_string();
        line.replace_range(self.part(part.clone()).span, &" ".repeat(part.len()));
        Self { line: line.into(), ..self.clone() }
    }

    pub fn locate(&self, error: Error) -> Error {
        error.recode(ErrorCode::BadLesson).within(&self.file, self.number, &self.line, self.span.clone())
    }

    pub fn fault(&self, message: impl Into<String>) -> Error {
        self.locate(Error::new(ErrorCode::BadLesson, message))
    }

    fn part(&self, part: Range<usize>) -> Self {
        Self { span: self.span.start + part.start..self.span.start + part.end, ..self.clone() }
    }
}
