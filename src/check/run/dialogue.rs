//! A program that answers each line with a line of JSON. It is started again whenever it has died.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::breakdown::{Breakdown, BreakdownKind};
use super::deadline::Deadline;
use super::launch::Launch;
use super::process::Process;

/// The extra time for a first answer.
const START_UP_TIME: Duration = Duration::from_secs(3);
/// In `work`, a reply of this many bytes counts as one more request, and a hang as this many requests.
const BYTES_LIKE_A_REQUEST: usize = 300;
const REQUESTS_LIKE_A_HANG: usize = 2000;

pub struct Dialogue {
    launch: Launch,
    deadline: Deadline,
    process: Option<Process>,
    /// A rough measure of what has been asked so far, which is the same on a slow machine and a fast one.
    pub work: usize,
}

impl Dialogue {
    pub fn new(launch: Launch, deadline: &Deadline) -> Self {
        Self { launch, deadline: deadline.clone(), process: None, work: 0 }
    }

    pub fn ask<Reply: DeserializeOwned>(&mut self, request: &str) -> Result<Reply, Breakdown> {
        let (mut process, timeout) = match self.process.take() {
            Some(process) => (process, self.launch.timeout),
            None if self.deadline.has_passed() => return Err(Breakdown::new(BreakdownKind::TimeUp, "")),
            None => (self.start()?, self.launch.timeout + START_UP_TIME),
        };
        process.send(request);
        let line = process.reply(timeout).map_err(|error| self.launch.breakdown(error, &mut process))?;
        self.process = Some(process);
        self.work += 1 + line.len() / BYTES_LIKE_A_REQUEST;
        serde_json::from_str(&line).map_err(|error| {
            Breakdown::new(BreakdownKind::Crash, format!("a reply that cannot be read: {error}"))
        })
    }

    /// A thread that hangs can only be stopped by ending its process.
    pub fn recover_from(&mut self, breakdown: &Breakdown) {
        if breakdown.kind == BreakdownKind::Hang {
            self.work += REQUESTS_LIKE_A_HANG;
            self.process = None;
        }
    }

    fn start(&self) -> Result<Process, Breakdown> {
        self.launch.start(&self.deadline).map_err(|obstacle| self.launch.give_up(obstacle))
    }
}
