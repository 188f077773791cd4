//! The operating system's files.

use std::fs::{self, File, Metadata};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use crate::host::files::{Disk, PathKind};

/// No system follows a longer chain of links.
const MOST_LINKS: usize = 64;

pub struct RealDisk;

impl RealDisk {
    pub fn shared() -> Arc<dyn Disk> {
        static DISK: LazyLock<Arc<RealDisk>> = LazyLock::new(|| Arc::new(RealDisk));
        DISK.clone()
    }

    /// Replaces the file whole, or not at all.
    pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = behind_links(path);
        // Creating the file ourselves gives it the usual permissions, where tempfile's are private.
        let mut draft = tempfile::Builder::new()
            .prefix(".skirmish")
            .make_in(folder_of(&path), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&path) {
            #[cfg(unix)]
            keep_owners(draft.as_file(), &old);
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        // The rename is safe from a power cut once the folder is synced, which not every system can do.
        let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Disk for RealDisk {
    fn entry(&self, path: &Path) -> io::Result<PathKind> {
        Ok(match fs::metadata(path)? {
            file if file.is_file() => PathKind::File { bytes: file.len() },
            folder if folder.is_dir() => PathKind::Folder,
            _ => PathKind::Other,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        Box::new(entries.filter_map(|entry| entry.file_name().into_string().ok()))
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        match fs::metadata(path) {
            Ok(old) => check_replaceable(path, &old),
            Err(error) if !matches!(error.kind(), NotFound | NotADirectory) => Err(error),
            Err(_) if folder_of(&behind_links(path)).is_dir() => Ok(()),
            Err(_) => Err(io::Error::other("its folder does not exist")),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        Self::write_bytes(path, text.as_bytes())
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }
}

fn check_replaceable(path: &Path, old: &Metadata) -> io::Result<()> {
    if !old.is_file() {
        return Err(io::Error::other("it is a folder or a device"));
    }
    if old.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // A rename needs only the folder's permission, so the file's is checked here.
    File::options().write(true).open(path).map(drop)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
