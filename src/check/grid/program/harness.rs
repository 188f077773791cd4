//! Runs a grid program once, on one grid, and gives what it printed.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Clock;
use crate::check::run::dialogue::Dialogue;
use crate::check::run::folder;
use crate::check::run::launch::Launch;
use crate::check::run::process::{Process, Silence};
use crate::text::cause;

pub const GRID_FILE: &str = "data.txt";

pub struct Request<'a> {
    /// The last of them is typed again and again.
    pub keys: &'a [&'a str],
    /// The run is cut off when it wants more lines than this, or has printed more bytes.
    pub lines: usize,
    pub bytes: usize,
}

#[derive(Deserialize)]
pub struct Printed {
    pub output: String,
    /// `None` if it came to its end.
    pub breakdown: Option<Breakdown>,
}

pub struct Harness {
    /// Wherever the program may look for its grid.
    files: BTreeSet<PathBuf>,
    engine: Engine,
    pub clock: Clock,
}

enum Engine {
    /// One JVM for all runs, whose driver knows when the program waits for a line.
    Driver(Dialogue),
    /// A process for each run.
    Command(Launch),
}

impl Harness {
    pub fn java(launch: Launch, names: Vec<PathBuf>, clock: &Clock) -> Self {
        let files = names.iter().chain([&GRID_FILE.into()]).map(|name| launch.folder.join(name)).collect();
        Self { files, engine: Engine::Driver(Dialogue::new(launch, clock)), clock: clock.clone() }
    }

    pub fn command(launch: Launch, clock: &Clock) -> Self {
        let files = [launch.folder.join(GRID_FILE)].into();
        Self { files, engine: Engine::Command(launch), clock: clock.clone() }
    }

    /// Only then is a run stopped by the lines that it may have, and not by the bytes alone.
    pub fn sees_pauses(&self) -> bool {
        matches!(self.engine, Engine::Driver(_))
    }

    pub fn run(&mut self, grid: &str, request: &Request) -> Printed {
        let unheard = |breakdown| Printed { output: String::new(), breakdown: Some(breakdown) };
        let mut printed = self.try_to_run(grid, request).unwrap_or_else(unheard);
        printed.breakdown.take_if(|breakdown| breakdown.kind == BreakdownKind::Exit);
        printed
    }

    fn try_to_run(&mut self, grid: &str, request: &Request) -> Result<Printed, Breakdown> {
        let crash = |cause: String| Breakdown::new(BreakdownKind::Crash, cause);
        for file in &self.files {
            folder::write(file, grid).map_err(|error| crash(cause(&error)))?;
        }
        match &mut self.engine {
            Engine::Driver(dialogue) => {
                let Request { keys, lines, bytes } = request;
                let printed: Printed = dialogue.ask(&format!("run {lines} {bytes} {}", keys.join("\t")))?;
                printed.breakdown.iter().for_each(|breakdown| dialogue.recover_from(breakdown));
                Ok(printed)
            }
            Engine::Command(launch) => {
                let mut process =
                    launch.start(&self.clock).map_err(|problem| crash(problem.message().to_owned()))?;
                let breakdown = Some(type_at(&mut process, request, launch));
                Ok(Printed { output: String::from_utf8_lossy(process.heard()).into_owned(), breakdown })
            }
        }
    }
}

/// Nothing tells when another process waits. So it is typed at in advance, which suits nearly all, and
/// again whenever it falls silent, which suits those that lose what is typed early.
fn type_at(process: &mut Process, request: &Request, launch: &Launch) -> Breakdown {
    const AHEAD: usize = 100;
    const LULL: Duration = Duration::from_millis(25);
    let key = |line: usize| request.keys[line.min(request.keys.len() - 1)];
    let mut typed = request.lines.min(AHEAD);
    process.send(&(0..typed).map(key).collect::<Vec<_>>().join("\n"));
    let mut last_heard = Instant::now();
    while process.heard().len() <= request.bytes {
        match process.listen(Instant::now() + LULL) {
            Ok(()) => last_heard = Instant::now(),
            Err(Silence::TooSlow) if last_heard.elapsed() < launch.patience && typed < request.lines => {
                process.send(key(typed));
                typed += 1;
            }
            Err(Silence::TooSlow) if last_heard.elapsed() < launch.patience => {}
            Err(Silence::TooSlow) if request.lines < AHEAD => {
                return Breakdown::new(BreakdownKind::Waiting, "");
            }
            Err(silence) => return launch.breakdown(silence, process),
        }
    }
    Breakdown::new(BreakdownKind::Flood, "")
}
