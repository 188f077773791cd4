//! What follows `skirmish check` on the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::check::assignment::Coursework;
use crate::text::limits;

/// Test a student's own version of a game, and say which rules it breaks. Their code cannot reach your files or the network
#[derive(Clone, Debug, clap::Args)]
pub struct Arguments {
    /// The programs to check: a folder or a zip for each, or a download from Canvas, Moodle, Brightspace or Blackboard
    #[arg(value_name = "PATH", required_unless_present_any = ["command", "expected"])]
    pub paths: Vec<PathBuf>,
    /// Show what a program must do. This does not check a program
    #[arg(long, value_name = "GAME", conflicts_with_all = ["paths", "command"])]
    pub expected: Option<Option<Coursework>>,
    /// Show the details of every fault, and not only of the first
    #[arg(long)]
    pub all: bool,
    /// Check only this feature (a part of the game that earns points). Give its name or number
    #[arg(long, value_name = "FEATURE", conflicts_with_all = ["csv", "gradescope", "reports"])]
    pub only: Option<String>,
    /// Use your course's rules, from a file such as pack.toml
    #[arg(long, value_name = "FILE")]
    pub pack: Option<PathBuf>,
    /// Say which game the program plays, if skirmish guesses wrongly
    #[arg(long, conflicts_with = "pack")]
    pub game: Option<Coursework>,
    /// Also use the files in this folder, which the course gave out
    #[arg(long = "with", value_name = "DIR")]
    pub given: Vec<PathBuf>,
    /// Test this Java class. Without this option, skirmish chooses the class
    #[arg(long, value_name = "CLASS", conflicts_with = "command")]
    pub main: Option<String>,
    /// Write a report for each student, and the class table. A second run checks only what has changed
    #[arg(long, value_name = "DIR", requires = "paths")]
    pub reports: Option<PathBuf>,
    /// Copy this gradebook (a CSV file) to the reports' folder, and put the marks in the copy
    #[arg(long, value_name = "FILE", requires_all = ["reports", "column"])]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks. A part of its title is enough
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// For each fault, write a small Java program that shows it. You can run that in a debugger
    #[arg(long, value_name = "DIR", requires = "paths", conflicts_with = "command")]
    pub cases: Option<String>,
    /// Write the table of results to this CSV file. If the file exists, add to it
    #[arg(long, value_name = "FILE")]
    pub csv: Option<String>,
    /// Write one program's results for Gradescope
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<String>,
    /// Replace old results in the output files
    #[arg(long)]
    pub force: bool,
    /// The time limit for each program. Faults found before the limit are still reported
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
    /// Let the program read this folder too, for example to load a library
    #[arg(long = "allow", value_name = "DIR")]
    pub allowed: Vec<PathBuf>,
    /// Run the program without protection. It can then use your files and the network
    #[arg(long)]
    pub unconfined: bool,
    /// The command that starts a program that is not in Java. It runs in a copy of the folder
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
