//! Runs the checks of one call, each within its time, until Ctrl-C.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::arguments::Arguments;
use crate::check::class::submission::{Submission, Unpacked};
use crate::check::examine::Examiner;
use crate::check::report::hand_in::HandIn;
use crate::check::run::deadline::Deadline;
use crate::host::Interrupt;
use crate::text::error::{Error, Result};

/// After Ctrl-C its methods give `None`.
pub struct Checker<'a> {
    pub arguments: &'a Arguments,
    pub examiner: Examiner<'a>,
    interrupted: Arc<AtomicBool>,
}

pub struct Ran {
    pub hand_in: HandIn,
    /// Whether the check was made, and to its end.
    pub is_repeatable: bool,
}

impl<'a> Checker<'a> {
    pub fn new(arguments: &'a Arguments, examiner: Examiner<'a>) -> Self {
        Self { arguments, examiner, interrupted: Interrupt::catch_all() }
    }

    pub fn unpack(&self, submission: &Submission) -> Option<Result<Unpacked>> {
        (!self.interrupted.load(Relaxed)).then(|| submission.unpack(!self.arguments.command.is_empty()))
    }

    /// A command may have no hand-in.
    pub fn examine(
        &self,
        program: &str,
        unpacked: std::result::Result<Option<&Unpacked>, &Error>,
    ) -> Option<Ran> {
        let deadline = Deadline::after(Duration::from_secs(self.arguments.seconds), self.interrupted.clone());
        let path = unpacked.map(|unpacked| unpacked.map(|unpacked| unpacked.path.as_path()));
        let result = path.map_err(Error::clone).and_then(|path| self.examiner.examine(path, &deadline));
        let is_repeatable = result.is_ok() && !deadline.has_passed();
        let hand_in = HandIn { program: program.to_owned(), result };
        (!self.interrupted.load(Relaxed)).then_some(Ran { hand_in, is_repeatable })
    }

    /// The marker's folders that a message may name.
    pub fn own_folders(&self, unpacked: Option<&Unpacked>) -> Vec<PathBuf> {
        let Arguments { paths, given, pack, allowed, command, .. } = self.arguments;
        let files =
            pack.iter().cloned().chain(command.iter().map(PathBuf::from)).chain(paths.iter().cloned());
        let parents = files.filter_map(|file| Some(file.parent()?.to_owned()));
        let folders =
            unpacked.map(|unpacked| &unpacked.path).into_iter().chain(given).chain(allowed).cloned();
        folders.chain(parents).chain(env::current_dir()).chain(env::home_dir()).collect()
    }
}
