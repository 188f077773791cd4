//! Checks a class in parallel, and writes each student's report as soon as it is known.

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::arguments::Arguments;
use super::inputs::Inputs;
use super::reports::{GRADEBOOK, Reports, TABLE};
use super::runner::{Ran, Runner};
use crate::check::class::download::Class;
use crate::check::class::gradebook::{Filling, Gradebook, Mark};
use crate::check::class::work::Work;
use crate::check::report::summary::Summary;
use crate::check::report::{class, returned};
use crate::host::progress_bar;
use crate::render::words::count;
use crate::render::{Literal, Page, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::unreadable;

/// Where the results of a class go, besides the screen.
pub struct Marking {
    reports: Option<Reports>,
    gradebook: Option<Gradebook>,
}

#[derive(Default)]
pub struct Marked {
    pub summaries: Vec<Summary>,
    /// Why a hand-in was not checked, or a file not written.
    pub errors: Vec<Error>,
    /// How many results an earlier run gave.
    recalled: usize,
    filling: Filling,
}

impl Marking {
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
    pub fn mark(&mut self, runner: &Runner, works: &[Work]) -> Option<Marked> {
        let names = self.reports.as_ref().map(|reports| reports.file_names(works));
        let inputs = self.reports.as_ref().and_then(|_| Inputs::of_call(runner.arguments, &runner.examiner));
        let bar = progress_bar("Checking", works.len() as u64, "{pos}/{len}");
        bar.tick();
        let mark_one = |(index, work): (usize, &Work)| {
            let file = self.reports.as_ref().zip(names.as_ref().map(|names| names[index].as_str()));
            mark_one(runner, work, file, inputs.as_ref()).inspect(|_| bar.inc(1))
        };
        let each: Option<Vec<Marked>> = works.par_iter().enumerate().with_max_len(1).map(mark_one).collect();
        bar.finish_and_clear();
        let mut marked = Marked::default();
        for one in each? {
            marked.summaries.extend(one.summaries);
            marked.errors.extend(one.errors);
            marked.recalled += one.recalled;
        }
        self.write_tables(works, &mut marked);
        Some(marked)
    }

    fn write_tables(&mut self, works: &[Work], marked: &mut Marked) {
        let Some(reports) = &self.reports else { return };
        marked.errors.extend(reports.write_table(&marked.summaries).err());
        let Some(gradebook) = &mut self.gradebook else { return };
        let mark = |(work, summary): (&'_ Work, &Summary)| Mark {
            program: work.program.clone(),
            student: work.student.clone(),
            score: summary.mark(),
        };
        marked.filling = gradebook.fill(&works.iter().zip(&marked.summaries).map(mark).collect::<Vec<_>>());
        if let Err(error) = reports.write_gradebook(gradebook.text()) {
            marked.errors.push(error);
            self.gradebook = None;
        }
    }

    /// What is left for a person to do, and where the files are.
    pub fn write_closing(&self, page: &mut Page, class: &Class, marked: &Marked) {
        class::list(page, "Left out", class.strays.iter().map(|name| (name, "It has no student's name.")));
        let Some(Reports { folder, .. }) = &self.reports else { return };
        let Filling { filled, left, changed, without_hand_in } = &marked.filling;
        if self.gradebook.is_some() {
            class::list(page, "Marks that change", changed.iter().map(|(name, words)| (name, words)));
            class::list(page, "For a person to mark", left.iter().map(|(name, words)| (name, words)));
        } else {
            let doubts = marked.summaries.iter().filter_map(|one| Some((&one.program, one.doubt.as_ref()?)));
            class::list(page, "For a person to mark", doubts);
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
            let marks = count(*filled, "new mark");
            say!(
                page,
                "{GRADEBOOK} has {marks} in the column {}. Every other cell is as it was.",
                Literal(gradebook.title())
            );
            if !gradebook.has_maximum() {
                say!(page, "That column gives no maximum, so the scores are not scaled.");
            }
        }
    }
}

fn read_gradebook(export: &Path, column: &str, folder: &Path) -> Result<Gradebook> {
    let name = export.to_string_lossy();
    let bytes = fs::read(export).map_err(|error| unreadable(&name, &error))?;
    if export.canonicalize().ok() == folder.join(GRADEBOOK).canonicalize().ok() {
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
    runner: &Runner,
    work: &Work,
    file: Option<(&Reports, &str)>,
    inputs: Option<&Inputs>,
) -> Option<Marked> {
    let unpacked = runner.unpack(work)?;
    let inputs =
        inputs.zip(unpacked.as_ref().ok()).and_then(|(inputs, unpacked)| inputs.with(&unpacked.path));
    if let Some(summary) =
        file.zip(inputs.as_ref()).and_then(|((reports, name), inputs)| reports.recall(name, inputs))
    {
        return Some(Marked { summaries: vec![summary], recalled: 1, ..Marked::default() });
    }
    let Ran { hand_in, is_repeatable } = runner.examine(&work.program, unpacked.as_ref().map(Some))?;
    let summary = Summary::of(&hand_in, unpacked.as_ref().is_ok_and(|unpacked| unpacked.is_mixed));
    let unwritten = file.and_then(|(reports, name)| {
        let text = returned::text(&work.name, &hand_in, &runner.own_folders(unpacked.as_ref().ok()));
        reports.write_report(name, text, &summary, inputs.filter(|_| is_repeatable)).err()
    });
    let errors = hand_in.error().into_iter().chain(unwritten).collect();
    Some(Marked { summaries: vec![summary], errors, ..Marked::default() })
}
