//! Starts this program again, in another role.

use std::env;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// The role takes the place of the program's name, so no argument of a user's can choose it.
pub fn command(role: &str) -> io::Result<Command> {
    // By this path it is still there after an upgrade, and `killall skirmish` spares the cleaner.
    let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(program);
    command.arg0(role);
    Ok(command)
}
