//! What the marker allows, and the sandbox that this gives each check.

use std::env;
use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::ChildStdin;

use super::readable::Readable;
use super::scratch::Scratch;
#[cfg(unix)]
use super::unix::{Child, Starter};
#[cfg(windows)]
use super::windows::{Child, Starter};

/// The marker's variables that a program gets. Windows needs the last three to start anything.
const KEPT_VARIABLES: [&str; 11] = [
    "PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "TZ",
    "JAVA_HOME",
    "PYENV_VERSION",
    "RBENV_VERSION",
    "SystemRoot",
    "ComSpec",
    "PATHEXT",
];

pub enum Policy {
    /// `allowed` has the real paths of further folders to read.
    Confined {
        allowed: Vec<PathBuf>,
    },
    Unconfined,
}

/// Dropping it removes the scratch folder.
pub struct Sandbox {
    scratch: Scratch,
    /// `None` where the program is not confined.
    readable: Option<Vec<PathBuf>>,
    starter: Starter,
}

impl Sandbox {
    /// `needs` are the marker's programs and files that the check will use.
    pub fn new(policy: &Policy, hand_in: Option<&Path>, needs: &Needs) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let starter = Starter::new(scratch.path())?;
        let readable = match policy {
            Policy::Confined { allowed } => {
                let mut readable = Readable::new(hand_in);
                needs.runtimes.iter().for_each(|program| readable.add_runtime(program));
                needs.files.iter().for_each(|file| readable.add(file));
                Some([&readable.into_paths(), &allowed[..]].concat())
            }
            Policy::Unconfined => None,
        };
        Ok(Self { scratch, readable, starter })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    /// Both of the program's output streams go to `output`.
    pub fn start(
        &self,
        program: &Path,
        arguments: &[OsString],
        folder: &Path,
        variables: &[(&str, &str)],
        output: PipeWriter,
    ) -> io::Result<(Child, ChildStdin)> {
        let mut command = Starter::command(program, self.scratch(), self.readable.as_deref())?;
        command.args(arguments).current_dir(folder).env_clear();
        command.envs(KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        // Its own settings and temporary files then go when the scratch folder does.
        command.envs(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(variables.iter().copied());
        self.starter.start(command, output)
    }
}

/// What a check uses of the marker's, beyond the system's own libraries.
#[derive(Default)]
pub struct Needs {
    pub runtimes: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}
