//! All that the core asks of a file system.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// What is found at a path, behind any links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File {
        bytes: u64,
    },
    Folder,
    /// A device or a pipe.
    Other,
}

pub trait Disk: Send + Sync {
    fn entry(&self, path: &Path) -> io::Result<PathKind>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// The names in a folder; none if it cannot be read.
    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>>;

    /// Fails as writing would, as far as can be told without doing it.
    fn may_write(&self, path: &Path) -> io::Result<()>;

    /// Writes the file whole, or leaves it as it was.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// It may be there already. A disk whose folders are only parts of names has nothing to do.
    fn make_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A path that is the same however the file was reached.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// What to say of a name that is nowhere, and like no other.
    fn advice_on_missing(&self) -> &'static str {
        "we looked in this folder, in `hordes/`, in `grids/` and in the built-in files"
    }

    /// What `~` stands for.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.entry(path).is_ok_and(|entry| entry == PathKind::Folder)
    }
}
