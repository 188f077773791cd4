//! Reads a hand-in's folder, and writes to the scratch folder.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::check::problem;
use crate::text::error::Result;

pub const MOST_FILES: usize = 20_000;
/// For all the files that a check copies. The smallest go first.
pub const MOST_BYTES: u64 = 128 << 20;

/// The plain files at any depth, shallowest first. Links are not followed, since they may lead anywhere.
pub fn all_files(root: &Path) -> Result<Vec<PathBuf>> {
    fs::metadata(root).map_err(|error| problem::unreadable(root, &error))?;
    let is_kept = |entry: &DirEntry| entry.depth() == 0 || !is_clutter(entry.file_name());
    let mut paths = Vec::new();
    for (count, entry) in WalkDir::new(root).into_iter().filter_entry(is_kept).enumerate() {
        let entry =
            entry.map_err(|error| problem::new(format!("some of its files cannot be read: {error}")))?;
        if count == MOST_FILES {
            return Err(problem::new(format!("it holds more than {MOST_FILES} files")));
        }
        if entry.metadata().is_ok_and(|file| file.is_file()) {
            paths.push(entry.path().to_owned());
        }
    }
    paths.sort_by_key(|path| (path.components().count(), path.clone()));
    Ok(paths)
}

/// Those that a check uses. It leaves out a file such as a long film.
pub fn files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = all_files(root)?;
    let left_out: HashSet<PathBuf> = too_large(&files).cloned().collect();
    files.retain(|file| !left_out.contains(file));
    Ok(files)
}

/// The smallest first.
fn too_large(files: &[PathBuf]) -> impl Iterator<Item = &PathBuf> {
    let mut sized = Vec::from_iter(files.iter().map(|file| (size(file), file)));
    sized.sort_by_key(|&(size, _)| size);
    let mut bytes = 0;
    sized.into_iter().filter_map(move |(size, file)| {
        bytes += size;
        (bytes > MOST_BYTES).then_some(file)
    })
}

pub fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}

/// The name of the largest file that a check leaves out.
pub fn left_out(root: &Path) -> Option<String> {
    let files = all_files(root).ok()?;
    Some(too_large(&files).last()?.file_name()?.to_string_lossy().into_owned())
}

pub fn copy(root: &Path, into: &Path) -> Result<()> {
    for path in files(root)? {
        let inside = path.strip_prefix(root).ok().filter(|inside| inside.file_name().is_some());
        let copy = into.join(inside.or(path.file_name().map(Path::new)).unwrap_or(&path));
        copy_file(&path, &copy)?;
    }
    Ok(())
}

pub fn copy_file(from: &Path, to: &Path) -> Result<()> {
    prepare_to_write(to).and_then(|()| fs::copy(from, to)).map(drop).map_err(|error| problem::scratch(&error))
}

/// An archive made on a Mac has a false twin of every file, under `__MACOSX` or named `._Game.java`.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    prepare_to_write(path).and_then(|()| fs::write(path, content))
}

/// Makes the folders, and removes an older file of the name, which may be read-only.
fn prepare_to_write(path: &Path) -> io::Result<()> {
    let _ = fs::remove_file(path);
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_a_large_program_and_takes_the_place_of_a_read_only_file() {
        let [own, into] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        for (name, bytes) in [("game", 40 << 20), ("film.mp4", MOST_BYTES)] {
            fs::File::create(own.path().join(name)).unwrap().set_len(bytes).unwrap();
        }
        let given = fs::File::create(into.path().join("game")).unwrap();
        let mut permissions = given.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        given.set_permissions(permissions).unwrap();

        copy(own.path(), into.path()).unwrap();
        assert_eq!(files(into.path()).unwrap(), [into.path().join("game")]);
        assert_eq!(into.path().join("game").metadata().unwrap().len(), 40 << 20);

        assert_eq!(left_out(own.path()).unwrap(), "film.mp4");
        assert_eq!(left_out(into.path()), None);
    }
}
