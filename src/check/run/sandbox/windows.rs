//! Starts a program on Windows, where it cannot be confined. A job object holds all that it starts.

use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitCode, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

/// Windows has no launcher and no cleaner.
pub fn run_role() -> Option<ExitCode> {
    None
}

pub struct Starter;

impl Starter {
    pub fn new(_scratch: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn command(program: &Path, _scratch: &Path, readable: Option<&[PathBuf]>) -> io::Result<Command> {
        match readable {
            Some(_) => Err(io::Error::other("only Linux and macOS can do that")),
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
