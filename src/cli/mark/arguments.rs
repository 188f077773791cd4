//! What follows `skirmish mark` on the command line.

use std::path::PathBuf;

use crate::text::limits;

/// Mark games that students played as homework. A student's file cannot change your files
#[derive(Debug, clap::Args)]
#[command(
    after_help = "A mistake is a choice that lowered the best possible score. The CSV file calls it a slip."
)]
pub struct Arguments {
    /// The files that students handed in: saved games and .skirmish files
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// The commands that start the homework game
    #[arg(long, value_name = "COMMANDS", default_value = "new ants classic")]
    pub game: String,
    /// The rule pack that starts the homework game
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    pub pack: Option<String>,
    /// Write the table to this spreadsheet file, or add to it
    #[arg(long, value_name = "FILE")]
    pub csv: Option<String>,
    /// Replace results that are already in that file
    #[arg(long)]
    pub force: bool,
    /// The time limit for each student's file. The search for the best score has the same limit
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
}
