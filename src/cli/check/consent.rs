//! Decides how programs are run. Where the system cannot confine them, nothing runs unasked.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::arguments::Arguments;
use crate::check::problem;
use crate::check::run::deadline::Deadline;
use crate::check::run::launch::Launch;
use crate::check::run::sandbox::{Needs, Policy, Sandbox};
use crate::text::cause;
use crate::text::error::Result;

const DANGER: &str = "This computer cannot keep the program away from your files and the network.";

pub fn policy(arguments: &Arguments, is_class: bool) -> Result<Policy> {
    let real = |folder: &PathBuf| folder.canonicalize().map_err(|error| problem::unreadable(folder, &error));
    let confined = Policy::Confined { allowed: arguments.allowed.iter().map(real).collect::<Result<_>>()? };
    if arguments.unconfined {
        return Ok(Policy::Unconfined);
    }
    let Some(obstacle) = obstacle(&confined)? else { return Ok(confined) };
    let can_ask = !is_class && io::stdin().is_terminal() && io::stderr().is_terminal();
    if can_ask && is_own_program().unwrap_or(false) {
        return Ok(Policy::Unconfined);
    }
    Err(problem::new(format!(
        "nothing was run, because this computer cannot keep a program away from your files: {obstacle}"
    ))
    .advise("add `--unconfined` if you trust the code, or if this computer has nothing important on it"))
}

/// Tries the sandbox on a program that is known to work: this one. No student gets the blame for a failure.
fn obstacle(policy: &Policy) -> Result<Option<String>> {
    let Ok(own) = env::current_exe() else {
        return Ok(Some("skirmish cannot find its own program file".into()));
    };
    let needs = Needs { runtimes: vec![own.clone()], files: Vec::new() };
    let sandbox = Sandbox::new(policy, None, &needs).map_err(|error| problem::scratch(&error))?;
    let timeout = Duration::from_secs(60);
    let deadline = Deadline::after(timeout, Arc::default());
    let mut process = match Launch::new(&Arc::new(sandbox), own, ["--version"]).try_to_start(&deadline) {
        Ok(process) => process,
        Err(error) => return Ok(Some(cause(&error))),
    };
    if process.finish(timeout).is_ok() && process.has_succeeded() {
        return Ok(None);
    }
    Ok(Some(format!("our test of the sandbox failed with \"{:.200}\"", process.last_line())))
}

fn is_own_program() -> io::Result<bool> {
    write!(io::stderr(), "{DANGER}\nIs this your own program? Type yes or no: ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
