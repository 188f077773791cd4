//! Runs a grid program once, on one grid, and gives what it printed.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::check::folder;
use crate::check::halt::{Halt, HaltKind};
use crate::check::launch::Launch;
use crate::check::line::Line;
use crate::check::process::{Clock, Process, Silence};

pub const GRID_FILE: &str = "data.txt";

pub struct Request<'a> {
    /// The last of them is typed again and again.
    pub keys: &'a [&'a str],
    /// The run is cut off when it wants more lines than this, or has printed more bytes.
    pub lines: usize,
    pub bytes: usize,
}

#[derive(Default, Deserialize)]
pub struct Printed {
    pub output: String,
    /// `None` if it came to its end.
    pub halt: Option<Halt>,
}

pub struct Runner {
    /// Wherever the program may look for its grid.
    files: Vec<PathBuf>,
    engine: Engine,
    pub clock: Clock,
}

enum Engine {
    /// One JVM for all runs, whose driver knows when the program waits for a line.
    Driver(Line),
    /// A process for each run.
    Command(Launch),
}

impl Runner {
    pub fn java(launch: Launch, names: Vec<PathBuf>, clock: &Clock) -> Self {
        let mut files: Vec<PathBuf> =
            names.iter().chain([&GRID_FILE.into()]).map(|name| launch.folder.join(name)).collect();
        files.sort();
        files.dedup();
        Self { files, engine: Engine::Driver(Line::new(launch, clock)), clock: clock.clone() }
    }

    pub fn command(launch: Launch, clock: &Clock) -> Self {
        Self {
            files: vec![launch.folder.join(GRID_FILE)],
            engine: Engine::Command(launch),
            clock: clock.clone(),
        }
    }

    pub fn run(&mut self, grid: &str, request: &Request) -> Printed {
        let halted = |halt| Printed { output: String::new(), halt: Some(halt) };
        if let Err(error) = self.files.iter().try_for_each(|file| folder::write(file, grid)) {
            return halted(Halt::new(HaltKind::Crash, crate::text::cause(&error)));
        }
        let mut printed = match &mut self.engine {
            Engine::Driver(line) => {
                let Request { keys, lines, bytes } = request;
                let printed =
                    line.ask(&format!("run {lines} {bytes} {}", keys.join("\t"))).unwrap_or_else(halted);
                printed.halt.iter().for_each(|halt| line.recover_from(halt));
                printed
            }
            Engine::Command(launch) => match launch.start(&self.clock) {
                Ok(mut process) => {
                    let halt = type_at(&mut process, request, launch.patience);
                    Printed {
                        output: String::from_utf8_lossy(process.heard()).into_owned(),
                        halt: Some(halt),
                    }
                }
                Err(problem) => halted(Halt::new(HaltKind::Crash, problem.cause)),
            },
        };
        printed.halt.take_if(|halt| halt.kind == HaltKind::Exit);
        printed
    }

    /// Only then is a run stopped by the lines that it may have, and not by the bytes alone.
    pub fn sees_pauses(&self) -> bool {
        matches!(self.engine, Engine::Driver(_))
    }
}

/// Nothing tells when another process waits. So it is typed at in advance, which suits nearly all, and
/// again whenever it falls silent, which suits those that lose what is typed early.
fn type_at(process: &mut Process, request: &Request, patience: Duration) -> Halt {
    const AHEAD: usize = 100;
    const LULL: Duration = Duration::from_millis(25);
    let key = |line: usize| request.keys[line.min(request.keys.len() - 1)];
    let mut typed = request.lines.min(AHEAD);
    process.send(&(0..typed).map(key).collect::<Vec<_>>().join("\n"));
    let mut last_heard = Instant::now();
    while process.heard().len() <= request.bytes {
        match process.listen(Instant::now() + LULL) {
            Ok(()) => last_heard = Instant::now(),
            Err(Silence::TooSlow) if last_heard.elapsed() < patience && typed < request.lines => {
                process.send(key(typed));
                typed += 1;
            }
            Err(Silence::TooSlow) if last_heard.elapsed() < patience => {}
            Err(Silence::TooSlow) if request.lines < AHEAD => return Halt::new(HaltKind::Waiting, ""),
            Err(silence) => return Halt::of(silence, process),
        }
    }
    Halt::new(HaltKind::Flood, "")
}
