//! Files in memory: those that have been written, and the small ones read from a disk under them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::host::files::{Disk, PathKind};
use crate::text::limits;

type Contents = BTreeMap<PathBuf, Arc<[u8]>>;

#[derive(Default)]
pub struct MemoryDisk {
    /// It is read, and never written.
    under: Option<Arc<dyn Disk>>,
    files: Mutex<Contents>,
}

impl MemoryDisk {
    pub fn over(under: Arc<dyn Disk>) -> Self {
        Self { under: Some(under), files: Mutex::default() }
    }

    /// A copy of what is in memory, with no disk under it.
    pub fn detached(&self) -> Self {
        Self { under: None, files: self.files().clone().into() }
    }

    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.files().values().map(|file| file.len()).sum::<usize>() + bytes <= limits::SAVE_BYTES
    }

    pub fn insert(&self, path: &Path, bytes: &[u8]) {
        self.files().insert(key(path), bytes.into());
    }

    #[cfg(feature = "web")]
    pub fn remove_if(&self, is_unwanted: impl Fn(&Path) -> bool) {
        self.files().retain(|path, _| !is_unwanted(path));
    }

    fn files(&self) -> MutexGuard<'_, Contents> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.files().get(&key(path)).cloned()
    }

    /// A folder is only a part of its files' names.
    fn names_in(&self, folder: &Path) -> BTreeSet<String> {
        let folder = key(folder);
        let name =
            |file: &PathBuf| Some(file.strip_prefix(&folder).ok()?.iter().next()?.to_str()?.to_owned());
        self.files().keys().filter_map(name).collect()
    }

    fn under(&self) -> io::Result<&dyn Disk> {
        self.under.as_deref().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// The same for `a` and `./a`.
fn key(path: &Path) -> PathBuf {
    path.components().filter(|&part| part != Component::CurDir).collect()
}

impl Disk for MemoryDisk {
    fn entry(&self, path: &Path) -> io::Result<PathKind> {
        match self.file(path) {
            Some(file) => Ok(PathKind::File { bytes: file.len() as u64 }),
            None if self.names_in(path).is_empty() => self.under()?.entry(path),
            None => Ok(PathKind::Folder),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        if let Some(file) = self.file(path) {
            return Ok(Box::new(Cursor::new(file)));
        }
        let (mut source, mut head) = (self.under()?.open(path)?, Vec::new());
        if source.by_ref().take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut head)? <= limits::FILE_BYTES {
            self.insert(path, &head);
        }
        Ok(Box::new(Cursor::new(head).chain(source)))
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        let names = self.names_in(folder);
        let others = self.under.as_ref().map(|under| under.list(folder)).into_iter().flatten();
        Box::new(names.clone().into_iter().chain(others.filter(move |name| !names.contains(name))))
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        if let Some(under) = &self.under {
            under.may_write(path)?;
        }
        if path.file_name().is_none() || self.is_folder(path) {
            return Err(io::Error::other("it is a folder"));
        }
        Ok(())
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if !self.has_room_for(text.len()) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.insert(path, text.as_bytes());
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.under.as_ref().map_or_else(|| key(path), |under| under.real_path(path))
    }

    fn home(&self) -> Option<PathBuf> {
        self.under.as_ref()?.home()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_listed_once_and_leaves_the_disk_under_it_alone() {
        let under = Arc::new(MemoryDisk::default());
        under.insert(Path::new("camp/a"), b"old");
        let disk = MemoryDisk::over(under.clone());
        for name in ["./camp/a", "camp/b"] {
            disk.write(Path::new(name), "newer").unwrap();
        }
        assert!(disk.list(Path::new("camp")).eq(["a", "b"]));
        assert_eq!(disk.entry(Path::new("camp/a")).unwrap(), PathKind::File { bytes: 5 });
        assert_eq!(under.entry(Path::new("camp/a")).unwrap(), PathKind::File { bytes: 3 });
        assert!(disk.detached().may_write(Path::new("camp")).is_err());
    }
}
