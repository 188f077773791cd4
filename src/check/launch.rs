//! How to start a program in its scratch folder.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::problem;
use super::process::{Clock, Process};
use crate::text::cause;
use crate::text::error::Result;

#[derive(Clone)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// How long it may say nothing before it is taken to hang.
    pub patience: Duration,
}

impl Launch {
    pub fn start(&self, clock: &Clock) -> Result<Process> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(&self.folder);
        // Its own temporary files then go when the scratch folder does.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        Process::start(command, clock).map_err(|error| {
            problem::new(format!("cannot start `{}`: {}", self.program.display(), cause(&error)))
        })
    }
}
