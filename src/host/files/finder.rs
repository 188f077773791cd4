//! From the name that was typed to the file that is meant.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use super::{Disk, Found, builtin};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{did_you_mean, nearest, quotes, tidy};

const FOLDERS: [&str; 2] = ["hordes", "grids"];

#[derive(Clone)]
pub struct Finder<'a> {
    pub disk: Arc<dyn Disk>,
    /// The folder of the running command file or lesson.
    pub script_folder: Option<&'a Path>,
}

impl Finder<'_> {
    pub fn find(&self, name: &str) -> Result<Found> {
        let plain = tidy::plain(name);
        let on_disk = || self.places(name).into_iter().find_map(|path| Found::if_at(&self.disk, path));
        let found = match plain.strip_prefix(builtin::PREFIX) {
            Some(name) => Found::builtin(name),
            None => on_disk().or_else(|| Found::builtin(&plain)),
        };
        found.ok_or_else(|| self.missing(name))
    }

    /// For a file that is named on the command line.
    pub fn argument(&self, path: &Path) -> Result<Found> {
        match self.disk.entry(path) {
            Ok(_) => Ok(Found::OnDisk { disk: self.disk.clone(), path: path.into(), may_be_pipe: true }),
            Err(_) => self.find(&path.to_string_lossy()),
        }
    }

    /// Where on disk a name may point, in order.
    pub(super) fn places(&self, name: &str) -> Vec<PathBuf> {
        let path = self.expand(name);
        let mut places = vec![path.clone()];
        if path.is_relative() && !path.starts_with(".") {
            places.extend(self.script_folder.map(|folder| folder.join(&path)));
            if !name.contains(is_separator) {
                places.extend(FOLDERS.map(|folder| Path::new(folder).join(&path)));
            }
        }
        // A fancy space may be the name's own, or a word processor's.
        let plain = tidy::plain(name);
        if plain != name {
            places.extend(self.places(&plain));
        }
        places
    }

    /// Puts the home folder in the place of a leading `~`.
    pub fn expand(&self, name: &str) -> PathBuf {
        let at_home = |rest| Some(self.disk.home()?.join(rest));
        Path::new(name).strip_prefix("~").ok().and_then(at_home).unwrap_or_else(|| name.into())
    }

    fn missing(&self, name: &str) -> Error {
        let names = self.names_like(folder_part(name));
        let advice = match nearest(name, names.iter().map(String::as_str)) {
            Some(meant) => did_you_mean(quotes::typed(meant)),
            None if folder_part(name).is_empty() => self.disk.advice_on_missing().into(),
            None => {
                "check the folder and the spelling. Capital and small letters are different in file names"
                    .into()
            }
        };
        Error::new(ErrorCode::NotFound, format!("there is no file `{}`", quotes::typed(name))).advise(advice)
    }

    /// The names that can be found and begin so, for completion. A folder's ends in `/`.
    pub fn names_like(&self, start: &str) -> Vec<String> {
        /// Keeps Tab quick in a huge folder.
        const MOST: usize = 5_000;
        let folder = folder_part(start);
        let list = |path: PathBuf| {
            self.disk.list(&path).take(MOST).map(move |name| {
                let slash = if self.disk.is_folder(&path.join(&name)) { "/" } else { "" };
                format!("{folder}{name}{slash}")
            })
        };
        let built_in = builtin::FILES.iter().map(|(name, _)| format!("{folder}{name}"));
        let mut names: Vec<String> = match folder {
            "" => {
                ["."].into_iter().chain(FOLDERS).map(PathBuf::from).flat_map(list).chain(built_in).collect()
            }
            builtin::PREFIX => built_in.collect(),
            _ => list(self.expand(folder)).collect(),
        };
        let hidden = |name: &str| name[folder.len()..].starts_with('.') && start.len() == folder.len();
        names.retain(|name| name.starts_with(start) && !hidden(name) && !name.contains(char::is_control));
        names.sort();
        names.dedup();
        names
    }
}

fn folder_part(name: &str) -> &str {
    let end = name.rfind(is_separator).map(|at| at + 1);
    &name[..end.or(name.starts_with(builtin::PREFIX).then_some(builtin::PREFIX.len())).unwrap_or(0)]
}
