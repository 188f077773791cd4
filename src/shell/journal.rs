//! One append-only journal for each run of the prompt, from which `--resume` brings the game back.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::memory;
use crate::error::{Error, ErrorCode, Note, Result};
use crate::files::Found;
use crate::interpreter::Session;
use crate::timeline::{Follower, Timeline, reader, save};

const FOLDER: &str = "journals";
const KEPT: usize = 5;

pub struct Journal {
    /// The position at which the prompt began. Until that changes, nothing is written.
    opening: (u64, usize),
    file: Option<BufWriter<File>>,
    follower: Follower,
    /// A write has failed, so more would only follow a hole.
    is_broken: bool,
}

impl Journal {
    pub fn new(timeline: &Timeline) -> Self {
        Self { opening: timeline.mark(), file: None, follower: Follower::default(), is_broken: false }
    }

    /// Handing the bytes to the system is enough to outlive `kill -9`; a sync would slow each command.
    pub fn record(&mut self, state_folder: &Path, timeline: &Timeline) -> io::Result<()> {
        if self.is_broken || (self.file.is_none() && timeline.mark() == self.opening) {
            return Ok(());
        }
        let Some(news) = self.follower.catch_up(timeline) else { return Ok(()) };
        self.is_broken = true;
        let folder = state_folder.join(FOLDER);
        let is_new = self.file.is_none();
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(BufWriter::new(create(&folder)?)),
        };
        save::journal(file, timeline, &news)?;
        file.flush()?;
        self.is_broken = false;
        if is_new {
            prune(&folder);
        }
        Ok(())
    }
}

/// The lock, which dies with the process, tells other prompts that this journal is in use.
fn create(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let file = File::create_new(folder.join(format!("{now}-{}.jsonl", std::process::id())))?;
    let _ = file.try_lock_shared();
    Ok(file)
}

fn prune(folder: &Path) {
    for old in newest_first(folder).into_iter().skip(KEPT) {
        if File::open(&old).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(old);
        }
    }
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let journals = entries.filter(|entry| entry.path().extension().is_some_and(|ending| ending == "jsonl"));
    let mut dated: Vec<_> =
        journals.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
    dated.sort();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

fn kept() -> Vec<PathBuf> {
    memory::folder().map(|folder| newest_first(&folder.join(FOLDER))).unwrap_or_default()
}

/// Whether there is a game to resume.
pub fn exists() -> bool {
    !kept().is_empty()
}

/// Restores the newest journal that has a game in it, with a note if anything was passed over.
pub fn resume(session: &mut Session) -> Result<Option<Note>> {
    let mut fault: Option<Error> = None;
    for path in kept() {
        match Found::Disk(path).lines().and_then(reader::journal) {
            Ok((timeline, note)) => {
                session.resume(timeline);
                return Ok(fault
                    .map(|fault| fault.advise("the game before that one is restored instead"))
                    .or(note));
            }
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    Err(fault.unwrap_or_else(|| {
        Error::new(ErrorCode::NotFound, "there is no game to resume")
            .advise("play at the prompt is kept from its first move")
    }))
}
