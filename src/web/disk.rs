//! The page's disk: the files that were opened or written in this tab. To write one is also to download it.

use std::io::{self, Cursor, Read, Write};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::javascript;
use crate::host::MemoryDisk;
use crate::host::files::{Disk, PathKind};

type Written = Vec<(PathBuf, String)>;

#[derive(Default)]
pub struct PageDisk {
    pub files: MemoryDisk,
    /// Since the last download.
    written: Mutex<Written>,
}

impl PageDisk {
    pub fn insert(&self, path: &Path, bytes: &[u8]) {
        // The visitor has a copy of each, so the others can give way.
        if !self.files.has_room_for(bytes.len()) {
            self.files.remove_if(|_| true);
        }
        self.files.insert(path, bytes);
    }

    /// One download for all that a command wrote, since a browser makes no folders and may refuse a second file.
    pub fn download(&self) {
        let written = mem::take(&mut *self.written());
        let Some((first, text)) = written.first() else { return };
        let folder = first.parent().and_then(Path::file_name).map(|name| name.to_string_lossy());
        if written.len() == 1 && folder.is_none() {
            return javascript::download(&file_name(first), text.clone().into_bytes());
        }
        let name = folder.unwrap_or_else(|| first.file_stem().unwrap_or_default().to_string_lossy());
        javascript::download(
            &format!("{name}.zip"),
            zipped(&written).expect("a command writes each name once"),
        );
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Unpacking makes a folder with the name of the zip, so the files need none of their own.
fn zipped(files: &Written) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(file_name(path), SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Disk for PageDisk {
    fn entry(&self, path: &Path) -> io::Result<PathKind> {
        self.files.entry(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.files.open(path)
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        self.files.list(folder)
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        self.files.may_write(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.insert(path, text.as_bytes());
        self.written().push((path.to_owned(), text.to_owned()));
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.files.real_path(path)
    }

    fn advice_on_missing(&self) -> &'static str {
        "drop it on the page, or choose it with Open"
    }
}
