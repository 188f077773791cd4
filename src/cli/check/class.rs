//! Checks a class in parallel, and writes each student's report as soon as it is known.

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::arguments::Arguments;
use super::cache_key::CacheKey;
use super::checker::{Checker, Ran};
use super::reports::{GRADEBOOK, Reports, TABLE};
use crate::check::class::download::Class;
use crate::check::class::gradebook::{Filling, Gradebook, Mark};
use crate::check::class::submission::Submission;
use crate::check::report::summary::Summary;
use crate::check::report::{class, returned};
use crate::host::counting_bar;
use crate::render::words::count;
use crate::render::{Literal, Page, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::unreadable;

/// Where the results of a class go, besides the screen.
pub struct Outputs {
    reports: Option<Reports>,
    gradebook: Option<Gradebook>,
}

#[derive(Default)]
pub struct ClassResults {
    pub summaries: Vec<Summary>,
    /// Why a hand-in was not checked, or a file not written.
    pub errors: Vec<Error>,
    /// How many results an earlier run gave.
    recalled: usize,
    filling: Filling,
}

impl Outputs {
    pub fn open(arguments: &Arguments) -> Result<Self> {
        let files =
            arguments.gradebook.as_deref().zip(arguments.column.as_deref()).zip(arguments.reports.as_deref());
        let gradebook =
            files.map(|((export, column), folder)| read_gradebook(export, column, folder)).transpose()?;
        let reports =
            arguments.reports.as_deref().map(|folder| Reports::open(folder, arguments.force)).transpose()?;
        Ok(Self { reports, gradebook })
    }

    /// Gives nothing after Ctrl-C, but only once every process and scratch folder is gone.
    pub fn mark(&mut self, checker: &Checker, submissions: &[Submission]) -> Option<ClassResults> {
        let names = self.reports.as_ref().map(|reports| reports.file_names(submissions));
        let inputs =
            self.reports.as_ref().and_then(|_| CacheKey::of_call(checker.arguments, &checker.examiner));
        let bar = counting_bar("Checking", submissions.len());
        bar.tick();
        let mark_one = |(index, submission): (usize, &Submission)| {
            let file = self.reports.as_ref().zip(names.as_ref().map(|names| names[index].as_str()));
            mark_one(checker, submission, file, inputs.as_ref()).inspect(|_| bar.inc(1))
        };
        let each: Option<Vec<ClassResults>> =
            submissions.par_iter().enumerate().with_max_len(1).map(mark_one).collect();
        bar.finish_and_clear();
        let mut marked = ClassResults::default();
        for one in each? {
            marked.summaries.extend(one.summaries);
            marked.errors.extend(one.errors);
            marked.recalled += one.recalled;
        }
        self.write_tables(submissions, &mut marked);
        Some(marked)
    }

    fn write_tables(&mut self, submissions: &[Submission], marked: &mut ClassResults) {
        let Some(reports) = &self.reports else { return };
        marked.errors.extend(reports.write_table(&marked.summaries).err());
        let Some(gradebook) = &mut self.gradebook else { return };
        let mark = |(submission, summary): (&'_ Submission, &Summary)| Mark {
            program: submission.program.clone(),
            student: submission.student.clone(),
            score: summary.mark(),
        };
        let marks = Vec::from_iter(submissions.iter().zip(&marked.summaries).map(mark));
        match reports.write_gradebook(gradebook, &marks) {
            Ok(filling) => marked.filling = filling,
            Err(error) => {
                marked.errors.push(error);
                self.gradebook = None;
            }
        }
    }

    /// What is left for a person to do, and where the files are.
    pub fn write_closing(&self, page: &mut Page, class: &Class, marked: &ClassResults) {
        class::list(
            page,
            "Files that were not checked",
            class.strays.iter().map(|name| (name, "Its name does not say which student it belongs to.")),
        );
        let Some(Reports { folder, .. }) = &self.reports else { return };
        let Filling { filled, left, changed, by_hand, without_hand_in } = &marked.filling;
        if self.gradebook.is_some() {
            class::list(page, "Marks that change", changed.iter().map(|(name, words)| (name, words)));
            class::list(page, "Your own marks stay", by_hand.iter().map(|(name, mark)| (name, mark)));
            class::list(page, "Mark these by hand", left.iter().map(|(name, words)| (name, words)));
        } else {
            let doubts = marked.summaries.iter().filter_map(|one| Some((&one.program, one.doubt.as_ref()?)));
            class::list(page, "Mark these by hand", doubts);
        }
        page.gap();
        if !without_hand_in.is_empty() {
            say!(page, "No hand-in from {}.", Literal(&without_hand_in.join("; ")));
        }
        if marked.recalled > 0 {
            say!(page, "{} had not changed since the last run.", count(marked.recalled, "hand-in"));
        }
        let folder = folder.display().to_string();
        say!(page, "The reports and {TABLE} are in {}.", Literal(&folder));
        if let Some(gradebook) = &self.gradebook {
            let marks = count(*filled, "mark");
            say!(
                page,
                "{GRADEBOOK} has {marks} from this check, in the column {}.",
                Literal(gradebook.title())
            );
            if !gradebook.has_maximum() {
                say!(page, "That column has no maximum, so we wrote the points as they are.");
            }
        }
    }
}

fn read_gradebook(export: &Path, column: &str, folder: &Path) -> Result<Gradebook> {
    let name = export.to_string_lossy();
    let bytes = fs::read(export).map_err(|error| unreadable(&name, &error))?;
    if export.canonicalize().is_ok_and(|real| folder.join(GRADEBOOK).canonicalize().ok() == Some(real)) {
        return Err(Error::new(
            ErrorCode::Unwritable,
            format!("`{name}` would be replaced by the new gradebook"),
        )
        .advise("give the export another name"));
    }
    Gradebook::read(&name, &bytes, column)
}

/// `file` is the student's report, if there is to be one.
fn mark_one(
    checker: &Checker,
    submission: &Submission,
    file: Option<(&Reports, &str)>,
    inputs: Option<&CacheKey>,
) -> Option<ClassResults> {
    let unpacked = checker.unpack(submission)?;
    let inputs =
        inputs.zip(unpacked.as_ref().ok()).and_then(|(inputs, unpacked)| inputs.with(&unpacked.path));
    if let Some(summary) =
        file.zip(inputs.as_ref()).and_then(|((reports, name), inputs)| reports.recall(name, inputs))
    {
        return Some(ClassResults { summaries: vec![summary], recalled: 1, ..ClassResults::default() });
    }
    let Ran { hand_in, is_repeatable } = checker.examine(&submission.program, unpacked.as_ref().map(Some))?;
    let summary = Summary::of(&hand_in, unpacked.as_ref().is_ok_and(|unpacked| unpacked.is_mixed));
    let unwritten = file.and_then(|(reports, name)| {
        let text = returned::text(&submission.name, &hand_in, &checker.own_folders(unpacked.as_ref().ok()));
        reports.write_report(name, text, &summary, inputs.filter(|_| is_repeatable)).err()
    });
    let errors = hand_in.error().into_iter().chain(unwritten).collect();
    Some(ClassResults { summaries: vec![summary], errors, ..ClassResults::default() })
}
