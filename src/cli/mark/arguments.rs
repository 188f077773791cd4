//! What follows `skirmish mark` on the command line.

use std::path::PathBuf;

use crate::text::limits;

/// Mark homework that is a played game. Nothing in a hand-in can touch your files
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Saves and .skirmish files
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// The commands that start the game that was set
    #[arg(long, value_name = "COMMANDS", default_value = "new ants classic")]
    pub game: String,
    /// The game that this rule pack starts was set
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    pub pack: Option<String>,
    /// Write the table for a spreadsheet, or add to it
    #[arg(long, value_name = "FILE")]
    pub csv: Option<String>,
    /// Replace results that the file has already
    #[arg(long)]
    pub force: bool,
    /// Give each hand-in this long, and each search for a best score or a slip
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
}
