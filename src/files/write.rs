//! Writes a file whole or not at all, and never over someone else's unless told to.

use std::fs::{self, File, Metadata};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::find::expand;
use super::{Found, builtin, cause};
use crate::error::{Error, ErrorCode, Result};

/// No system follows a longer chain of links.
const MOST_LINKS: usize = 64;

/// A place that we may write to.
pub struct Destination {
    name: String,
    path: PathBuf,
}

impl Destination {
    /// `is_ours` judges the first line of a file that is already there.
    pub fn claim(name: &str, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        let given = expand(name);
        let destination = Self { name: name.to_owned(), path: behind_links(&given) };
        if name.starts_with(builtin::PREFIX) {
            return Err(destination.refuse("that names a file inside the program"));
        }
        match fs::metadata(&given) {
            Ok(old) => destination.check_replaceable(&old)?,
            Err(error) if !matches!(error.kind(), NotFound | NotADirectory) => {
                return Err(destination.refuse(&cause(&error)));
            }
            Err(_) if destination.folder().is_dir() => return Ok(destination),
            Err(_) => return Err(destination.refuse("its folder does not exist")),
        }
        if force || destination.first_line().is_some_and(|line| is_ours(&line)) {
            return Ok(destination);
        }
        let error = destination.refuse("it exists, and is not an earlier save or transcript");
        Err(error.advise("choose another name, or add `force` after the name to replace it"))
    }

    fn check_replaceable(&self, old: &Metadata) -> Result<()> {
        if !old.is_file() {
            return Err(self.refuse("it is a folder or a device"));
        }
        if old.permissions().readonly() {
            return Err(self.refuse("it is read-only"));
        }
        // A rename asks only the folder's leave, so the file's own is asked here.
        let opened = File::options().write(true).open(&self.path);
        opened.map(drop).map_err(|error| self.refuse(&cause(&error)))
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
            #[cfg(unix)]
            keep_owners(draft.as_file(), &old);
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

/// Renaming onto a link would replace the link, not the file that it stands for, which need not exist.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// As far as is allowed: a member may keep the group, but only root can give a file away.
#[cfg(unix)]
fn keep_owners(draft: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, None, Some(old.gid()));
    let _ = fchown(draft, Some(old.uid()), None);
}
