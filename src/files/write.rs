//! Writes a file, and never over someone else's unless told to.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use super::{Disk, Finder, Found, builtin};
use crate::error::{Error, ErrorCode, Result};
use crate::text::{cause, quotes};

/// A place that we may write to.
pub struct Destination {
    disk: Arc<dyn Disk>,
    name: String,
    path: PathBuf,
    /// Its folder, if that has yet to be made.
    new_folder: Option<PathBuf>,
}

impl Destination {
    /// `is_ours` judges the first line of a file that is already there.
    pub fn claim(finder: &Finder, name: &str, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        let destination = Self {
            disk: finder.disk.clone(),
            name: name.to_owned(),
            path: finder.expand(name),
            new_folder: None,
        };
        if name.starts_with(builtin::PREFIX) {
            return Err(destination.refuse("that names a file inside the program"));
        }
        finder.disk.may_write(&destination.path).map_err(|error| destination.refuse(&cause(&error)))?;
        let is_new = finder.disk.entry(&destination.path).is_err();
        let there = Found::at(finder.disk.clone(), destination.path.clone());
        if is_new || force || there.first_line().is_some_and(|line| is_ours(&line)) {
            return Ok(destination);
        }
        let error = destination.refuse("it exists, and what it holds would be lost");
        Err(error.advise("choose another name, or add `force` after the name to replace it"))
    }

    /// Places for these files in a folder, which need not exist yet.
    pub fn claim_folder(finder: &Finder, folder: &str, files: &[String], force: bool) -> Result<Vec<Self>> {
        let inside = |file: &String| Path::new(folder).join(file).to_string_lossy().into_owned();
        if finder.disk.is_folder(&finder.expand(folder)) {
            return files
                .iter()
                .map(|file| {
                    Self::claim(finder, &inside(file), force, |_| false).map_err(|error| error.blame(folder))
                })
                .collect();
        }
        let new = Self::claim(finder, folder.trim_end_matches(is_separator), true, |_| false)?;
        if finder.disk.entry(&new.path).is_ok() {
            return Err(new.refuse("it is a file, not a folder"));
        }
        let each = |file| Self {
            disk: new.disk.clone(),
            name: inside(file),
            path: new.path.join(file),
            new_folder: Some(new.path.clone()),
        };
        Ok(files.iter().map(each).collect())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let made = self.new_folder.as_ref().map_or(Ok(()), |folder| self.disk.make_folder(folder));
        made.and_then(|()| self.disk.write(&self.path, text)).map_err(|error| self.refuse(&cause(&error)))
    }

    fn refuse(&self, cause: &str) -> Error {
        let message = format!("cannot write `{}`: {cause}", quotes::typed(&self.name));
        Error::new(ErrorCode::Unwritable, message).blame(&self.name)
    }
}
