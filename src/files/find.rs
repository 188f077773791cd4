//! From the name that was typed to the file that is meant.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf, is_separator};

use super::builtin;
use crate::error::{Error, ErrorCode, Result};
use crate::text::{did_you_mean, nearest, quotes, tidy, unreadable};

const FOLDERS: [&str; 2] = ["hordes", "grids"];

#[derive(Clone, Debug)]
pub enum Found {
    Disk(PathBuf),
    /// A pipe is welcome on the command line, where the caller has set it up.
    Argument(PathBuf),
    Builtin {
        name: &'static str,
        text: &'static str,
    },
}

/// `beside` is the folder of the running command file.
pub fn find(name: &str, beside: Option<&Path>) -> Result<Found> {
    let plain = tidy::plain(name);
    let found = match plain.strip_prefix(builtin::PREFIX) {
        Some(name) => Found::builtin(name),
        None => places(name, beside).into_iter().find_map(Found::on_disk).or_else(|| Found::builtin(&plain)),
    };
    found.ok_or_else(|| missing(name))
}

/// What follows the last dot, in small letters.
pub fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

/// Where on disk a name may point, in order.
pub(super) fn places(name: &str, beside: Option<&Path>) -> Vec<PathBuf> {
    let path = expand(name);
    let mut places = vec![path.clone()];
    if path.is_relative() && !path.starts_with(".") {
        places.extend(beside.map(|folder| folder.join(&path)));
        if !name.contains(is_separator) {
            places.extend(FOLDERS.map(|folder| Path::new(folder).join(&path)));
        }
    }
    // A fancy space may be the name's own, or a word processor's.
    let plain = tidy::plain(name);
    if plain != name {
        places.extend(self::places(&plain, beside));
    }
    places
}

/// Puts the home folder in the place of a leading `~`.
pub(super) fn expand(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

fn missing(name: &str) -> Error {
    let names = names_like(folder_part(name));
    let advice = match nearest(name, names.iter().map(String::as_str)) {
        Some(meant) => did_you_mean(quotes::typed(meant)),
        None if folder_part(name).is_empty() => {
            "it is not in this folder, `hordes/`, `grids/` or the program".into()
        }
        None => "check the folder and the spelling; letter case matters in file names".into(),
    };
    Error::new(ErrorCode::NotFound, format!("there is no file `{}`", quotes::typed(name)))
        .advise(advice)
        .blame(name)
}

fn folder_part(name: &str) -> &str {
    let end = name.rfind(is_separator).map(|at| at + 1);
    &name[..end.or(name.starts_with(builtin::PREFIX).then_some(builtin::PREFIX.len())).unwrap_or(0)]
}

/// The names that can be found and begin so, for completion. A folder's ends in `/`.
pub fn names_like(start: &str) -> Vec<String> {
    /// Keeps Tab quick in a huge folder.
    const MOST: usize = 5_000;
    let folder = folder_part(start);
    let list = |path: &Path| {
        fs::read_dir(path).into_iter().flatten().flatten().take(MOST).filter_map(move |entry| {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            Some(format!("{folder}{}{slash}", entry.file_name().to_str()?))
        })
    };
    let built_in = builtin::FILES.iter().map(|(name, _)| format!("{folder}{name}"));
    let mut names: Vec<String> = match folder {
        "" => [".", FOLDERS[0], FOLDERS[1]]
            .into_iter()
            .flat_map(|place| list(place.as_ref()))
            .chain(built_in)
            .collect(),
        builtin::PREFIX => built_in.collect(),
        _ => list(&expand(folder)).collect(),
    };
    let hidden = |name: &str| name[folder.len()..].starts_with('.') && start.len() == folder.len();
    names.retain(|name| name.starts_with(start) && !hidden(name) && !name.contains(char::is_control));
    names.sort();
    names.dedup();
    names
}

impl Found {
    /// A file that exists but cannot be looked at counts as found, so that its fault is reported.
    pub fn on_disk(path: PathBuf) -> Option<Self> {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        match fs::metadata(&path).map_err(|error| error.kind()) {
            Err(NotFound | NotADirectory | InvalidInput | InvalidFilename) => None,
            _ => Some(Self::Disk(path)),
        }
    }

    pub fn argument(path: &Path) -> Result<Self> {
        if path.exists() { Ok(Self::Argument(path.into())) } else { find(&path.to_string_lossy(), None) }
    }

    pub(super) fn builtin(wanted: &str) -> Option<Self> {
        builtin::FILES
            .iter()
            .find(|&&(name, _)| name == wanted)
            .map(|&(name, text)| Self::Builtin { name, text })
    }

    /// The name that replies show.
    pub fn name(&self) -> String {
        match self {
            Self::Disk(path) | Self::Argument(path) => path.to_string_lossy().into_owned(),
            Self::Builtin { name, .. } => format!("{}{name}", builtin::PREFIX),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Disk(path) | Self::Argument(path) => Some(path),
            Self::Builtin { .. } => None,
        }
    }

    /// A name that is the same however the file was reached.
    pub fn real_name(&self) -> String {
        let real = self.path().and_then(|path| path.canonicalize().ok());
        real.map_or_else(|| self.name(), |path| path.to_string_lossy().into_owned())
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.real_name() == Self::Disk(path.into()).real_name()
    }

    pub(super) fn ends_in(&self, wanted: &str) -> bool {
        ending(&self.name()) == wanted
    }

    pub(super) fn open(&self) -> Result<Box<dyn Read>> {
        let path = match self {
            Self::Builtin { text, .. } => return Ok(Box::new(text.as_bytes())),
            Self::Disk(path) | Self::Argument(path) => path,
        };
        let refuse =
            |what| Err(Error::new(ErrorCode::Unreadable, format!("`{}` is {what}, not a file", self.name())));
        let failed = |error| unreadable(&self.name(), &error);
        let metadata = fs::metadata(path).map_err(failed)?;
        if metadata.is_dir() {
            return refuse("a folder")
                .map_err(|error| error.advise("`new ants from FOLDER` plays a folder of hordes"));
        }
        // Even opening a pipe can wait for ever.
        if !metadata.is_file() && matches!(self, Self::Disk(_)) {
            return refuse("a device or a pipe, which may never end");
        }
        Ok(Box::new(File::open(path).map_err(failed)?))
    }
}
