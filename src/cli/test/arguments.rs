//! What follows `skirmish test` on the command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::text::limits;

/// Run command files as tests. Each test starts with a new game, and cannot change your files
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Command files, and folders to search for .skirmish files
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Run each file once with each seed in a range, such as 1..100. A seed decides a battle's random rolls
    #[arg(long, alias = "seed", value_name = "FIRST..LAST", value_parser = seeds)]
    pub seeds: Option<RangeInclusive<u64>>,
    /// Write the results as JUnit XML, for automatic test tools
    #[arg(long, value_name = "FILE")]
    pub junit: Option<String>,
    /// Replace the JUnit file if it exists
    #[arg(long, requires = "junit")]
    pub force: bool,
    /// The time limit for each run of a file
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
}

fn seeds(written: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = written.split_once("..").unwrap_or((written, written));
    match (first.parse(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) if first <= last && last <= limits::SEED => Ok(first..=last),
        _ => Err(format!(
            "write one seed, such as 7, or a range, such as 1..100. The largest seed is {}",
            limits::SEED
        )),
    }
}
