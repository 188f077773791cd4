//! Runs a grid program once, on one grid, and gives what it printed.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::check::problem;
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Deadline;
use crate::check::run::dialogue::Dialogue;
use crate::check::run::folder;
use crate::check::run::launch::Launch;
use crate::check::run::process::{Process, ReadError};
use crate::text::decode;

pub const GRID_FILE: &str = "data.txt";

pub struct RunPlan<'a> {
    /// The last of them is typed again and again.
    pub keys: &'a [&'a str],
    /// The run is cut off when it wants more lines than this, or has printed more bytes.
    pub lines: usize,
    pub bytes: usize,
    /// Where we cannot see it wait, it is cut off when it has printed and gone quiet this often.
    pub quiet_spells: usize,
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
    launch: Launch,
    /// One JVM for all runs, whose driver knows when the program waits. Without it, each run is a process.
    driver: Option<Dialogue>,
    pub deadline: Deadline,
}

impl Harness {
    pub fn java(launch: Launch, names: Vec<PathBuf>, deadline: &Deadline) -> Self {
        let driver = Some(Dialogue::new(launch.clone(), deadline));
        Self { files: grid_files(&launch, names), launch, driver, deadline: deadline.clone() }
    }

    pub fn command(launch: Launch, deadline: &Deadline) -> Self {
        let files = grid_files(&launch, Vec::new());
        Self { files, launch, driver: None, deadline: deadline.clone() }
    }

    /// The texts of the student's own grids, until the first run writes over them.
    pub fn own_grids(&self) -> BTreeSet<String> {
        self.files.iter().filter_map(|file| Some(decode(&fs::read(file).ok()?).into_owned())).collect()
    }

    /// As the program would name them.
    pub fn file_names(&self) -> Vec<String> {
        let names = self.files.iter().filter_map(|file| file.strip_prefix(&self.launch.folder).ok());
        names.map(|name| name.to_string_lossy().replace('\\', "/")).collect()
    }

    /// Whether we can tell when the program waits. If not, only the limits on bytes and quiet spells can stop a run.
    pub fn sees_pauses(&self) -> bool {
        self.driver.is_some()
    }

    pub fn dialogue(&mut self) -> Option<&mut Dialogue> {
        self.driver.as_mut()
    }

    pub fn run(&mut self, grid: &str, plan: &RunPlan) -> Printed {
        let without_output = |breakdown| Printed { output: String::new(), breakdown: Some(breakdown) };
        let mut printed = self.try_to_run(grid, plan).unwrap_or_else(without_output);
        // An exit is how many programs end.
        printed.breakdown.take_if(|breakdown| breakdown.kind == BreakdownKind::Exit);
        printed
    }

    fn try_to_run(&mut self, grid: &str, plan: &RunPlan) -> Result<Printed, Breakdown> {
        let launch = &self.launch;
        for file in &self.files {
            folder::write(file, grid).map_err(|error| launch.give_up(problem::scratch(&error)))?;
        }
        match &mut self.driver {
            Some(dialogue) => {
                let RunPlan { keys, lines, bytes, .. } = plan;
                let printed: Printed = dialogue.ask(&format!("run {lines} {bytes} {}", keys.join("\t")))?;
                if let Some(breakdown) = &printed.breakdown {
                    dialogue.recover_from(breakdown);
                }
                Ok(printed)
            }
            None => {
                let mut process =
                    launch.start(&self.deadline).map_err(|obstacle| launch.give_up(obstacle))?;
                let breakdown = Some(type_at(&mut process, plan, launch));
                Ok(Printed { output: String::from_utf8_lossy(process.output()).into_owned(), breakdown })
            }
        }
    }
}

fn grid_files(launch: &Launch, names: Vec<PathBuf>) -> BTreeSet<PathBuf> {
    let own = folder::files(&launch.folder)
        .unwrap_or_default()
        .into_iter()
        .filter(|file| file.ends_with(GRID_FILE));
    names.iter().chain([&GRID_FILE.into()]).map(|name| launch.folder.join(name)).chain(own).collect()
}

/// We cannot tell when another process waits for a line. So lines are typed in advance, and again
/// whenever it prints nothing for a moment, since some programs lose what is typed early.
fn type_at(process: &mut Process, plan: &RunPlan, launch: &Launch) -> Breakdown {
    const LINES_AHEAD: usize = 100;
    const QUIET_TIME: Duration = Duration::from_millis(25);
    let key = |line: usize| plan.keys[line.min(plan.keys.len() - 1)];
    let mut typed = plan.lines.min(LINES_AHEAD);
    process.send(&(0..typed).map(key).collect::<Vec<_>>().join("\n"));
    let mut last_output = Instant::now();
    let (mut quiet_spells, mut has_printed) = (0, false);
    while process.output().len() <= plan.bytes && quiet_spells <= plan.quiet_spells {
        let heard = process.listen(Instant::now() + QUIET_TIME);
        quiet_spells += usize::from(has_printed && heard == Err(ReadError::TimedOut));
        has_printed = heard.is_ok();
        match heard {
            Ok(()) => last_output = Instant::now(),
            Err(ReadError::TimedOut) if last_output.elapsed() < launch.timeout && typed < plan.lines => {
                process.send(key(typed));
                typed += 1;
            }
            Err(ReadError::TimedOut) if last_output.elapsed() < launch.timeout => {}
            Err(ReadError::TimedOut) if plan.lines < LINES_AHEAD => {
                return Breakdown::new(BreakdownKind::Waiting, "");
            }
            Err(error) => return launch.breakdown(error, process),
        }
    }
    Breakdown::new(BreakdownKind::Flood, "")
}
