//! The file of typed lines, which the editor recalls.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rustyline::error::ReadlineError;

use super::editor::Editor;
use crate::render::Literal;
use crate::text::cause;

pub struct HistoryFile(PathBuf);

#[derive(Debug)]
pub enum HistoryError {
    Damaged,
    /// The file may be sound, but the system will not read, write or lock it.
    Unusable(io::Error),
}

impl From<ReadlineError> for HistoryError {
    fn from(error: ReadlineError) -> Self {
        match error {
            ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData => Self::Damaged,
            ReadlineError::Io(error) => Self::Unusable(error),
            error => Self::Unusable(io::Error::other(error)),
        }
    }
}

impl HistoryFile {
    pub fn inside(state_folder: &Path) -> Self {
        Self(state_folder.join("history"))
    }

    /// A damaged file is set aside, not deleted, so that its owner can still mend it.
    pub fn load(&self, editor: &mut Editor) -> Result<(), HistoryError> {
        let loaded = self.read(editor);
        if let Err(HistoryError::Damaged) = loaded {
            let _ = editor.clear_history();
            fs::rename(&self.0, self.0.with_extension("damaged")).map_err(HistoryError::Unusable)?;
        }
        loaded
    }

    fn read(&self, editor: &mut Editor) -> Result<(), HistoryError> {
        if !self.0.exists() {
            return Ok(());
        }
        if !self.0.is_file() {
            return Err(HistoryError::Damaged);
        }
        editor.load_history(&self.0)?;
        if editor.history().iter().all(|line| can_recall(line)) { Ok(()) } else { Err(HistoryError::Damaged) }
    }

    pub fn append(&self, editor: &mut Editor) -> Result<(), HistoryError> {
        editor.append_history(&self.0).map_err(|error| match HistoryError::from(error) {
            HistoryError::Damaged => HistoryError::Unusable(io::Error::other("it is not UTF-8")),
            fault => fault,
        })
    }

    pub fn describe(&self, fault: &HistoryError) -> String {
        let path = self.0.display();
        match fault {
            HistoryError::Damaged => {
                format!("the history in `{path}` is damaged, and has been moved to another file")
            }
            HistoryError::Unusable(error) => {
                format!("the commands that you type cannot be kept in `{path}`: {}", cause(error))
            }
        }
    }
}

/// The editor would send a recalled line to the terminal as it is.
pub fn can_recall(line: &str) -> bool {
    !line.contains(Literal::is_unsafe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_bad_content_is_damage() {
        let fault = |kind: io::ErrorKind| HistoryError::from(ReadlineError::Io(kind.into()));
        assert!(matches!(fault(io::ErrorKind::InvalidData), HistoryError::Damaged));
        // A lock fails in these ways on a network folder.
        for kind in [io::ErrorKind::Unsupported, io::ErrorKind::PermissionDenied, io::ErrorKind::Other] {
            assert!(matches!(fault(kind), HistoryError::Unusable(_)), "{kind}");
        }
    }
}
