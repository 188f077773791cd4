//! One student's submission, and how its uploads and zips become one folder to check.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::label::{Student, Time};
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::check::run::archive::{Archive, UnpackLimit, is_zip};
use crate::check::run::folder;
use crate::check::run::sandbox::Scratch;
use crate::text::error::Result;

/// Zips in zips, not counting the download of the class.
const MOST_DEPTH: usize = 3;

pub struct Submission {
    /// What the table and the JSON call it: a path as it was typed, or else `name`.
    pub program: String,
    /// The name without any folder, so the student may see it.
    pub name: String,
    pub student: Student,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// A folder, a file of source, or a zip.
    Path(PathBuf),
    Uploads(Vec<Upload>),
}

/// One file or folder of a download.
pub(super) struct Upload {
    pub time: Time,
    /// The student's own name for it, if it is one file. It is empty for Blackboard's receipt.
    pub file: Option<String>,
    /// Whether the system adds `-1` to a name that it has seen before.
    pub may_be_renamed: bool,
    pub stored: Stored,
}

pub(super) enum Stored {
    OnDisk(PathBuf),
    /// Each file's number in the zip, and its path within this folder.
    Zipped {
        zip: PathBuf,
        files: Vec<(usize, PathBuf)>,
    },
}

/// A hand-in that is ready to be checked.
pub struct Unpacked {
    pub path: PathBuf,
    /// Whether it has source from uploads of different times.
    pub is_mixed: bool,
    _scratch: Option<Scratch>,
}

impl Submission {
    pub(super) fn at(path: &Path, mut name: String) -> Self {
        if path.is_file() {
            name = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        let (program, student) = (path.display().to_string(), Student::Named(name.clone()));
        Self { program, name, student, content: Content::Path(path.into()) }
    }

    /// A command is run in the folder that has the files, however many folders a zip has round them.
    pub fn unpack(&self, is_for_a_command: bool) -> Result<Unpacked> {
        let own_upload;
        let uploads = match &self.content {
            Content::Uploads(uploads) => &uploads[..],
            Content::Path(path) if is_packed(path, is_for_a_command)? => {
                let stored = if path.is_file() {
                    Stored::Zipped { zip: path.clone(), files: Archive::open(path)?.files() }
                } else {
                    Stored::OnDisk(path.clone())
                };
                own_upload = [Upload { time: None, file: None, may_be_renamed: false, stored }];
                &own_upload
            }
            Content::Path(path) => {
                return Ok(Unpacked { path: path.clone(), is_mixed: false, _scratch: None });
            }
        };
        let scratch = Scratch::new().map_err(|error| problem::scratch(&error))?;
        let is_mixed = lay_out(uploads, scratch.path())?;
        let path = if is_for_a_command { innermost(scratch.path()) } else { scratch.path().to_owned() };
        Ok(Unpacked { path, is_mixed, _scratch: Some(scratch) })
    }
}

/// A zip beside the source is only a copy.
fn is_packed(path: &Path, is_for_a_command: bool) -> Result<bool> {
    let files = folder::all_files(path)?;
    let may_be_source = |file: &PathBuf| if is_for_a_command { !is_zip(file) } else { is_java(file) };
    Ok(files.iter().any(|file| is_zip(file)) && !files.iter().any(may_be_source))
}

fn is_java(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "java")
}

/// Copies the uploads, newest first. Tells whether Java files from more than one upload time remain.
fn lay_out(uploads: &[Upload], root: &Path) -> Result<bool> {
    if uploads.len() > 1 && uploads.iter().any(|upload| upload.time.is_none()) {
        return Err(problem::new(
            "it has several uploads. We cannot read their dates, so we do not know which is the newest",
        )
        .advise("unzip the download, and check only the newest upload"));
    }
    let mut uploads = Vec::from_iter(uploads);
    uploads.sort_by_key(|upload| Reverse(&upload.time));
    let (mut limit, mut later_source, mut times_with_source) =
        (UnpackLimit::default(), HashSet::<OsString>::new(), 0);
    for together in uploads.chunk_by(|one, other| one.time == other.time) {
        let mut files = Vec::new();
        for upload in together {
            files.extend(upload.copy(root, &mut limit)?);
        }
        let source = with_zips_opened(files, &mut limit, 0)?.into_iter().filter(|file| is_java(file));
        let name = |file: &PathBuf| file.file_name().unwrap_or_default().to_owned();
        let (replaced, kept): (Vec<_>, Vec<_>) = source.partition(|file| later_source.contains(&name(file)));
        replaced.iter().try_for_each(fs::remove_file).map_err(|error| problem::scratch(&error))?;
        later_source.extend(kept.iter().map(name));
        times_with_source += usize::from(!kept.is_empty());
    }
    Ok(times_with_source > 1)
}

impl Upload {
    /// Gives the files that it has written. A file that is there already stays.
    fn copy(&self, root: &Path, limit: &mut UnpackLimit) -> Result<Vec<PathBuf>> {
        let mut written = Vec::new();
        let mut places = |inside: &Path| {
            let names = self.names().unwrap_or(vec![inside.to_owned()]).into_iter();
            let free: Vec<PathBuf> =
                names.map(|name| root.join(name)).filter(|place| !place.exists()).collect();
            written.extend(free.clone());
            free
        };
        match &self.stored {
            Stored::OnDisk(path) => {
                for file in folder::all_files(path)? {
                    for place in places(file.strip_prefix(path).unwrap_or(&file)) {
                        limit.take(folder::size(&file))?;
                        folder::copy_file(&file, &place)?;
                    }
                }
            }
            Stored::Zipped { zip, files } => {
                let mut archive = Archive::open(zip)?;
                for (index, inside) in files {
                    places(inside).iter().try_for_each(|place| archive.unpack(*index, place, limit))?;
                }
            }
        }
        Ok(written)
    }

    /// The names to give it, if it is one file. `horde-2.data` may be the student's own name, so it gets both.
    fn names(&self) -> Option<Vec<PathBuf>> {
        let own = self.file.as_deref()?;
        let first = pattern!(r"^(.+)-\d+(\.\w+)$").replace(own, "$1$2");
        let names = match Path::new(own) {
            _ if !self.may_be_renamed || first == own => vec![own],
            file if is_java(file) || is_zip(file) => vec![&first[..]],
            _ => vec![own, &first],
        };
        // A name such as `..`, or a Windows drive, must not lead anywhere.
        Some(names.into_iter().filter_map(|name| Path::new(name).file_name()).map(PathBuf::from).collect())
    }
}

/// Unpacks each zip into a folder beside it, and adds its files.
fn with_zips_opened(mut files: Vec<PathBuf>, limit: &mut UnpackLimit, depth: usize) -> Result<Vec<PathBuf>> {
    let mut inner = Vec::new();
    for zip in files.iter().filter(|file| is_zip(file)) {
        if depth == MOST_DEPTH {
            return Err(problem::new(format!("it has zips inside zips, more than {MOST_DEPTH} deep")));
        }
        let folder = Some(zip.with_extension("")).filter(|folder| !folder.exists());
        let (folder, mut archive) = (folder.unwrap_or(zip.with_extension("unzipped")), Archive::open(zip)?);
        for (index, inside) in archive.files() {
            archive.unpack(index, &folder.join(&inside), limit)?;
            inner.push(folder.join(inside));
        }
    }
    if !inner.is_empty() {
        files.extend(with_zips_opened(inner, limit, depth + 1)?);
    }
    Ok(files)
}

fn innermost(folder: &Path) -> PathBuf {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    match &entries.filter(|path| !is_zip(path)).collect::<Vec<_>>()[..] {
        [only] if only.is_dir() => innermost(only),
        _ => folder.to_owned(),
    }
}
