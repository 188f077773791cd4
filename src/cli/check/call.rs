//! One call of `skirmish check`, from its arguments to its exit status.

use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use super::arguments::Arguments;
use super::case_files;
use super::checker::Checker;
use super::class::Outputs;
use super::consent;
use super::gradescope_file::GradescopeFile;
use crate::check::assignment::Assignment;
use crate::check::class::download::Class;
use crate::check::class::submission::Submission;
use crate::check::examine::Examiner;
use crate::check::expected;
use crate::check::report::class;
use crate::check::report::gradescope;
use crate::check::report::note;
use crate::check::report::summary::{Outcome, Summary};
use crate::cli::result_file::finder;
use crate::cli::sheet::Sheet;
use crate::cli::streams::{FAILED, NOT_DONE, Streams};
use crate::host::{Interrupt, counting_bar};
use crate::render::diagnostic;
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::quotes;

pub fn run(arguments: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    let class = Class::find(&arguments.paths);
    let is_class = class.submissions.len() > 1 || class.is_download || arguments.reports.is_some();
    if arguments.gradescope.is_some() && is_class {
        return Err(Error::new(ErrorCode::Syntax, "`--gradescope` works with only one program")
            .advise("use `--reports` for a class"));
    }
    if arguments.cases.is_some() && is_class {
        return Err(Error::new(ErrorCode::Syntax, "`--cases` works with only one program"));
    }
    // Refusing a file now saves checking a whole class in vain.
    let open_sheet = |name| Sheet::open(name, &class::COLUMNS, arguments.force);
    let csv = arguments.csv.as_deref().map(open_sheet).transpose()?;
    let open_results = |name| GradescopeFile::open(name, arguments.force);
    let results = arguments.gradescope.as_deref().map(open_results).transpose()?;
    let assignment = match &arguments.pack {
        Some(path) => {
            let pack = finder().argument(path)?.pack()?;
            for Note(note) in &pack.notes {
                let _ = streams.aside(diagnostic::note, note);
            }
            let mut assignment = Assignment::of_file(pack, path, &arguments.given)?;
            // A student has the pack too, but not in the marker's folder.
            if let Some(file) = assignment.file.as_mut().filter(|_| arguments.reports.is_some()) {
                file.name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            }
            Some(assignment)
        }
        None => arguments.expected.flatten().or(arguments.game).map(Assignment::from),
    };
    if arguments.expected.is_some() {
        return show_expected(assignment.as_ref(), json, streams);
    }
    let policy = consent::policy(arguments, is_class)?;
    let main = arguments.main.as_deref();
    let examiner = Examiner {
        assignment,
        given: &arguments.given,
        main,
        only: arguments.only.as_deref(),
        command: &arguments.command,
        writes_cases: arguments.cases.is_some(),
        policy,
    };

    let checker = Checker::new(arguments, examiner);
    let done = if is_class {
        check_class(&checker, &class, json, streams)?
    } else {
        check_one(&checker, class.submissions.first(), results, json, streams)
    };
    let Some(Done { summaries, shown, has_errors }) = done else { return Ok(Interrupt::end_program()) };
    if let Some(Note(note)) = unused_pack(arguments) {
        let _ = streams.aside(diagnostic::note, &note);
    }
    csv.map_or(Ok(()), |file| file.write(&class::in_full(&summaries)))?;
    let has_faults =
        summaries.iter().any(|one| matches!(one.outcome, Outcome::Fails | Outcome::DoesNotCompile));
    Ok(streams.end(
        shown,
        if has_errors {
            NOT_DONE
        } else if has_faults {
            FAILED
        } else {
            0
        },
    ))
}

/// A kit's folders have a `pack.toml`. We never use one unasked, since a student could have changed it.
fn unused_pack(arguments: &Arguments) -> Option<Note> {
    if arguments.pack.is_some() || arguments.game.is_some() {
        return None;
    }
    let folders = iter::once(Path::new("")).chain(arguments.paths.iter().map(PathBuf::as_path));
    let pack = folders.map(|folder| folder.join("pack.toml")).find(|pack| pack.is_file())?;
    let pack = pack.to_string_lossy();
    let message = format!("this check used the classic rules, and not those in `{pack}`");
    let advice = format!("if that file has your course's rules, add `--pack {}`", quotes::typed(&pack));
    Some(Note::new(ErrorCode::Syntax, message).advise(advice))
}

struct Done {
    summaries: Vec<Summary>,
    shown: io::Result<()>,
    /// Whether a check was not made, or a file not written.
    has_errors: bool,
}

fn show_expected(assignment: Option<&Assignment>, json: bool, streams: Streams) -> Result<ExitCode> {
    if json {
        return Err(
            Error::new(ErrorCode::Syntax, "`--expected` cannot print JSON").advise("leave out `--json`")
        );
    }
    let assignment = assignment.ok_or_else(|| {
        Error::new(ErrorCode::Syntax, "`--expected` needs a game")
            .advise("add `ants`, `orcs`, `elves` or `--pack FILE`")
    })?;
    let mut page = Streams::page();
    expected::write(&mut page, assignment);
    Ok(streams.end(streams.show(&page), 0))
}

/// Without any work there is only a command. Gives nothing after Ctrl-C.
fn check_one(
    checker: &Checker,
    submission: Option<&Submission>,
    results: Option<GradescopeFile>,
    json: bool,
    streams: Streams,
) -> Option<Done> {
    let (began, bar) = (Instant::now(), counting_bar("Checking", 1));
    bar.tick();
    let ran = match submission {
        Some(submission) => checker
            .unpack(submission)
            .and_then(|unpacked| checker.examine(&submission.program, unpacked.as_ref().map(Some))),
        None => checker.examine(&checker.arguments.command.join(" ".as_ref()).to_string_lossy(), Ok(None)),
    };
    bar.finish_and_clear();
    let hand_in = ran?.hand_in;
    let unwritten = results.and_then(|file| file.write(gradescope::results(&hand_in, began.elapsed())).err());
    let summaries = vec![Summary::of(&hand_in, false)];
    let mut page = Streams::page();
    if let Ok(checked) = &hand_in.result {
        let write = if checker.arguments.all { note::write } else { note::write_brief };
        write(&mut page, &hand_in.program, checked);
    }
    let shown = if json { show_json(&summaries) } else { streams.show(&page) };
    let cases = case_files::write(checker, &hand_in, streams);
    let errors = Vec::from_iter(hand_in.error().into_iter().chain(unwritten).chain(cases.err()));
    errors.iter().for_each(|error| streams.complain(error));
    Some(Done { summaries, shown, has_errors: !errors.is_empty() })
}

fn check_class(checker: &Checker, class: &Class, json: bool, streams: Streams) -> Result<Option<Done>> {
    let mut outputs = Outputs::open(checker.arguments)?;
    let Some(marked) = outputs.mark(checker, &class.submissions) else { return Ok(None) };
    marked.errors.iter().for_each(|error| streams.complain(error));
    let mut page = Streams::page();
    if !json {
        class::write(&mut page, &marked.summaries);
    }
    outputs.write_closing(&mut page, class, &marked);
    // What a person must still do is said in any case.
    let shown =
        if json { show_json(&marked.summaries).and(streams.show_aside(&page)) } else { streams.show(&page) };
    Ok(Some(Done { summaries: marked.summaries, shown, has_errors: !marked.errors.is_empty() }))
}

fn show_json(summaries: &[Summary]) -> io::Result<()> {
    summaries.iter().try_for_each(|summary| writeln!(io::stdout(), "{}", summary.json))
}
