//! A program that answers each line with a line of JSON. It is started again whenever it has died.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::halt::{Halt, HaltKind};
use super::launch::Launch;
use super::process::{Clock, Process};

/// The extra patience for a first answer.
const STARTING: Duration = Duration::from_secs(3);

pub struct Line {
    launch: Launch,
    clock: Clock,
    process: Option<Process>,
}

impl Line {
    pub fn new(launch: Launch, clock: &Clock) -> Self {
        Self { launch, clock: clock.clone(), process: None }
    }

    pub fn ask<Reply: DeserializeOwned>(&mut self, request: &str) -> Result<Reply, Halt> {
        let (mut process, patience) = match self.process.take() {
            Some(process) => (process, self.launch.patience),
            None if self.clock.is_up() => return Err(Halt::new(HaltKind::TimeUp, "")),
            None => (self.start()?, self.launch.patience + STARTING),
        };
        process.send(request);
        let line = process.reply(patience).map_err(|silence| Halt::of(silence, &mut process))?;
        self.process = Some(process);
        serde_json::from_str(&line)
            .map_err(|error| Halt::new(HaltKind::Crash, format!("a reply that cannot be read: {error}")))
    }

    /// Nothing can stop a thread that hangs, short of the end of its process.
    pub fn recover_from(&mut self, halt: &Halt) {
        if halt.kind == HaltKind::Hang {
            self.process = None;
        }
    }

    fn start(&self) -> Result<Process, Halt> {
        self.launch.start(&self.clock).map_err(|problem| Halt::new(HaltKind::Crash, problem.cause))
    }
}
