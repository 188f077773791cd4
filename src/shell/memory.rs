//! What the prompt keeps between runs: typed lines, the game, and the lessons passed.
//!
//! None of it is worth stopping the game for, so a failure is warned of once and play goes on.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::editor::Editor;
use super::journal::Journal;
use crate::error::{ErrorCode, Note};
use crate::files::{self, Found};
use crate::interpreter::Session;
use crate::render::Literal;

const HISTORY: &str = "history";
/// One line for each lesson passed. It is only added to, so two prompts can share it.
const PROGRESS: &str = "progress";

pub fn folder() -> io::Result<PathBuf> {
    let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(base.state_dir().unwrap_or_else(|| base.data_dir()).join("skirmish"))
}

pub struct Memory {
    /// `None` if it cannot be made.
    folder: Option<PathBuf>,
    journal: Journal,
    stored_lessons: BTreeSet<String>,
    warning: Option<Note>,
    has_warned: bool,
}

impl Memory {
    pub fn open(session: &mut Session, editor: &mut Editor) -> Self {
        let journal = Journal::new(session.own_timeline());
        let mut memory =
            Self { folder: None, journal, stored_lessons: BTreeSet::new(), warning: None, has_warned: false };
        match folder().and_then(|folder| fs::create_dir_all(&folder).map(|()| folder)) {
            Ok(folder) => {
                memory.load_history(editor, &folder.join(HISTORY));
                memory.stored_lessons = lessons_passed(&folder.join(PROGRESS));
                session.tutor.passed.extend(memory.stored_lessons.iter().cloned());
                memory.folder = Some(folder);
            }
            Err(error) => memory.cannot_write(&error),
        }
        memory
    }

    pub fn take_warning(&mut self) -> Option<Note> {
        self.warning.take()
    }

    pub fn remember_line(&mut self, editor: &mut Editor, line: &str) {
        // The editor would send a recalled line to the terminal as it is.
        if line.trim().is_empty() || line.contains(Literal::is_unsafe) {
            return;
        }
        let _ = editor.add_history_entry(line);
        if let Some(Err(error)) =
            self.folder.as_ref().map(|folder| editor.append_history(&folder.join(HISTORY)))
        {
            self.cannot_write(&io::Error::other(error));
        }
    }

    pub fn remember_play(&mut self, session: &Session) {
        let Some(folder) = &self.folder else { return };
        let mut stored = self.journal.record(folder, session.own_timeline());
        if session.tutor.passed.len() > self.stored_lessons.len() {
            let lines: String =
                session.tutor.passed.difference(&self.stored_lessons).flat_map(|key| [key, "\n"]).collect();
            let file = File::options().create(true).append(true).open(folder.join(PROGRESS));
            stored = stored.and(file.and_then(|mut file| file.write_all(lines.as_bytes())));
            self.stored_lessons.clone_from(&session.tutor.passed);
        }
        if let Err(error) = stored {
            self.cannot_write(&error);
        }
    }

    /// A damaged file is set aside, not deleted, so that its owner can still mend it.
    fn load_history(&mut self, editor: &mut Editor, path: &Path) {
        let is_sound =
            |editor: &Editor| editor.history().iter().all(|line| !line.contains(Literal::is_unsafe));
        if path.exists() && !(path.is_file() && editor.load_history(path).is_ok() && is_sound(editor)) {
            let _ = editor.clear_history();
            match fs::rename(path, path.with_extension("damaged")) {
                Ok(()) => self
                    .warn(format!("the history in `{}` is damaged, and has been set aside", path.display())),
                Err(error) => self.cannot_write(&error),
            }
        }
    }

    fn cannot_write(&mut self, error: &io::Error) {
        let place = folder().map(|folder| format!(" in `{}`", folder.display())).unwrap_or_default();
        self.warn(format!(
            "history, lessons passed and the game for `--resume` cannot be kept{place}: {}",
            files::cause(error)
        ));
    }

    fn warn(&mut self, message: String) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(
                Note::new(ErrorCode::Unwritable, message).advise("you can play on, and `save` still works"),
            );
        }
    }
}

/// A line that names no lesson is harmless, so whatever can be read is taken.
fn lessons_passed(path: &Path) -> BTreeSet<String> {
    let Ok(mut lines) = Found::Disk(path.into()).short_lines() else { return BTreeSet::new() };
    std::iter::from_fn(|| lines.advance().ok()?.then(|| lines.text().to_owned())).collect()
}
