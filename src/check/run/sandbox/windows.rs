//! Starts a program on Windows, where it cannot be confined. A job object holds all that it starts.

use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitCode, ExitStatus, Stdio};
use std::sync::OnceLock;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job, JobError};

/// Windows has no launcher and no cleaner.
pub fn run_role() -> Option<ExitCode> {
    None
}

pub struct Starter;

impl Starter {
    pub fn new(_scratch: &Path) -> io::Result<Self> {
        // Where the system refuses this job, each child's own still ends it, unless we are killed.
        static JOB: OnceLock<Option<Job>> = OnceLock::new();
        JOB.get_or_init(|| join_job_that_ends_with_us().ok());
        Ok(Self)
    }

    pub fn command(program: &Path, _scratch: &Path, readable: Option<&[PathBuf]>) -> io::Result<Command> {
        match readable {
            Some(_) => Err(io::Error::other("the sandbox works only on Linux and macOS")),
            None => Ok(Command::new(program)),
        }
    }

    pub fn start(&self, mut command: Command, output: PipeWriter) -> io::Result<(Child, ChildStdin)> {
        command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(output);
        let mut job = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let input = job.stdin().take().expect("its input is piped");
        Ok((Child(job), input))
    }
}

/// All that we start is then born into this job. Windows ends it when our handle closes, even if we are killed.
fn join_job_that_ends_with_us() -> Result<Job, JobError> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    Ok(job)
}

/// Dropping it ends it, with all that it started.
pub struct Child(Box<dyn ChildWrapper>);

impl Child {
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}
