//! One append-only journal for each run of the prompt, from which `--resume` brings the game back.
//!
//! No journal is locked, since Windows and network folders each give locks a meaning of their own.
//! One may therefore be removed while its prompt sits idle, and is then written afresh at the next move.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::journal_folder::JournalFolder;
use super::state_folder;
use crate::game::timeline::{Bookmark, Follower, Timeline, reader, save};
use crate::host::RealDisk;
use crate::host::files::Found;
use crate::interpreter::Session;
use crate::text::error::{Error, ErrorCode, Note, Result};

pub struct Journal {
    /// The position last written, or that at which the run began. Only a change is worth keeping.
    recorded: Bookmark,
    path: Option<PathBuf>,
    follower: Follower,
    /// A write has failed, so more would only follow a hole.
    is_broken: bool,
}

impl Journal {
    pub fn new(timeline: &Timeline) -> Self {
        Self { recorded: timeline.bookmark(), path: None, follower: Follower::default(), is_broken: false }
    }

    pub fn record(&mut self, state_folder: &Path, timeline: &Timeline) -> io::Result<()> {
        if self.is_broken || timeline.bookmark() == self.recorded {
            return Ok(());
        }
        self.recorded = timeline.bookmark();
        let folder = JournalFolder::inside(state_folder);
        let path = self.append(&folder, timeline).inspect_err(|_| self.is_broken = true)?;
        folder.put_first(self.path.insert(path))
    }

    /// Handing the bytes to the system is enough to outlive `kill -9`; a sync would slow each command.
    fn append(&mut self, folder: &JournalFolder, timeline: &Timeline) -> io::Result<PathBuf> {
        // Opening a file, unlike asking whether it exists, gets past the cache of a network folder.
        let path = match self.path.take().filter(|path| File::open(path).is_ok()) {
            Some(path) => path,
            None => {
                self.follower = Follower::default();
                folder.add()?
            }
        };
        if let Some(news) = self.follower.catch_up(timeline) {
            let mut file = BufWriter::new(File::options().append(true).open(&path)?);
            save::journal(&mut file, timeline, &news)?;
            file.flush()?;
        }
        Ok(path)
    }
}

fn kept() -> Vec<PathBuf> {
    state_folder::path().map(|folder| JournalFolder::inside(&folder).newest_first()).unwrap_or_default()
}

/// Whether there is a game to resume.
pub fn exists() -> bool {
    !kept().is_empty()
}

/// Restores the newest journal that has a game in it, with a note if anything was passed over.
pub fn resume(session: &mut Session) -> Result<Option<Note>> {
    let mut fault: Option<Error> = None;
    for path in kept() {
        match Found::at(RealDisk::shared(), path).stream().and_then(reader::journal) {
            Ok((timeline, note)) => {
                session.resume(timeline);
                return Ok(fault
                    .map(|fault| Note(fault).advise("we opened your previous game instead"))
                    .or(note));
            }
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    Err(fault.unwrap_or_else(|| {
        Error::new(ErrorCode::NotFound, "there is no game to resume")
            .advise("a game is kept only after you make a move at the prompt")
    }))
}
