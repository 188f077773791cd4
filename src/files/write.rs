//! Writes a file, and never over someone else's unless told to.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Disk, Finder, Found, builtin};
use crate::error::{Error, ErrorCode, Result};
use crate::text::{cause, quotes};

/// A place that we may write to.
pub struct Destination {
    disk: Arc<dyn Disk>,
    name: String,
    path: PathBuf,
}

impl Destination {
    /// `is_ours` judges the first line of a file that is already there.
    pub fn claim(finder: &Finder, name: &str, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        let destination =
            Self { disk: finder.disk.clone(), name: name.to_owned(), path: finder.expand(name) };
        if name.starts_with(builtin::PREFIX) {
            return Err(destination.refuse("that names a file inside the program"));
        }
        finder.disk.may_write(&destination.path).map_err(|error| destination.refuse(&cause(&error)))?;
        let is_new = finder.disk.entry(&destination.path).is_err();
        if is_new || force || destination.first_line().is_some_and(|line| is_ours(&line)) {
            return Ok(destination);
        }
        let error = destination.refuse("it exists, and is not an earlier save or transcript");
        Err(error.advise("choose another name, or add `force` after the name to replace it"))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.disk.write(&self.path, text).map_err(|error| self.refuse(&cause(&error)))
    }

    fn first_line(&self) -> Option<String> {
        let mut lines = Found::at(self.disk.clone(), self.path.clone()).lines().ok()?;
        lines.advance().ok()?.then(|| lines.text().to_owned())
    }

    fn refuse(&self, cause: &str) -> Error {
        let message = format!("cannot write `{}`: {cause}", quotes::typed(&self.name));
        Error::new(ErrorCode::Unwritable, message).blame(&self.name)
    }
}
