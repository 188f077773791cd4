//! What follows `skirmish test` on the command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::text::limits;

/// Run command files as tests. Each gets a new session, and cannot write any file
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Command files, and folders to search for .skirmish files
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Run each file under every seed from the first to the last, such as 1..100
    #[arg(long, alias = "seed", value_name = "FIRST..LAST", value_parser = seeds)]
    pub seeds: Option<RangeInclusive<u64>>,
    /// Write the results as JUnit XML, which CI systems read
    #[arg(long, value_name = "FILE")]
    pub junit: Option<String>,
    /// Replace that file, whatever it holds
    #[arg(long, requires = "junit")]
    pub force: bool,
    /// Give each run of a file this long
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=limits::SECONDS))]
    pub seconds: u64,
}

fn seeds(written: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = written.split_once("..").unwrap_or((written, written));
    match (first.parse(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) if first <= last && last <= limits::SEED => Ok(first..=last),
        _ => Err(format!(
            "write one seed, or the first and the last as 1..100; a seed is at most {}",
            limits::SEED
        )),
    }
}
