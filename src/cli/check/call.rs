//! One call of `skirmish check`, from its arguments to its exit status.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use signal_hook::consts::TERM_SIGNALS;

use super::arguments::Arguments;
use super::consent;
use super::gradescope_file::GradescopeFile;
use crate::check::assignment::Assignment;
use crate::check::examine::Examiner;
use crate::check::expected;
use crate::check::report::class;
use crate::check::report::gradescope;
use crate::check::report::hand_in::HandIn;
use crate::check::report::note;
use crate::check::run::deadline::Deadline;
use crate::cli::result_file::finder;
use crate::cli::sheet::Sheet;
use crate::cli::streams::{FAILED, NOT_DONE, Streams};
use crate::host::{Interrupt, progress_bar};
use crate::render::diagnostic;
use crate::text::error::{Error, ErrorCode, Note, Result};

pub fn run(arguments: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    if arguments.gradescope.is_some() && arguments.paths.len() > 1 {
        return Err(Error::new(ErrorCode::Syntax, "`--gradescope` takes one program")
            .advise("use `--csv` for a class"));
    }
    // Refusing a file now saves checking a whole class in vain.
    let open_sheet = |name| Sheet::open(name, &class::with_findings(&[]), arguments.force);
    let csv = arguments.csv.as_deref().map(open_sheet).transpose()?;
    let open_results = |name| GradescopeFile::open(name, arguments.force);
    let results = arguments.gradescope.as_deref().map(open_results).transpose()?;
    let assignment = match &arguments.pack {
        Some(path) => {
            let pack = finder().argument(path)?.pack()?;
            for Note(note) in &pack.notes {
                let _ = streams.aside(diagnostic::note, note);
            }
            Some(Assignment::of_file(pack, path, &arguments.given)?)
        }
        None => arguments.expected.flatten().or(arguments.game).map(Assignment::from),
    };
    if arguments.expected.is_some() {
        return show_expected(assignment.as_ref(), streams);
    }
    let policy = consent::policy(arguments)?;
    let main = arguments.main.as_deref();
    let examiner =
        Examiner { assignment, given: &arguments.given, main, command: &arguments.command, policy };

    let began = Instant::now();
    let Some(hand_ins) = examine_all(&examiner, arguments) else { return Ok(Interrupt::end_program()) };
    let shown = show(&hand_ins, json, streams);
    csv.map_or(Ok(()), |file| file.write(&class::with_findings(&hand_ins)))?;
    results.map_or(Ok(()), |file| file.write(gradescope::results(&hand_ins[0], began.elapsed())))?;
    Ok(streams.end(shown, hand_ins.iter().map(status).max().unwrap_or(0)))
}

fn show_expected(assignment: Option<&Assignment>, streams: Streams) -> Result<ExitCode> {
    let assignment = assignment.ok_or_else(|| {
        Error::new(ErrorCode::Syntax, "`--expected` needs a game")
            .advise("add `ants`, `orcs`, `elves` or `--pack FILE`")
    })?;
    let mut page = Streams::page();
    expected::write(&mut page, assignment);
    Ok(streams.end(streams.show(&page), 0))
}

/// Gives nothing after Ctrl-C, but only once every process and scratch folder is gone.
fn examine_all(examiner: &Examiner, arguments: &Arguments) -> Option<Vec<HandIn>> {
    let interrupted = catch_signals();
    let mut folders: Vec<Option<&Path>> = arguments.paths.iter().map(|path| Some(path.as_path())).collect();
    if folders.is_empty() {
        // There is only a command.
        folders.push(None);
    }
    let bar = progress_bar("Checking", folders.len() as u64, "{pos}/{len}");
    bar.tick();

    let examine = |folder: Option<&Path>| {
        let deadline = Deadline::after(Duration::from_secs(arguments.seconds), interrupted.clone());
        let program = folder.map_or(arguments.command.join(" ".as_ref()), Into::into);
        if interrupted.load(Relaxed) {
            return None;
        }
        let result = examiner.examine(folder, &deadline);
        bar.inc(1);
        Some(HandIn { program: program.to_string_lossy().into_owned(), result })
    };
    let hand_ins: Option<Vec<HandIn>> = folders.into_par_iter().with_max_len(1).map(examine).collect();
    bar.finish_and_clear();
    hand_ins.filter(|_| !interrupted.load(Relaxed))
}

fn catch_signals() -> Arc<AtomicBool> {
    #[cfg(unix)]
    const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    const HANG_UP: &[i32] = &[];
    let caught = Arc::default();
    for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
        // Without the handler a signal still stops us, only less tidily.
        let _ = signal_hook::flag::register(signal, Arc::clone(&caught));
    }
    caught
}

fn status(hand_in: &HandIn) -> u8 {
    hand_in.report().map_or(NOT_DONE, |report| if report.is_ok() { 0 } else { FAILED })
}

fn show(hand_ins: &[HandIn], json: bool, streams: Streams) -> io::Result<()> {
    for HandIn { program, result } in hand_ins {
        if let Err(problem) = result {
            let error =
                Error::new(problem.code(), format!("cannot check `{program}`: {}", problem.message()));
            streams.complain(&problem.help().into_iter().fold(error, Error::advise));
        }
    }
    if json {
        return Streams::show_json(hand_ins.iter().map(HandIn::json_line));
    }
    let mut page = Streams::page();
    match hand_ins {
        [HandIn { program, result: Ok(checked) }] => note::write(&mut page, program, checked),
        [_] => {}
        _ => class::write(&mut page, hand_ins),
    }
    streams.show(&page)
}
