//! How to start a program in its sandbox.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::breakdown::{Breakdown, BreakdownKind};
use super::deadline::Deadline;
use super::process::{Process, ReadError};
use super::sandbox::Sandbox;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::text::cause;
use crate::text::error::{Error, Result};

#[derive(Clone)]
pub struct Launch {
    sandbox: Arc<Sandbox>,
    program: PathBuf,
    arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// These take the place of the marker's.
    pub variables: &'static [(&'static str, &'static str)],
    /// How long it may say nothing before it is taken to hang.
    pub timeout: Duration,
    /// The first crash that the sandbox seems to have caused. All clones share it.
    denial: Arc<OnceLock<String>>,
    /// The first thing that the marker's computer could not do for it. All clones share it.
    obstacle: Arc<OnceLock<Error>>,
}

impl Launch {
    const USUAL_TIMEOUT: Duration = Duration::from_secs(3);
    /// Some runtimes print a stack of calls after the cause.
    const LINES_OF_A_CRASH: usize = 30;

    pub fn new(
        sandbox: &Arc<Sandbox>,
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            sandbox: sandbox.clone(),
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            folder: sandbox.scratch().to_owned(),
            variables: &[],
            timeout: Self::USUAL_TIMEOUT,
            denial: Arc::default(),
            obstacle: Arc::default(),
        }
    }

    pub fn start(&self, deadline: &Deadline) -> Result<Process> {
        self.try_to_start(deadline).map_err(|error| {
            problem::new(format!("cannot start `{}`: {}", self.program.display(), cause(&error)))
        })
    }

    pub fn try_to_start(&self, deadline: &Deadline) -> io::Result<Process> {
        let (reader, writer) = io::pipe()?;
        let (child, input) =
            self.sandbox.start(&self.program, &self.arguments, &self.folder, self.variables, writer)?;
        Process::new(child, input, reader, deadline)
    }

    /// Says why no more output comes from one of its processes.
    pub fn breakdown(&self, error: ReadError, process: &mut Process) -> Breakdown {
        let breakdown = Breakdown::of(error, process);
        if breakdown.kind == BreakdownKind::Crash && self.sandbox.is_confined() {
            let denied = pattern!(
                "(?i)permission denied|operation not permitted|function not implemented|loading shared librar"
            );
            let output = String::from_utf8_lossy(process.output());
            if let Some(line) =
                output.lines().rev().take(Self::LINES_OF_A_CRASH).find(|line| denied.is_match(line))
            {
                self.denial.get_or_init(|| line.trim().to_owned());
            }
        }
        breakdown
    }

    /// Ends a run that the marker's computer cannot make, as when its disk is full.
    pub fn give_up(&self, obstacle: Error) -> Breakdown {
        Breakdown::new(BreakdownKind::Crash, self.obstacle.get_or_init(|| obstacle).message())
    }

    /// Fails if we gave up on any run. What was found may then not be the student's fault.
    pub fn had_no_obstacle(&self) -> Result<()> {
        self.obstacle.get().cloned().map_or(Ok(()), Err)
    }

    /// The words with which the program crashed, if they say that it was refused something.
    pub fn denial(&self) -> Option<&str> {
        self.denial.get().map(String::as_str)
    }
}
