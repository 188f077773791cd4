//! Why a check could not be made.

use std::io;
use std::path::Path;

use crate::text::cause;
use crate::text::error::{Error, ErrorCode};

/// The words follow "cannot check it:".
pub fn new(cause: impl Into<String>) -> Error {
    Error::new(ErrorCode::Unreadable, cause)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    new(format!("cannot read `{}`: {}", path.display(), cause(error)))
}

pub fn scratch(error: &io::Error) -> Error {
    new(format!("cannot fill a scratch folder: {}", cause(error)))
}
