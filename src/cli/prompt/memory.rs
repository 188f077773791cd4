//! What the prompt keeps between runs: typed lines, the game, and the player's progress.
//!
//! None of it is worth stopping the game for, so a failure is warned of once and play goes on.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::editor::Editor;
use super::history::{self, HistoryError, HistoryFile};
use super::journal::Journal;
use super::state_folder;
use crate::host::RealDisk;
use crate::host::files::Found;
use crate::interpreter::Session;
use crate::interpreter::prompt::ProgressFile;
use crate::text::cause;
use crate::text::error::{ErrorCode, Note};

const PROGRESS: &str = "progress";

pub struct Memory {
    /// `None` if it cannot be made.
    folder: Option<PathBuf>,
    /// `None` once it has proved unusable.
    history: Option<HistoryFile>,
    journal: Journal,
    progress: ProgressFile,
    warnings: Vec<Note>,
    has_failed_to_write: bool,
}

impl Memory {
    pub fn open(session: &mut Session, editor: &mut Editor, journal: Journal) -> Self {
        let mut memory = Self {
            folder: None,
            history: None,
            journal,
            progress: ProgressFile::default(),
            warnings: Vec::new(),
            has_failed_to_write: false,
        };
        match state_folder::create() {
            Ok(folder) => {
                memory.history = Some(HistoryFile::inside(&folder));
                memory.use_history(|file| file.load(editor));
                memory.progress = ProgressFile::recall(session, readable_lines(&folder.join(PROGRESS)));
                memory.folder = Some(folder);
                memory.remember_play(session);
            }
            Err(error) => memory.cannot_write("history, progress", &error),
        }
        memory
    }

    pub fn take_warnings(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.warnings)
    }

    pub fn remember_line(&mut self, editor: &mut Editor, line: &str) {
        if !line.trim().is_empty() && history::can_recall(line) {
            let _ = editor.add_history_entry(line);
            self.use_history(|file| file.append(editor));
        }
    }

    pub fn remember_play(&mut self, session: &Session) {
        let Some(folder) = &self.folder else { return };
        let mut stored = self.journal.record(folder, session.own_timeline());
        let news = self.progress.news(session);
        if !news.is_empty() {
            let file = File::options().create(true).append(true).open(folder.join(PROGRESS));
            stored = stored.and(file.and_then(|mut file| file.write_all(news.as_bytes())));
        }
        if let Err(error) = stored {
            self.cannot_write("progress", &error);
        }
    }

    fn use_history(&mut self, action: impl FnOnce(&HistoryFile) -> Result<(), HistoryError>) {
        let Some(file) = &self.history else { return };
        let Err(fault) = action(file) else { return };
        self.warn(file.describe(&fault));
        if let HistoryError::Unusable(_) = fault {
            self.history = None;
        }
    }

    fn cannot_write(&mut self, lost: &str, error: &io::Error) {
        if std::mem::replace(&mut self.has_failed_to_write, true) {
            return;
        }
        let place =
            state_folder::path().map(|folder| format!(" in `{}`", folder.display())).unwrap_or_default();
        self.warn(format!("{lost} and the game for `--resume` cannot be kept{place}: {}", cause(error)));
    }

    fn warn(&mut self, message: String) {
        let warning = Note::new(ErrorCode::Unwritable, message);
        self.warnings.push(warning.advise("you can keep playing, and `save` still works"));
    }
}

fn readable_lines(path: &Path) -> Vec<String> {
    let Ok(mut lines) = Found::at(RealDisk::shared(), path.into()).lines() else { return Vec::new() };
    std::iter::from_fn(|| lines.advance().ok()?.then(|| lines.text().to_owned())).collect()
}
