//! The zip that Gradescope builds an autograder from.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::Duration;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::folder::Files;
use crate::check::problem;
use crate::check::report::gradescope;
use crate::text::error::Result;

/// `for_check` are the pack and the given files. The same files always give the same zip.
pub fn archive(for_check: &Files, linux_program: Option<&Path>) -> Result<Vec<u8>> {
    let stopped = problem::new("the autograder stopped before it had a result");
    let mut data = for_check.clone();
    data.insert("not_checked.json".into(), gradescope::not_checked(&stopped, Duration::ZERO).into());

    let mut programs = Files::from([
        ("setup.sh".into(), include_bytes!("autograder/setup.sh").into()),
        ("run_autograder".into(), include_bytes!("autograder/run_autograder").into()),
    ]);
    if let Some(path) = linux_program {
        programs
            .insert("skirmish".into(), fs::read(path).map_err(|error| problem::unreadable(path, &error))?);
    }
    Ok(zipped([(&programs, 0o755), (&data, 0o644)]).expect("a zip in memory can be written"))
}

fn zipped(files_and_modes: [(&Files, u32); 2]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for (files, mode) in files_and_modes {
        for (name, bytes) in files {
            archive.start_file(name, stored.unix_permissions(mode))?;
            archive.write_all(bytes)?;
        }
    }
    Ok(archive.finish()?.into_inner())
}
