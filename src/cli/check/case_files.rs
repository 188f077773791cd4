//! Writes the files of `--cases`. None is ever replaced, since a student may have added to it.

use std::env;
use std::path::{self, Path};

use super::arguments::Arguments;
use super::checker::Checker;
use crate::check::cases::{self, Recheck};
use crate::check::report::hand_in::{Checked, HandIn};
use crate::check::run::sandbox::Policy;
use crate::cli::result_file::{ResultFile, finder};
use crate::cli::streams::Streams;
use crate::host::files::{Destination, KnownFiles};
use crate::render::words::{count, listed};
use crate::render::{Literal, say};
use crate::text::error::Result;
use crate::text::tidy::capitalised;

pub fn write(checker: &Checker, hand_in: &HandIn, streams: Streams) -> Result<()> {
    let (Some(folder), Ok(Checked { report, .. })) = (&checker.arguments.cases, &hand_in.result) else {
        return Ok(());
    };
    let (recheck, mut written) = (recheck(checker.arguments, &checker.examiner.policy), Vec::new());
    for finding in &report.findings {
        let Some(case) = &finding.leads.debug_case else { continue };
        // A pack may give a kind any name.
        let about: String = finding
            .about
            .iter()
            .take(1)
            .flat_map(|word| word.chars())
            .filter(char::is_ascii_alphabetic)
            .collect();
        for number in 1.. {
            let name = format!("{}Case{number}", capitalised(&about));
            let (file, text) = (format!("{name}.java"), cases::text(&name, finding, case, &recheck));
            let destination = Destination::in_folder(&finder(), folder, &file)?;
            if !destination.exists() {
                ResultFile::new(destination, false).write(text)?;
            } else if destination.load(&mut KnownFiles::default()) != Some(text) {
                continue;
            }
            written.push(file);
            break;
        }
    }
    let mut page = Streams::page();
    if written.is_empty() {
        say!(page, "No files were written, because no fault has an example to run.");
    } else {
        let (cases, files) = (count(written.len(), "case"), listed(written.iter()));
        say!(
            page,
            "Wrote {cases} in {}: {files}. Compile one with your own classes, and run it in a debugger.",
            Literal(folder)
        );
    }
    // The files are there, even if nobody is left to tell.
    let _ = streams.show_aside(&page);
    Ok(())
}

/// The same check as this one, from any working folder.
fn recheck(arguments: &Arguments, policy: &Policy) -> Recheck {
    let whole = |path: &Path| path::absolute(path).unwrap_or(path.to_owned()).to_string_lossy().into_owned();
    let own = env::current_exe().unwrap_or_default();
    let mut command = vec![whole(&own), "check".into(), "--json".into()];
    let paths = [
        ("--pack", arguments.pack.as_slice()),
        ("--with", &arguments.given),
        ("--allow", &arguments.allowed),
    ];
    for (flag, paths) in paths {
        command.extend(paths.iter().flat_map(|path| [flag.to_owned(), whole(path)]));
    }
    let game = arguments.game.and_then(|game| clap::ValueEnum::to_possible_value(&game));
    command.extend(game.map(|game| format!("--game={}", game.get_name())));
    command.extend(arguments.main.iter().map(|class| format!("--main={class}")));
    if matches!(policy, Policy::Unconfined) {
        command.push("--unconfined".into());
    }
    Recheck { command, hand_in: arguments.paths.iter().map(|path| whole(path)).collect() }
}
