//! A fingerprint of all that a check depends on. While that stays the same, so does the result.

use std::env;
use std::fs::{self, File};
use std::path::Path;

use super::arguments::Arguments;
use crate::check::examine::Examiner;
use crate::check::run::{folder, java};
use crate::host::files::Fingerprint;

/// What holds for the whole class.
pub struct CacheKey(String);

impl CacheKey {
    /// `None` if something cannot be read.
    pub fn of_call(arguments: &Arguments, examiner: &Examiner) -> Option<Self> {
        let tools = java::needs().runtimes.into_iter().chain([env::current_exe().ok()?]);
        let versions: Vec<_> =
            tools.map(|tool| fs::metadata(tool).and_then(|file| file.modified()).ok()).collect();
        let given = arguments.given.iter().map(|folder| content(folder)).collect::<Option<Vec<_>>>()?;
        let scripts = arguments.command.iter().map(Path::new).filter(|word| word.is_file());
        let scripts = Vec::from_iter(scripts.map(|file| File::open(file).and_then(Fingerprint::read).ok()));
        Some(Self(format!(
            "{versions:?} {given:?} {scripts:?} {:?} {:?}",
            examiner.assignment,
            arguments.without_files()
        )))
    }

    pub fn with(&self, hand_in: &Path) -> Option<String> {
        Some(Fingerprint::of(&format!("{} {}", self.0, content(hand_in)?)).to_string())
    }
}

fn content(root: &Path) -> Option<String> {
    let line = |file: &Path| {
        let fingerprint = File::open(file).and_then(Fingerprint::read).ok()?;
        Some(format!("{:?} {fingerprint}\n", file.strip_prefix(root).ok()?))
    };
    folder::files(root).ok()?.iter().map(|file| line(file)).collect()
}
