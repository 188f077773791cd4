//! Writes a file. Here is the one rule for replacing a file that exists.

use std::io::Read;
use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use super::{Disk, Finder, Fingerprint, KnownFiles, PathKind, builtin};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{cause, decode, quotes};

/// A place where the system lets us write. What it holds now has not been looked at.
#[derive(Clone)]
pub struct Destination {
    disk: Arc<dyn Disk>,
    name: String,
    path: PathBuf,
    /// Its folder, if that has yet to be made.
    new_folder: Option<PathBuf>,
}

/// What allows us to replace a file that is not empty and differs from the new text.
#[derive(Clone, Copy)]
pub struct Replacing<'a> {
    /// The user said so.
    pub force: bool,
    /// The file is one of these, and has not changed since.
    pub known: &'a KnownFiles,
    /// The file is just what we would have written for this game at an earlier point.
    pub is_earlier_version: &'a dyn Fn(Fingerprint) -> bool,
}

impl<'a> Replacing<'a> {
    pub fn new(force: bool, known: &'a KnownFiles) -> Self {
        Self { force, known, is_earlier_version: &|_| false }
    }
}

/// A text that can be written without losing anything.
pub struct NewFile {
    destination: Destination,
    text: String,
}

impl Destination {
    pub fn new(finder: &Finder, name: &str) -> Result<Self> {
        let destination = Self {
            disk: finder.disk.clone(),
            name: name.to_owned(),
            path: finder.expand(name),
            new_folder: None,
        };
        if name.starts_with(builtin::PREFIX) {
            return Err(destination.refuse("that is the name of a built-in file"));
        }
        finder.disk.may_write(&destination.path).map_err(|error| destination.refuse(&cause(&error)))?;
        Ok(destination)
    }

    /// The place for a file in a folder, which need not exist yet.
    pub fn in_folder(finder: &Finder, folder: &str, file: &str) -> Result<Self> {
        let name = Path::new(folder).join(file).to_string_lossy().into_owned();
        if finder.disk.is_folder(&finder.expand(folder)) {
            return Self::new(finder, &name);
        }
        let folder = Self::new(finder, folder.trim_end_matches(is_separator))?;
        if folder.exists() {
            return Err(folder.refuse("it is a file, not a folder"));
        }
        Ok(Self { disk: folder.disk, name, path: folder.path.join(file), new_folder: Some(folder.path) })
    }

    pub fn exists(&self) -> bool {
        self.disk.entry(&self.path).is_ok()
    }

    /// Whether it holds anything that could be lost.
    pub fn has_content(&self) -> bool {
        self.disk.entry(&self.path).is_ok_and(|entry| entry != PathKind::File { bytes: 0 })
    }

    /// What it holds, for a new text that will keep it.
    pub fn load(&self, known: &mut KnownFiles) -> Option<String> {
        let mut bytes = Vec::new();
        self.disk.open(&self.path).ok()?.read_to_end(&mut bytes).ok()?;
        known.add(self.disk.real_path(&self.path), Fingerprint::read(&bytes[..]).ok()?);
        Some(decode(&bytes).into_owned())
    }

    /// Refuses if what the file holds now would be lost.
    pub fn prepare(self, text: String, replacing: Replacing) -> Result<NewFile> {
        let is_kept = |old: Fingerprint| {
            old == Fingerprint::of(&text)
                || replacing.known.has(&self.disk.real_path(&self.path), old)
                || (replacing.is_earlier_version)(old)
        };
        let old = || self.disk.open(&self.path).and_then(Fingerprint::read);
        if replacing.force || !self.has_content() || old().is_ok_and(is_kept) {
            return Ok(NewFile { destination: self, text });
        }
        Err(self.would_lose().advise("choose another name, or add `force` after the name to replace it"))
    }

    pub fn would_lose(&self) -> Error {
        self.refuse("it exists, and its contents would be lost")
    }

    pub fn refuse(&self, cause: &str) -> Error {
        let message = format!("cannot write `{}`: {cause}", quotes::typed(&self.name));
        Error::new(ErrorCode::Unwritable, message)
    }
}

impl NewFile {
    pub fn name(&self) -> &str {
        &self.destination.name
    }

    pub fn write(&self, known: &mut KnownFiles) -> Result<()> {
        let Destination { disk, path, new_folder, .. } = &self.destination;
        let made = new_folder.as_ref().map_or(Ok(()), |folder| disk.make_folder(folder));
        made.and_then(|()| disk.write(path, &self.text))
            .map_err(|error| self.destination.refuse(&cause(&error)))?;
        known.add(disk.real_path(path), Fingerprint::of(&self.text));
        Ok(())
    }
}
