//! A process that confines itself, and then becomes the student's program.
//!
//! All that it sets is inherited by whatever that program starts, and cannot be undone.

use std::convert::Infallible;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::role;
use crate::text::cause;

pub const ROLE: &str = "check-launcher";
/// In the place of the scratch folder, which is an absolute path.
const UNCONFINED: &str = "unconfined";

/// A launcher, to which the program and its arguments must still be added. Without `readable` it only
/// sets limits. It starts on the first byte of its input, and says on its standard error why it failed.
pub fn command(scratch: &Path, readable: Option<&[PathBuf]>) -> io::Result<Command> {
    let mut command = role::command(ROLE)?;
    match readable {
        Some(readable) => command.arg(scratch).args(readable),
        None => command.arg(UNCONFINED),
    };
    command.arg("--");
    Ok(command)
}

/// Returns only if the program could not be started.
pub fn main(words: &[OsString]) {
    // This copy closes when the program starts, so silence on it means success.
    let Ok(errors) = io::stderr().as_fd().try_clone_to_owned() else { return };
    let Err(error) = launch(words);
    let _ = write!(File::from(errors), "{}", cause(&error));
}

fn launch(words: &[OsString]) -> io::Result<Infallible> {
    let (paths, command) = words.split_at(words.iter().position(|word| word == "--").unwrap_or(0));
    let ([scratch, readable @ ..], [_, program, arguments @ ..]) = (paths, command) else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    // Nothing may run before the cleaner knows of it. A buffered read would take the program's input.
    if rustix::io::read(io::stdin(), &mut [0])? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    // The marker's shell may have left files open.
    close_fds::set_fds_cloexec(3, &[]);
    #[cfg(target_os = "linux")]
    system::limit_resources();
    let mut command = if scratch == UNCONFINED {
        Command::new(program)
    } else {
        system::confined(program, Path::new(scratch), readable)?
    };
    Err(command.args(arguments).stderr(io::stdout()).exec())
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    use super::{Command, OsString, Path, io};

    pub fn confined(_: &OsString, _: &Path, _: &[OsString]) -> io::Result<Command> {
        Err(io::Error::other("the sandbox works only on Linux and macOS"))
    }
}
