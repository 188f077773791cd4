//! The page's disk: the files that were opened or written in this tab. To write one is also to download it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::worker;
use crate::files::{Disk, Entry};
use crate::limits;

type Files = BTreeMap<PathBuf, Arc<[u8]>>;

#[derive(Default)]
pub struct Shelf(Mutex<Files>);

impl Shelf {
    pub fn put(&self, path: &Path, bytes: &[u8]) {
        let mut files = self.files();
        // The visitor has a copy of each, so the others can give way.
        if files.values().map(|file| file.len()).sum::<usize>() + bytes.len() > limits::SAVE_BYTES {
            files.clear();
        }
        files.insert(key(path), bytes.into());
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        self.files().get(&key(path)).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// The same for `a` and `./a`.
fn key(path: &Path) -> PathBuf {
    path.components().filter(|&part| part != Component::CurDir).collect()
}

impl Disk for Shelf {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        if self.list(path).next().is_some() {
            return Ok(Entry::Folder);
        }
        self.file(path).map(|file| Entry::File { bytes: file.len() as u64 })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.file(path)?)))
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        let folder = key(folder);
        let name =
            |file: &PathBuf| Some(file.strip_prefix(&folder).ok()?.iter().next()?.to_str()?.to_owned());
        Box::new(self.files().keys().filter_map(name).collect::<BTreeSet<_>>().into_iter())
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        if path.file_name().is_none() || self.is_folder(path) {
            return Err(io::Error::other("it is a folder"));
        }
        Ok(())
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.put(path, text.as_bytes());
        worker::download(&path.file_name().unwrap_or_default().to_string_lossy(), text);
        Ok(())
    }

    fn advice_on_missing(&self) -> &'static str {
        "drop it on the page, or choose it with Open; a reload forgets such files"
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        key(path)
    }
}
