//! The marks that a teacher has given by hand between two runs. A check never replaces one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::cell::{has_mark, value};

/// Each student's cell in the column of the marks.
pub type Cells = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
pub struct HandMarks(BTreeMap<String, History>);

/// What we know of one student's cell.
#[derive(Default, Serialize, Deserialize)]
struct History {
    /// In the last export.
    exported: String,
    /// In the last gradebook that we wrote.
    written: String,
    /// All that we have ever written there. An import brings these back in the next export.
    ever_written: BTreeSet<String>,
    /// The last mark that a check gave.
    checked: Option<String>,
    by_hand: Option<String>,
}

impl HandMarks {
    /// Takes in the marks that were changed in the course's system.
    pub fn note_export(&mut self, cells: Cells) {
        for (student, cell) in cells {
            let is_known = self.0.contains_key(&student);
            let history = self.0.entry(student).or_default();
            let exported = value(&cell);
            let is_new = exported != history.exported && !history.ever_written.contains(&exported);
            if is_known && is_new && has_mark(&cell) {
                history.by_hand = Some(cell);
            }
            history.exported = exported;
        }
    }

    /// Takes in the marks that were typed into the gradebook that we wrote.
    pub fn note_edits(&mut self, cells: Cells) {
        for (student, cell) in cells {
            if let Some(history) = self.0.get_mut(&student).filter(|history| history.written != value(&cell))
            {
                history.by_hand = Some(cell);
            }
        }
    }

    /// Says whether the mark differs from the last check's. A cell is ours again if the teacher has typed
    /// this same mark, or emptied it before the mark changed.
    pub fn note_check(&mut self, student: &str, mark: &str) -> bool {
        let Some(history) = self.0.get_mut(student) else { return true };
        let is_new = history.checked.replace(value(mark)) != history.checked;
        history.by_hand.take_if(|own| value(own) == value(mark) || (is_new && !has_mark(own)));
        is_new
    }

    pub fn note_written(&mut self, cells: Cells) {
        for (student, cell) in cells {
            let history = self.0.entry(student).or_default();
            history.written = value(&cell);
            history.ever_written.insert(value(&cell));
        }
    }

    pub fn last_check(&self, student: &str) -> Option<&str> {
        self.0.get(student)?.checked.as_deref()
    }

    pub fn of(&self, student: &str) -> Option<&str> {
        self.0.get(student)?.by_hand.as_deref()
    }
}
