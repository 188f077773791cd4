//! One call of `skirmish test`, from its arguments to its exit status.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use rayon::prelude::*;
use walkdir::WalkDir;

use super::arguments::Arguments;
use super::junit::JunitFile;
use super::trial::{FileResult, try_file};
use crate::cli::streams::{FAILED, NOT_DONE, Streams};
use crate::host::counting_bar;
use crate::host::files::ending;
use crate::render::Style::{Bad, Good};
use crate::render::words::count;
use crate::render::{Form, Literal, Page, diagnostic, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::unreadable;

pub fn run(arguments: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    let junit = arguments.junit.as_deref().map(|name| JunitFile::open(name, arguments.force)).transpose()?;
    let files = arguments.paths.iter().map(|path| files_at(path)).collect::<Result<Vec<_>>>()?.concat();

    let bar = counting_bar("Testing", files.len());
    let try_one =
        |path: &PathBuf| try_file(path, arguments.seeds.as_ref(), Duration::from_secs(arguments.seconds));
    let results: Vec<FileResult> = files.par_iter().map(try_one).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();

    let shown = if json { Streams::show_json(&results) } else { streams.show(&report(&results)) };
    if let Some(junit) = junit {
        junit.write(&results)?;
    }
    Ok(streams.end(shown, results.iter().map(status).max().unwrap_or(0)))
}

/// The file itself, or the `.skirmish` files under a folder. Hidden files and folders are passed over.
fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let walk = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry.map_err(|error| {
            let name = error.path().unwrap_or(path).to_string_lossy().into_owned();
            unreadable(
                &name,
                &error
                    .into_io_error()
                    .unwrap_or(std::io::Error::other("it has a link that leads back to itself")),
            )
        })?;
        if entry.file_type().is_file() && ending(&entry.file_name().to_string_lossy()) == "skirmish" {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        let message = format!("there is no .skirmish file under `{}`", path.display());
        return Err(Error::new(ErrorCode::NotFound, message)
            .advise("to test a file with a different ending, give that file's name"));
    }
    Ok(files)
}

fn report(results: &[FileResult]) -> Page {
    let mut page = Streams::page();
    for FileResult { file, error, seed, .. } in results {
        let Some(error) = error else { continue };
        let seed = seed.map(|seed| format!(", with --seed {seed}")).unwrap_or_default();
        page.line(Form::Quotation, format_args!("{} {}{seed}", Bad.of("Failed:"), Literal(file)));
        diagnostic::error(&mut page, error);
        page.gap();
    }
    let failed = results.iter().filter(|result| !result.ok).count();
    let tally = format_args!("{} passed, {failed} failed", results.len() - failed);
    say!(page, "{}: {}.", count(results.len(), "file"), if failed == 0 { Good } else { Bad }.of(tally));
    page
}

fn status(result: &FileResult) -> u8 {
    match result {
        FileResult { is_unreadable: true, .. } => NOT_DONE,
        FileResult { ok: false, .. } => FAILED,
        _ => 0,
    }
}
