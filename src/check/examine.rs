//! Checks one program, in a scratch folder that goes when it is done.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::Arc;

use super::ants;
use super::assignment::{Assignment, Coursework};
use super::expected;
use super::grid::{self, Harness};
use super::marking::feature_names;
use super::places::{self, Finder};
use super::problem;
use super::report::hand_in::Checked;
use super::report::{Finding, NotJudged, Report, Status};
use super::run::breakdown::{Breakdown, BreakdownKind};
use super::run::command;
use super::run::deadline::Deadline;
use super::run::folder;
use super::run::given::{self, GivenFile};
use super::run::java::{self, Candidate, CompileError, Compiled, Sources};
use super::run::launch::Launch;
use super::run::sandbox::{Needs, Policy, Sandbox};
use crate::game::pack::Rulebook;
use crate::text::error::Result;

/// Each candidate takes a whole check, so we try only this many.
const MOST_CANDIDATES: usize = 6;

/// What holds for every program of one call.
pub struct Examiner<'a> {
    /// Without one, each program is judged by the assignment that it seems to answer.
    pub assignment: Option<Assignment>,
    pub given: &'a [PathBuf],
    /// The class to drive, if the marker has named it.
    pub main: Option<&'a str>,
    /// The one feature to report on, by its name or its number.
    pub only: Option<&'a str>,
    pub command: &'a [OsString],
    pub writes_cases: bool,
    pub policy: Policy,
}

impl Examiner<'_> {
    pub fn examine(&self, hand_in: Option<&Path>, deadline: &Deadline) -> Result<Checked> {
        let checked = match hand_in {
            Some(hand_in) if self.command.is_empty() => self.java(hand_in, deadline),
            _ => self.other_language(hand_in, deadline),
        };
        let checked = checked.and_then(|mut checked| {
            self.only.map_or(Ok(()), |feature| checked.report.keep_only(feature)).map(|()| checked)
        });
        // Once the time is up, only the faults that were found can be trusted.
        let has_faults = checked.as_ref().is_ok_and(|checked| !checked.report.is_ok());
        if deadline.has_passed() && !has_faults {
            return Err(problem::time_up());
        }
        // A program can build a file's name while it runs, so we cannot tell whether it needs that file.
        if has_faults && let Some(name) = hand_in.and_then(folder::left_out) {
            let most = folder::MOST_BYTES >> 20;
            let cause = format!("it may need `{name}`, but we copy only {most} MB of its files");
            return Err(problem::new(cause).advise("if the game does not need that file, move it away"));
        }
        let mut checked = checked?;
        if let Some(pack) = self.assignment.as_ref().and_then(|assignment| assignment.file.as_ref()) {
            checked.pack = Some(pack.name.clone());
            for replay in checked.report.findings.iter_mut().filter_map(|finding| finding.replay.as_mut()) {
                replay.shorten_with(pack);
            }
        }
        checked.report.findings.sort_by_key(|finding| finding.status);
        Ok(checked)
    }

    fn sandbox(&self, hand_in: Option<&Path>, needs: &Needs) -> Result<Arc<Sandbox>> {
        Sandbox::new(&self.policy, hand_in, needs).map(Arc::new).map_err(|error| problem::scratch(&error))
    }

    fn given_files(&self) -> &[GivenFile] {
        self.assignment.as_ref().map_or(&[], |assignment| &assignment.marking.given)
    }

    /// Of several classes that may play the game, the best counts.
    fn java(&self, hand_in: &Path, deadline: &Deadline) -> Result<Checked> {
        let wanted = self.assignment.as_ref().map(|assignment| &assignment.rules);
        let mut sources = Sources::find(hand_in, self.given)?;
        java::put_in_given(&mut sources, self.given_files());
        let candidates = Candidate::all(&sources, self.main, wanted)?;
        let check = |candidate: &Candidate, finds_places: bool| -> Result<Result<Checked>> {
            let assignment = self.assignment_for(candidate)?;
            let sandbox = self.sandbox(Some(hand_in), &java::needs())?;
            let compiled = java::compile(candidate, &sandbox, deadline)?;
            let (requires_rulings, writes_cases) = (assignment.marking.requires_rulings, self.writes_cases);
            let finder = finds_places.then_some(Finder {
                candidate,
                sandbox: &sandbox,
                requires_rulings,
                writes_cases,
                deadline,
            });
            let report = judge(candidate, compiled, &assignment, finder.as_ref(), deadline);
            let file = |candidate: &Candidate| inside(hand_in, &candidate.files[0].path);
            let others = candidates.iter().filter(|&other| !ptr::eq(other, candidate)).map(file).collect();
            Ok(report
                .map(|report| Checked { others, ..Checked::new(assignment.rules, file(candidate), report) }))
        };
        if let [only] = &candidates[..] {
            return check(only, true)?;
        }
        // Only the one that is marked is worth places and cases, and those need a check of their own.
        let with_leads = |best: &Candidate, checked: Checked| {
            let needs_them =
                !checked.report.is_ok() || (self.writes_cases && !checked.report.findings.is_empty());
            let again = needs_them.then(|| check(best, true).flatten().ok()).flatten();
            again.filter(|_| !deadline.has_passed()).unwrap_or(checked)
        };
        let (mut results, mut obstacle) = (Vec::new(), None);
        for candidate in candidates.iter().take(MOST_CANDIDATES) {
            match check(candidate, false) {
                Ok(Ok(checked)) if checked.report.is_all_met() => return Ok(with_leads(candidate, checked)),
                Ok(result) => results.push((candidate, result)),
                Err(error) => _ = obstacle.get_or_insert(error),
            }
        }
        // The one that could not be compiled here, or not in time, may be the finished work.
        if deadline.has_passed() {
            return Err(problem::time_up());
        } else if let Some(obstacle) = obstacle {
            return Err(obstacle);
        }
        let has_unchecked_other = results.iter().any(|(_, result)| result.is_err());
        let (best, result) =
            results.into_iter().min_by_key(|(_, result)| Reverse(merit(result))).expect("one is tried");
        Ok(Checked { has_unchecked_other, ..with_leads(best, result?) })
    }

    fn assignment_for(&self, candidate: &Candidate) -> Result<Assignment> {
        let assignment = self.assignment.clone().unwrap_or(candidate.game.into());
        if assignment.rules.is_battle() == (candidate.game == Coursework::Ants) {
            return Err(problem::new(format!(
                "it is not a program for the {} game",
                assignment.rules.game()
            )));
        }
        Ok(assignment)
    }

    fn other_language(&self, hand_in: Option<&Path>, deadline: &Deadline) -> Result<Checked> {
        let sandbox = self.sandbox(hand_in, &command::needs(self.command, self.given, hand_in))?;
        for root in self.given.iter().map(PathBuf::as_path).chain(hand_in) {
            folder::copy(root, sandbox.scratch())?;
        }
        let changed = given::restore(self.given_files(), sandbox.scratch())?;
        let launch = command::launch(self.command, &sandbox);
        // A command that cannot be started is no fault of the student's.
        launch.start(deadline)?;
        let checked = self.drive(launch.clone(), &changed, deadline);
        launch.had_no_obstacle()?;
        // A crash that the sandbox caused may not be the student's fault either.
        match launch.denial() {
            Some(words) if !checked.as_ref().is_ok_and(|checked| checked.report.is_ok()) => {
                Err(problem::new(format!(
                    "we limit what it may read and write, and it stopped with {words:.200}"
                ))
                .advise("if it needs to read another folder, add `--allow DIR`"))
            }
            _ => checked,
        }
    }

    fn drive(&self, launch: Launch, changed: &[String], deadline: &Deadline) -> Result<Checked> {
        let assignment = match &self.assignment {
            Some(assignment) => assignment.clone(),
            None => recognise(&launch, deadline)?.into(),
        };
        let mut report = match &assignment.rules {
            Rulebook::Ants(_) => ants::check(&assignment, launch, None, None, deadline)?,
            Rulebook::Orcs(rules) => grid::check(rules, Harness::command(launch, deadline), true, None)?,
        };
        assignment.marking.apply(&mut report, changed);
        let checked_file = self.command.join(" ".as_ref()).to_string_lossy().into_owned();
        Ok(Checked::new(assignment.rules, checked_file, report))
    }
}

fn judge(
    candidate: &Candidate,
    compiled: Compiled,
    assignment: &Assignment,
    finder: Option<&Finder>,
    deadline: &Deadline,
) -> Result<Report> {
    let mut changed = candidate.changed();
    let mut report = match compiled {
        Compiled::Failed(error) => compile_failure(&assignment.rules, error),
        Compiled::Driver { launch, left_out } => {
            changed.extend(given::restore(&assignment.marking.given, &launch.folder)?);
            let mut report = match &assignment.rules {
                Rulebook::Ants(_) => {
                    ants::check(assignment, launch.clone(), Some(&candidate.stubs), finder, deadline)?
                }
                Rulebook::Orcs(rules) => {
                    let harness = Harness::java(launch.clone(), candidate.text_files(), deadline);
                    grid::check(rules, harness, candidate.may_read_a_file(), finder)?
                }
            };
            launch.had_no_obstacle()?;
            if let Some(CompileError { at, message, .. }) = left_out {
                let reason = format!(
                    "this file does not compile ({message}). Your game does not use it, so we left it out"
                );
                report.not_judged.push(NotJudged::new(at.unwrap_or("Another file".into()), reason));
            }
            report
        }
    };
    report.excuse_the_machine();
    assignment.marking.apply(&mut report, &changed);
    places::quote_stacks(&mut report, candidate);
    for file in &candidate.files {
        let real_name = file.path.file_name().unwrap_or_default().to_string_lossy();
        report.rename_file(&format!("{}.java", file.proper_name()), &real_name);
    }
    Ok(report)
}

/// More is better. Work that does not compile says more than a skeleton that cannot be checked.
fn merit(result: &Result<Checked>) -> Option<(usize, Reverse<usize>)> {
    let report = &result.as_ref().ok()?.report;
    Some((report.met(), Reverse(report.count(Status::Fail))))
}

fn inside(hand_in: &Path, path: &Path) -> String {
    let inside = path.strip_prefix(hand_in).ok().filter(|inside| inside.file_name().is_some());
    inside.or(path.file_name().map(Path::new)).unwrap_or(path).display().to_string()
}

fn recognise(launch: &Launch, deadline: &Deadline) -> Result<Coursework> {
    let shows_grid = |game: &Coursework| {
        grid::is_shown(Assignment::from(*game).rules.orcs(), Harness::command(launch.clone(), deadline))
    };
    let Err(first) = ants::greet(launch.clone(), deadline) else { return Ok(Coursework::Ants) };
    [Coursework::Orcs, Coursework::Elves].into_iter().find(shows_grid).ok_or_else(|| {
        // It may have crashed only because the grid's file was missing. That is there by now.
        let crashes = |breakdown: &Breakdown| breakdown.kind == BreakdownKind::Crash;
        let again = if crashes(&first) { ants::greet(launch.clone(), deadline).err() } else { None };
        let cause = match again.filter(crashes) {
            Some(crash) => format!("when it starts, it {crash}"),
            None => "we cannot tell which game it plays. It does not answer `new` with a line of JSON, and \
                it does not print the grid in `data.txt`"
                .into(),
        };
        problem::new(cause).advise(expected::ADVICE)
    })
}

fn compile_failure(
    rules: &Rulebook,
    CompileError { at, message, excerpt, lacks_a_class }: CompileError,
) -> Report {
    let mut report = Report::new(feature_names(rules));
    let hint = lacks_a_class.then(|| {
        "If your course gave you the missing class, add `--with` and the folder that has it.".to_owned()
    });
    report.findings.push(Finding {
        text: "The program does not compile.".into(),
        about: vec!["compiling".into()],
        is_compile_error: true,
        excerpt,
        got: at.iter().chain([&message]).cloned().collect::<Vec<_>>().join(": "),
        why: hint.into_iter().collect(),
        at,
        ..Finding::default()
    });
    report.give_up("Every rule", "the program does not compile");
    report
}
