//! The page's disk: the files that were opened or written in this tab. To write one is also to download it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::javascript;
use crate::host::MemoryDisk;
use crate::host::files::{Disk, PathKind};

#[derive(Default)]
pub struct PageDisk(MemoryDisk);

impl PageDisk {
    pub fn insert(&self, path: &Path, bytes: &[u8]) {
        // The visitor has a copy of each, so the others can give way.
        if !self.0.has_room_for(bytes.len()) {
            self.0.clear();
        }
        self.0.insert(path, bytes);
    }
}

impl Disk for PageDisk {
    fn entry(&self, path: &Path) -> io::Result<PathKind> {
        self.0.entry(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.0.open(path)
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        self.0.list(folder)
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        self.0.may_write(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.insert(path, text.as_bytes());
        javascript::download(&path.file_name().unwrap_or_default().to_string_lossy(), text);
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.0.real_path(path)
    }

    fn advice_on_missing(&self) -> &'static str {
        "drop it on the page, or choose it with Open; a reload forgets such files"
    }
}
