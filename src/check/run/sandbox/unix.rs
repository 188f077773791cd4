//! Starts a program on Unix: through the launcher, in a process group that the cleaner knows of.

use std::env;
use std::ffi::OsString;
use std::io::{self, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitCode, ExitStatus, Stdio};
use std::sync::Arc;

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

use super::cleaner::{self, Cleaner};
use super::launcher;

/// Acts as the launcher or the cleaner, if this process was started as one.
pub fn run_role() -> Option<ExitCode> {
    let words: Vec<OsString> = env::args_os().collect();
    match &words[..] {
        [role, scratch] if role == cleaner::ROLE => cleaner::main(Path::new(scratch)),
        [role, words @ ..] if role == launcher::ROLE => launcher::main(words),
        _ => return None,
    }
    Some(ExitCode::FAILURE)
}

pub struct Starter(Arc<Cleaner>);

impl Starter {
    pub fn new(scratch: &Path) -> io::Result<Self> {
        Ok(Self(Arc::new(Cleaner::start(scratch)?)))
    }

    pub fn command(program: &Path, scratch: &Path, readable: Option<&[PathBuf]>) -> io::Result<Command> {
        let mut command = launcher::command(scratch, readable)?;
        command.arg(program);
        Ok(command)
    }

    pub fn start(&self, mut command: Command, output: PipeWriter) -> io::Result<(Child, ChildStdin)> {
        command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped());
        let mut group = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?;
        let mut input = group.stdin().take().expect("its input is piped");
        let mut errors = group.stderr().take().expect("its errors are piped");
        let child = Child { group, cleaner: self.0.clone() };
        self.0.watch(child.group.id())?;
        input.write_all(b"\n")?;
        let mut error = String::new();
        errors.read_to_string(&mut error)?;
        if error.is_empty() { Ok((child, input)) } else { Err(io::Error::other(error)) }
    }
}

/// Dropping it ends it, with all that it started.
pub struct Child {
    group: Box<dyn ChildWrapper>,
    cleaner: Arc<Cleaner>,
}

impl Child {
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.group.try_wait().ok().flatten()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.group.start_kill();
        self.cleaner.forget(self.group.id());
        let _ = self.group.wait();
    }
}
