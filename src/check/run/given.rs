//! The files that a course gave out, and that a hand-in may not change.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::folder;
use crate::check::problem;
use crate::text::decode;
use crate::text::error::Result;

#[derive(Clone, Debug)]
pub struct GivenFile {
    /// Without a folder.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl GivenFile {
    /// Where a kit keeps an untouched copy, beside the pack. Its ending keeps it from being compiled.
    pub fn place_of_original(name: &str) -> String {
        format!("given/{name}.orig")
    }

    /// Looks beside the pack, and then in the other folders.
    pub fn find(name: &str, pack: &Path, others: &[PathBuf]) -> Result<Option<Self>> {
        let folder = pack.parent().unwrap_or(pack);
        let beside = [Self::place_of_original(name), name.to_owned(), format!("student/{name}")];
        let beside = beside.into_iter().map(|place| folder.join(place));
        let mut places = beside.chain(others.iter().map(|other| other.join(name)));
        places.find(|path| path.is_file()).map(|path| Self::read(name, &path)).transpose()
    }

    pub fn read(name: &str, path: &Path) -> Result<Self> {
        let bytes = fs::read(path).map_err(|error| problem::unreadable(path, &error))?;
        Ok(Self { name: name.to_owned(), bytes })
    }

    /// Such a file is known by its class, and compared by its code.
    pub fn is_java(&self) -> bool {
        self.name.ends_with(".java")
    }

    fn copies<'a>(&self, files: &'a [PathBuf]) -> impl Iterator<Item = &'a PathBuf> {
        files.iter().filter(|path| path.ends_with(&self.name))
    }

    /// The encoding and the ends of lines do not count.
    fn is_same_as(&self, other: &[u8]) -> bool {
        let (own, other) = (decode(&self.bytes), decode(other));
        own.trim_end().lines().map(str::trim_end).eq(other.trim_end().lines().map(str::trim_end))
    }
}

/// Puts each given file other than Java into a copy of a hand-in. Gives the names of those that it had changed.
pub fn restore(given: &[GivenFile], copy: &Path) -> Result<Vec<String>> {
    if given.iter().all(GivenFile::is_java) {
        return Ok(Vec::new());
    }
    let (files, mut changed) = (folder::files(copy)?, Vec::new());
    let mut restore = |file: &GivenFile| -> io::Result<()> {
        for path in file.copies(&files) {
            if !file.is_same_as(&fs::read(path)?) && !changed.contains(&file.name) {
                changed.push(file.name.clone());
            }
            folder::write(path, &file.bytes)?;
        }
        folder::write(&copy.join(&file.name), &file.bytes)
    };
    let restored = given.iter().filter(|file| !file.is_java()).try_for_each(&mut restore);
    restored.map(|()| changed).map_err(|error| problem::scratch(&error))
}
