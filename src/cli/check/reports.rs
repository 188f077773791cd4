//! The folder of `--reports`. It remembers what was checked and written, so that a second run does only
//! what is new, and replaces nothing that a teacher has edited.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::check::class::gradebook::{Filling, Gradebook, Mark};
use crate::check::class::hand_marks::HandMarks;
use crate::check::class::submission::Submission;
use crate::check::report::class;
use crate::check::report::summary::Summary;
use crate::cli::result_file::{ResultFile, finder};
use crate::cli::sheet::Sheet;
use crate::host::RealDisk;
use crate::host::files::{Destination, Fingerprint};
use crate::render::format;
use crate::text::error::Result;
use crate::text::unwritable;

const RECORDS: &str = ".skirmish";
pub const TABLE: &str = "class.csv";
pub const GRADEBOOK: &str = "gradebook.csv";

pub struct Reports {
    pub folder: PathBuf,
    force: bool,
}

/// What we know of one file in the folder.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The hand-in that it is about.
    program: String,
    /// The fingerprint of the text that we wrote.
    written: String,
    /// The fingerprint of all that the check depended on, if its result would be the same again.
    inputs: Option<String>,
    summary: Option<Summary>,
    gradebook: Option<GradebookRecord>,
}

#[derive(Default, Serialize, Deserialize)]
struct GradebookRecord {
    column: String,
    /// The fingerprint of the cells that are not marks.
    other_cells: String,
    hand_marks: HandMarks,
}

impl Reports {
    pub fn open(folder: &Path, force: bool) -> Result<Self> {
        let reports = Self { folder: folder.to_owned(), force };
        fs::create_dir_all(folder.join(RECORDS)).map_err(|error| unwritable(folder, &error))?;
        reports.table().map(|_| reports)
    }

    /// A file for each hand-in, which no other has had. Some systems do not tell small letters from capitals.
    pub fn file_names(&self, submissions: &[Submission]) -> Vec<String> {
        let mut taken = HashSet::new();
        let name_for = |submission: &Submission| {
            let stem =
                submission.name.replace(|mark: char| mark.is_control() || r#"/\:*?"<>|"#.contains(mark), "_");
            let stem = &stem[..stem.floor_char_boundary(200)];
            let mut names = (1..)
                .map(|copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem} ({copy}).txt") });
            let is_free = |name: &String| {
                self.record(name).is_none_or(|record| record.program == submission.program)
                    && taken.insert(name.to_lowercase())
            };
            names.find(is_free).expect("there is no last number")
        };
        submissions.iter().map(name_for).collect()
    }

    /// The result of an earlier run with the same inputs, if its report is still there.
    pub fn recall(&self, name: &str, inputs: &str) -> Option<Summary> {
        let record = self.record(name).filter(|_| self.folder.join(name).is_file())?;
        record.summary.filter(|_| record.inputs.as_deref() == Some(inputs))
    }

    pub fn write_report(
        &self,
        name: &str,
        text: String,
        summary: &Summary,
        inputs: Option<String>,
    ) -> Result<()> {
        let (program, written) = (summary.program.clone(), self.write(name, text, self.is_as_written(name))?);
        self.remember(
            name,
            &Record { program, written, inputs, summary: Some(summary.clone()), gradebook: None },
        )
    }

    /// Marks that the teacher has given since the last run stay, whether in the export or in our file.
    pub fn write_gradebook(&self, gradebook: &mut Gradebook, marks: &[Mark]) -> Result<Filling> {
        let column = gradebook.title().to_owned();
        let last = self.record(GRADEBOOK).and_then(|record| record.gradebook);
        let mut last = last.filter(|last| last.column == column).unwrap_or_default();
        let other_cells = |gradebook: &Gradebook| Fingerprint::of(&gradebook.other_cells()).to_string();

        let mut may_replace = self.is_as_written(GRADEBOOK);
        last.hand_marks.note_export(gradebook.marks());
        let bytes = fs::read(self.folder.join(GRADEBOOK)).unwrap_or_default();
        if let Ok(edited) = Gradebook::read(GRADEBOOK, &bytes, &column) {
            last.hand_marks.note_edits(edited.marks());
            may_replace |= other_cells(&edited) == last.other_cells;
        }
        let filling = gradebook.fill(marks, &mut last.hand_marks);
        let written = self.write(GRADEBOOK, gradebook.text(), may_replace)?;
        let gradebook = Some(GradebookRecord { column, other_cells: other_cells(gradebook), ..last });
        self.remember(GRADEBOOK, &Record { written, gradebook, ..Record::default() }).map(|()| filling)
    }

    pub fn write_table(&self, summaries: &[Summary]) -> Result<()> {
        // What a teacher has edited stays theirs, also after rows are added to it.
        let is_ours = self.is_as_written(TABLE) || !self.folder.join(TABLE).exists();
        self.table()?.write(&class::in_full(summaries))?;
        let written = self.fingerprint(TABLE).filter(|_| is_ours).unwrap_or_default();
        self.remember(TABLE, &Record { written, ..Record::default() })
    }

    fn table(&self) -> Result<Sheet> {
        Sheet::open(&self.path_of(TABLE), &class::COLUMNS, self.force || self.is_as_written(TABLE))
    }

    /// Gives the text's fingerprint. If the text is the same as last time, the file stays, even if it was edited.
    fn write(&self, name: &str, text: String, may_replace: bool) -> Result<String> {
        let written = Fingerprint::of(&text).to_string();
        let destination = Destination::new(&finder(), &self.path_of(name))?;
        let is_unchanged =
            destination.exists() && self.record(name).is_some_and(|record| record.written == written);
        if self.force || !is_unchanged {
            let file = ResultFile::new(destination, self.force || may_replace);
            file.write(text)
                .map_err(|error| error.advise("move that file away, or add `--force` to replace it"))?;
        }
        Ok(written)
    }

    fn path_of(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into_owned()
    }

    fn is_as_written(&self, name: &str) -> bool {
        self.record(name).is_some_and(|record| self.fingerprint(name) == Some(record.written))
    }

    fn fingerprint(&self, name: &str) -> Option<String> {
        Some(fs::File::open(self.folder.join(name)).and_then(Fingerprint::read).ok()?.to_string())
    }

    fn record(&self, name: &str) -> Option<Record> {
        serde_json::from_slice(&fs::read(self.place_of_record(name)).ok()?).ok()
    }

    fn remember(&self, name: &str, record: &Record) -> Result<()> {
        let place = self.place_of_record(name);
        RealDisk::shared().write(&place, &format::json(record)).map_err(|error| unwritable(&place, &error))
    }

    fn place_of_record(&self, name: &str) -> PathBuf {
        self.folder.join(RECORDS).join(format!("{name}.json"))
    }
}
