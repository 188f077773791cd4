//! A process that ends a check's programs and removes its scratch folder, if the check itself is killed.

use std::collections::HashSet;
use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::{role, scratch};

pub const ROLE: &str = "check-cleaner";

pub struct Cleaner {
    process: Child,
    /// The system closes this pipe however the check ends, and that wakes the cleaner.
    news: PipeWriter,
}

impl Cleaner {
    pub fn start(scratch: &Path) -> io::Result<Self> {
        let (reader, news) = io::pipe()?;
        let mut command = role::command(ROLE)?;
        command.arg(scratch).stdin(reader).stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to the check's whole group must not end the cleaner too.
        Ok(Self { process: command.process_group(0).spawn()?, news })
    }

    pub fn watch(&self, group: u32) -> io::Result<()> {
        (&self.news).write_all(format!("+{group}\n").as_bytes())
    }

    /// The number of a group that has ended may be given to someone else's.
    pub fn forget(&self, group: u32) {
        let _ = (&self.news).write_all(format!("-{group}\n").as_bytes());
    }
}

/// A check that gets this far has tidied up by itself.
impl Drop for Cleaner {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn main(scratch: &Path) {
    let mut groups = HashSet::new();
    for number in io::stdin().lines().map_while(|line| line.ok()?.parse::<i32>().ok()) {
        if number > 0 {
            groups.insert(number);
        } else {
            groups.remove(&-number);
        }
    }
    for group in groups.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    // A killed process may still finish the write that it had begun.
    thread::sleep(Duration::from_millis(100));
    scratch::remove(scratch);
}
