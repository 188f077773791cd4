//! The command that starts a program in another language, and what it needs of the marker's files.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::launch::Launch;
use super::sandbox::{Needs, Sandbox};

/// A student's script may start one of these, so they are always readable. Paths inside that script are not.
const USUAL_RUNTIMES: [&str; 6] = ["python3", "python", "node", "ruby", "perl", "java"];

/// The scratch folder must hold the copy of the hand-in by now.
pub fn launch(command: &[OsString], sandbox: &Arc<Sandbox>) -> Launch {
    let mut words = command.iter().map(|word| located(word, sandbox.scratch()));
    Launch::new(sandbox, words.next().unwrap_or_default(), words)
}

/// A word of the command that names a file means the copy's if there is one, and otherwise the caller's.
fn located(word: &OsString, scratch: &Path) -> OsString {
    let is_relative_path = Path::new(word).components().count() > 1 && Path::new(word).is_relative();
    match scratch.join(word) {
        copy if copy.exists() && is_relative_path => copy.into(),
        copy if copy.exists() || !Path::new(word).exists() => word.clone(),
        _ => path::absolute(word).map_or(word.clone(), Into::into),
    }
}

/// Any word may name a program, as in `env DEBUG=1 python3 game.py`.
pub fn needs(command: &[OsString], given: &[PathBuf], hand_in: Option<&Path>) -> Needs {
    let names = command.iter().map(OsString::as_os_str).chain(USUAL_RUNTIMES.map(OsStr::new));
    let mut needs = Needs { runtimes: names.filter_map(on_path).collect(), files: Vec::new() };
    let root = hand_in.and_then(|folder| folder.canonicalize().ok());
    for word in command.iter().map(Path::new) {
        let Ok(path) = path::absolute(word) else { continue };
        let mut copied = given.iter().map(PathBuf::as_path).chain(hand_in);
        if word.is_relative()
            && copied.any(|root| root.join(word).symlink_metadata().is_ok_and(|file| file.is_file()))
        {
            // The copy is meant, and not the marker's file of that name.
            continue;
        }
        if let Some(root) = root.as_ref().filter(|root| leads_through(&path, root)) {
            needs.files.extend(path.canonicalize().ok().filter(|real| real.starts_with(root)));
        } else if is_executable(&path) {
            needs.runtimes.push(path);
        } else if !path.is_symlink() {
            needs.files.push(path);
        }
    }
    needs
}

fn leads_through(path: &Path, folder: &Path) -> bool {
    path.ancestors().any(|step| step.canonicalize().is_ok_and(|real| real == folder))
}

fn on_path(name: &OsStr) -> Option<PathBuf> {
    if Path::new(name).file_name() != Some(name) {
        return None;
    }
    let folders = env::var_os("PATH")?;
    let mut programs = env::split_paths(&folders).map(|folder| folder.join(name));
    programs.find(|program| program.is_absolute() && is_executable(program))
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
        return false;
    }
    path.is_file()
}
