//! `skirmish web`, which writes out the web page.

use std::process::ExitCode;

use clap::ValueHint;
use serde_json::json;

use super::installed;
use super::result_file::{ResultFile, finder};
use super::streams::Streams;
use crate::host::files::Destination;
use crate::render::{Literal, say};
use crate::text::error::Result;

/// Write the web page: both games in one file, which needs only a browser
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The file to write
    #[arg(value_name = "FILE", default_value = installed::PAGE, value_hint = ValueHint::FilePath)]
    file: String,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(Arguments { file, force }: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    let text = installed::page()?;
    ResultFile::new(Destination::new(&finder(), file)?, *force).write(text)?;
    if json {
        return Ok(streams.end(Streams::show_json([json!({ "ok": true, "file": file })]), 0));
    }
    let mut page = Streams::page();
    say!(page, "Wrote the web page to `{}`. Open it in a browser to play.", Literal(file));
    Ok(streams.end(streams.show(&page), 0))
}
