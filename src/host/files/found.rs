//! A file that has been found, on a disk or inside the program.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Disk, PathKind, builtin};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::unreadable;

#[derive(Clone)]
pub enum Found {
    OnDisk {
        disk: Arc<dyn Disk>,
        path: PathBuf,
        /// A pipe is welcome on the command line, where the caller has set it up.
        may_be_pipe: bool,
    },
    Builtin {
        name: &'static str,
        text: &'static str,
    },
}

/// What follows the last dot, in small letters.
pub fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

impl Found {
    pub fn at(disk: Arc<dyn Disk>, path: PathBuf) -> Self {
        Self::OnDisk { disk, path, may_be_pipe: false }
    }

    /// A file that exists but cannot be looked at counts as found, so that its fault is reported.
    pub fn if_at(disk: &Arc<dyn Disk>, path: PathBuf) -> Option<Self> {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        match disk.entry(&path).map_err(|error| error.kind()) {
            Err(NotFound | NotADirectory | InvalidInput | InvalidFilename) => None,
            _ => Some(Self::at(disk.clone(), path)),
        }
    }

    pub fn builtin(wanted: &str) -> Option<Self> {
        builtin::FILES
            .iter()
            .find(|&&(name, _)| name == wanted)
            .map(|&(name, text)| Self::Builtin { name, text })
    }

    /// The name that replies show.
    pub fn name(&self) -> String {
        match self {
            Self::OnDisk { path, .. } => path.to_string_lossy().into_owned(),
            Self::Builtin { name, .. } => format!("{}{name}", builtin::PREFIX),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::OnDisk { path, .. } => Some(path),
            Self::Builtin { .. } => None,
        }
    }

    /// A name that is the same however the file was reached.
    pub fn real_name(&self) -> String {
        match self {
            Self::OnDisk { disk, path, .. } => disk.real_path(path).to_string_lossy().into_owned(),
            Self::Builtin { .. } => self.name(),
        }
    }

    pub fn is_at(&self, other: &Path) -> bool {
        matches!(self, Self::OnDisk { disk, path, .. } if disk.real_path(path) == disk.real_path(other))
    }

    /// `None` unless it is an ordinary file on a disk.
    pub(super) fn bytes(&self) -> Option<u64> {
        let Self::OnDisk { disk, path, .. } = self else { return None };
        if let Ok(PathKind::File { bytes }) = disk.entry(path) { Some(bytes) } else { None }
    }

    pub(super) fn ends_in(&self, wanted: &str) -> bool {
        ending(&self.name()) == wanted
    }

    pub(super) fn open(&self) -> Result<Box<dyn Read>> {
        let (disk, path, may_be_pipe) = match self {
            Self::Builtin { text, .. } => return Ok(Box::new(text.as_bytes())),
            Self::OnDisk { disk, path, may_be_pipe } => (disk, path, may_be_pipe),
        };
        let no_file =
            |what| Error::new(ErrorCode::Unreadable, format!("`{}` is {what}, not a file", self.name()));
        let failed = |error| unreadable(&self.name(), &error);
        match disk.entry(path).map_err(failed)? {
            PathKind::Folder => {
                Err(no_file("a folder").advise("`new ants from FOLDER` plays a folder of hordes"))
            }
            // Even opening a pipe can wait for ever.
            PathKind::Other if !may_be_pipe => Err(no_file("a device or a pipe, which may never end")),
            _ => disk.open(path).map_err(failed),
        }
    }
}
