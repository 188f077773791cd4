//! Writes a file whole or not at all, and never over someone else's unless told to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::find::expand;
use super::{Found, builtin, cause};
use crate::error::{Error, ErrorCode, Result};

/// A place that we may write to.
pub struct Destination {
    name: String,
    path: PathBuf,
}

impl Destination {
    /// `is_ours` judges the first line of a file that is already there.
    pub fn claim(name: &str, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        // Renaming onto a link would replace the link, not the file that it stands for.
        let path = fs::canonicalize(expand(name)).unwrap_or_else(|_| expand(name));
        let destination = Self { name: name.to_owned(), path };
        match fs::metadata(&destination.path) {
            _ if name.starts_with(builtin::PREFIX) => {
                Err(destination.refuse("that names a file inside the program"))
            }
            Ok(metadata) if !metadata.is_file() => Err(destination.refuse("it is a folder or a device")),
            Ok(metadata) if metadata.permissions().readonly() => Err(destination.refuse("it is read-only")),
            Ok(_) if !force && !destination.first_line().is_some_and(|line| is_ours(&line)) => {
                let error = destination.refuse("it exists, and is not an earlier save or transcript");
                Err(error.advise("choose another name, or add `force` after the name to replace it"))
            }
            Err(_) if !destination.folder().is_dir() => Err(destination.refuse("its folder does not exist")),
            _ => Ok(destination),
        }
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.replace(text).map_err(|error| self.refuse(&cause(&error)))
    }

    fn replace(&self, text: &str) -> io::Result<()> {
        // Creating the file ourselves gives it the usual permissions, where tempfile's are private.
        let mut draft = tempfile::Builder::new()
            .prefix(".skirmish")
            .make_in(self.folder(), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&self.path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        // The rename is safe from a power cut once the folder is synced, which not every system can do.
        let _ = File::open(self.folder()).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    fn first_line(&self) -> Option<String> {
        let mut lines = Found::Disk(self.path.clone()).lines().ok()?;
        lines.advance().ok()?.then(|| lines.text().to_owned())
    }

    fn refuse(&self, cause: &str) -> Error {
        Error::new(ErrorCode::Unwritable, format!("cannot write `{}`: {cause}", self.name)).blame(&self.name)
    }
}
