//! Why a check could not be made.

use std::io;
use std::path::Path;

use crate::text::error::{Error, ErrorCode};
use crate::text::{self, cause};

/// The words follow "cannot check it:".
pub fn new(cause: impl Into<String>) -> Error {
    Error::new(ErrorCode::Unreadable, cause)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    text::unreadable(&path.to_string_lossy(), error)
}

pub fn scratch(error: &io::Error) -> Error {
    new(format!("cannot write to a temporary folder: {}", cause(error)))
}

pub fn time_up() -> Error {
    new("the time ran out").advise("`--seconds` gives the check more time")
}
