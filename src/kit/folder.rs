//! The kit's folder. A list in it tells which files are still as a kit wrote them.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind::NotFound;
use std::path::{Component, Path, PathBuf};

use crate::host::RealDisk;
use crate::text::error::Result;
use crate::text::{unreadable, unwritable};

const LIST: &str = ".skirmish-kit.json";

/// Each path within the kit, with `/` between its parts, and what that file holds.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Folder {
    root: PathBuf,
    /// The checksum of each file, as it was written.
    written: BTreeMap<String, u32>,
}

/// Paths within the kit. A file that was right already is in none of these.
#[derive(Default)]
pub struct Outcome {
    pub written: Vec<String>,
    /// They are not as a kit wrote them, and were left alone.
    pub kept: Vec<String>,
    /// An earlier kit wrote them, and this one has no use for them.
    pub removed: Vec<String>,
}

impl Folder {
    /// It need not exist. With a damaged list, every file counts as the teacher's.
    pub fn open(root: &Path) -> Self {
        let list = fs::read(root.join(LIST)).unwrap_or_default();
        let mut written: BTreeMap<String, u32> = serde_json::from_slice(&list).unwrap_or_default();
        written
            .retain(|name, _| Path::new(name).components().all(|part| matches!(part, Component::Normal(_))));
        Self { root: root.to_owned(), written }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == NotFound => Ok(None),
            Err(error) => Err(unreadable(&self.path(name).to_string_lossy(), &error)),
        }
    }

    /// What the file holds, if that is the teacher's own work.
    pub fn edited(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.read(name)?.filter(|bytes| !self.is_as_written(name, bytes)))
    }

    fn is_as_written(&self, name: &str, bytes: &[u8]) -> bool {
        self.written.get(name) == Some(&crc32fast::hash(bytes))
    }

    pub fn write(mut self, files: &Files) -> Result<Outcome> {
        let outcome = self.update(files);
        // Even after a failure, or the files that were written would count as edited.
        let list = serde_json::to_vec_pretty(&self.written).expect("every key is a string");
        let listed = self.put(LIST, &list);
        outcome.and_then(|outcome| listed.map(|()| outcome))
    }

    fn update(&mut self, files: &Files) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for (name, bytes) in files {
            match self.read(name)? {
                // If the teacher wrote this, it stays theirs.
                Some(old) if old == *bytes => {}
                Some(old) if !self.is_as_written(name, &old) => outcome.kept.push(name.clone()),
                _ => {
                    self.put(name, bytes)?;
                    self.written.insert(name.clone(), crc32fast::hash(bytes));
                    outcome.written.push(name.clone());
                }
            }
        }
        let unused: Vec<String> =
            self.written.keys().filter(|name| !files.contains_key(*name)).cloned().collect();
        for name in unused {
            match self.read(&name)? {
                Some(old) if self.is_as_written(&name, &old) => {
                    fs::remove_file(self.path(&name))
                        .map_err(|error| unwritable(&self.path(&name), &error))?;
                    outcome.removed.push(name);
                }
                Some(_) => outcome.kept.push(name),
                None => drop(self.written.remove(&name)),
            }
        }
        Ok(outcome)
    }

    fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| RealDisk::write_bytes(&path, bytes)).map_err(|error| unwritable(&path, &error))
    }
}
