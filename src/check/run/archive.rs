//! Reads zip files that anybody may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::folder::{MOST_FILES, is_clutter};
use crate::check::problem;
use crate::text::error::{Error, Result};
use crate::text::{cause, decode};

const MOST_BYTES: u64 = 256 << 20;

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// What one hand-in may still unpack to, in all its zips together.
pub struct UnpackLimit {
    bytes: u64,
    files: usize,
}

impl Default for UnpackLimit {
    fn default() -> Self {
        Self { bytes: MOST_BYTES, files: MOST_FILES }
    }
}

impl UnpackLimit {
    /// Counts one more file of this size.
    pub fn take(&mut self, bytes: u64) -> Result<()> {
        self.files = (self.files.checked_sub(1))
            .ok_or_else(|| problem::new(format!("it unpacks to more than {MOST_FILES} files")))?;
        self.take_bytes(bytes)
    }

    fn take_bytes(&mut self, bytes: u64) -> Result<()> {
        self.bytes = (self.bytes.checked_sub(bytes))
            .ok_or_else(|| problem::new(format!("it unpacks to more than {} MB", MOST_BYTES >> 20)))?;
        Ok(())
    }
}

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// Without its folder, since a report may quote it.
    name: String,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = File::open(path).map_err(|error| problem::unreadable(path, &error))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(&name, &error))?;
        Ok(Self { zip, name })
    }

    /// The number and the path of each plain file. Links, and paths that lead out of the folder, are left out.
    pub fn files(&self) -> Vec<(usize, PathBuf)> {
        let file = |index| {
            let entry = self.zip.by_index_data(index).ok().filter(|entry| entry.is_file())?;
            // A Mac writes UTF-8 without saying so, and some tools of Windows write backslashes.
            let name = decode(entry.name_raw()).replace('\\', "/");
            let path = Path::new(name.trim_start_matches('/'));
            let parts = path.components().filter(|part| *part != Component::CurDir);
            let is_plain = |part: &Component| matches!(part, Component::Normal(name) if !is_clutter(name));
            let path: PathBuf = parts.map(|part| Some(part).filter(is_plain)).collect::<Option<_>>()?;
            (path.file_name().is_some() && !name.ends_with('/')).then_some((index, path))
        };
        (0..self.zip.len()).filter_map(file).collect()
    }

    pub fn unpack(&mut self, index: usize, to: &Path, limit: &mut UnpackLimit) -> Result<()> {
        let mut entry = self.zip.by_index(index).map_err(|error| damaged(&self.name, &error))?;
        let size = entry.size();
        limit.take(size)?;
        let is_program = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
        // The size that an entry gives may be false.
        let copied = create(to, is_program)
            .and_then(|mut file| io::copy(&mut entry.by_ref().take(size + limit.bytes + 1), &mut file))
            .map_err(|error| damaged(&self.name, &error.into()))?;
        limit.take_bytes(copied.saturating_sub(size))
    }
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn create(path: &Path, is_program: bool) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_program { 0o700 } else { 0o600 });
    options.write(true).create(true).truncate(true).open(path)
}

fn damaged(name: &str, error: &ZipError) -> Error {
    let cause = match error {
        ZipError::Io(error) => cause(error),
        ZipError::InvalidArchive(_) => "it is damaged, or is not a zip file".to_owned(),
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it needs a password".to_owned(),
        other => other.to_string(),
    };
    problem::new(format!("cannot unpack `{name}`: {cause}"))
}
