//! What follows `skirmish check` on the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::check::assignment::Coursework;
use crate::text::limits;

/// Say which rules a student's program breaks. The program cannot reach your files or the network
#[derive(Clone, Debug, clap::Args)]
pub struct Arguments {
    /// A folder or a zip for each program, or a class's download from Canvas, Moodle, Brightspace or Blackboard
    #[arg(value_name = "PATH", required_unless_present_any = ["command", "expected"])]
    pub paths: Vec<PathBuf>,
    /// Check nothing, but say what a program of this game, or of the pack, must do
    #[arg(long, value_name = "GAME", conflicts_with_all = ["paths", "command"])]
    pub expected: Option<Option<Coursework>>,
    /// Show every fault in full, and not only the first
    #[arg(long)]
    pub all: bool,
    /// Judge only this feature, by its name or its number
    #[arg(long, value_name = "FEATURE", conflicts_with_all = ["csv", "gradescope", "reports"])]
    pub only: Option<String>,
    /// Judge by a rule pack
    #[arg(long, value_name = "FILE")]
    pub pack: Option<PathBuf>,
    /// Judge by this assignment, where the program is taken for another
    #[arg(long, conflicts_with = "pack")]
    pub game: Option<Coursework>,
    /// Add the files that the course gave out
    #[arg(long = "with", value_name = "DIR")]
    pub given: Vec<PathBuf>,
    /// Drive this Java class, and do not look for the best one
    #[arg(long, value_name = "CLASS", conflicts_with = "command")]
    pub main: Option<String>,
    /// Write a report for each student, and the class table. A second run checks only what has changed
    #[arg(long, value_name = "DIR", requires = "paths")]
    pub reports: Option<PathBuf>,
    /// Write a copy of this exported gradebook beside the reports, with the marks in it
    #[arg(long, value_name = "FILE", requires_all = ["reports", "column"])]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column to fill; enough of its title to tell it
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// Write each fault's case as a small Java program, to run under a debugger
    #[arg(long, value_name = "DIR", requires = "paths", conflicts_with = "command")]
    pub cases: Option<String>,
    /// Write the class table for a spreadsheet, or add to it
    #[arg(long, value_name = "FILE")]
    pub csv: Option<String>,
    /// Write one program's results for Gradescope
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<String>,
    /// Replace results that those files have already
    #[arg(long)]
    pub force: bool,
    /// Give each program this long; the faults found by then are reported
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
    /// Let the program read this folder too, as an interpreter's libraries may need
    #[arg(long = "allow", value_name = "DIR")]
    pub allowed: Vec<PathBuf>,
    /// Run the program with no sandbox, and with all your rights
    #[arg(long)]
    pub unconfined: bool,
    /// Start a program in another language like this, in a copy of its folder
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

impl Arguments {
    /// Without the hand-ins, and what only says where the results go.
    pub fn without_files(&self) -> Self {
        let (paths, reports, gradebook, column, csv) = Default::default();
        Self { paths, reports, gradebook, column, csv, force: false, ..self.clone() }
    }
}
