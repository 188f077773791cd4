//! A part of a command that knows where it stands, so that an error can point to it.

use std::fmt::{self, Display};
use std::ops::Range;

use super::error::{Error, Result};

/// A name, a number or a longer stretch, as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub text: &'a str,
    /// In bytes from the start of the command.
    pub start: usize,
}

impl<'a> Word<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Gives its text to `read`, and makes an error of that point here.
    pub fn read<T>(self, read: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        read(self.text).map_err(|error| self.blame(error))
    }

    pub fn blame(self, error: Error) -> Error {
        error.inside(self.span())
    }
}

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}
