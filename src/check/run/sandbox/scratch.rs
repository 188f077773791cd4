//! The one folder in which a student's program may write.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// It is removed when it is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    /// It is private, since classmates may share the machine.
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(owner_only());
        Ok(Self(builder.prefix("skirmish-").tempdir()?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

pub fn remove(folder: &Path) {
    #[cfg(unix)]
    unlock(folder);
    let _ = fs::remove_dir_all(folder);
}

/// A program can make folders that their owner may not list or empty.
#[cfg(unix)]
fn unlock(root: &Path) {
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, owner_only());
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            }
        }
    }
}

#[cfg(unix)]
fn owner_only() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}
