//! The journals on disk: which of them was changed last, and which are kept.
//!
//! Dates alone cannot say, since clocks are reset and the machines that share a home folder disagree.
//! So the order is written down, and dates rank only the journals that the list does not name.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

const KEPT: usize = 5;

pub struct JournalFolder {
    path: PathBuf,
    /// Names the journals, one to a line, from the one changed last.
    list: PathBuf,
}

/// The least is the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Age {
    /// The list named every journal when it was written, so this one has come since.
    Unlisted(Reverse<SystemTime>),
    Listed(usize),
    DatedInFuture(Reverse<SystemTime>),
}

impl JournalFolder {
    pub fn inside(state_folder: &Path) -> Self {
        Self { path: state_folder.join("journals"), list: state_folder.join("journal-order") }
    }

    /// Makes an empty journal.
    pub fn add(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.path)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let journal = self.path.join(format!("{now}-{}.jsonl", std::process::id()));
        File::create_new(&journal)?;
        Ok(journal)
    }

    /// Notes that this journal was changed last, and removes all but the newest few.
    pub fn put_first(&self, journal: &Path) -> io::Result<()> {
        let written = self.read_list();
        let mut journals = self.ranked_by(&written);
        journals.retain(|other| other != journal);
        journals.insert(0, journal.to_owned());
        let list: String = journals.iter().map(|journal| name(journal) + "\n").collect();
        if list == written {
            return Ok(());
        }
        fs::write(&self.list, list)?;
        for old in journals.iter().skip(KEPT) {
            let _ = fs::remove_file(old);
        }
        Ok(())
    }

    pub fn newest_first(&self) -> Vec<PathBuf> {
        self.ranked_by(&self.read_list())
    }

    fn read_list(&self) -> String {
        fs::read_to_string(&self.list).unwrap_or_default()
    }

    fn ranked_by(&self, list: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut journals: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        journals.retain(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
        // A name begins with the time at which its journal was made, which settles equal dates.
        journals.sort_by_cached_key(|journal| (age(journal, list), Reverse(name(journal))));
        journals
    }
}

fn age(journal: &Path, list: &str) -> Age {
    if let Some(place) = list.lines().position(|listed| listed == name(journal)) {
        return Age::Listed(place);
    }
    let date = fs::metadata(journal).and_then(|metadata| metadata.modified()).unwrap_or(UNIX_EPOCH);
    if date > SystemTime::now() { Age::DatedInFuture(Reverse(date)) } else { Age::Unlisted(Reverse(date)) }
}

fn name(journal: &Path) -> String {
    journal.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
