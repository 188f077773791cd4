//! A host that touches nothing: what is written stays in memory, and no server starts.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Gauge, Host, LiveView};
use crate::error::Result;
use crate::files::{Disk, Entry};
use crate::limits;
use crate::timeline::Timeline;

pub struct Rehearsal {
    /// Lends its clock, its chance and its Ctrl-C.
    outer: Arc<dyn Host>,
    disk: Arc<Scratch>,
    is_watched: AtomicBool,
    /// By the outer clock.
    deadline: Option<Duration>,
}

impl Rehearsal {
    /// It sees the outer host's files.
    pub fn over(outer: Arc<dyn Host>) -> Self {
        let disk = Arc::new(Scratch { under: Some(outer.disk()), files: Mutex::default() });
        Self { is_watched: outer.is_watched().into(), outer, disk, deadline: None }
    }

    /// It sees no files but those that it writes itself.
    pub fn apart(outer: Arc<dyn Host>) -> Self {
        Self { outer, disk: Arc::default(), is_watched: false.into(), deadline: None }
    }

    /// For a stranger's commands: they see only the small files that have been read here, get no time
    /// for long work, and are interrupted after this time.
    pub fn for_stranger(&self, time: Duration) -> Self {
        let disk = Arc::new(Scratch { under: None, files: self.disk.files().clone().into() });
        Self { disk, deadline: Some(self.outer.clock() + time), ..Self::apart(self.outer.clone()) }
    }
}

impl Host for Rehearsal {
    fn disk(&self) -> Arc<dyn Disk> {
        self.disk.clone()
    }

    fn clock(&self) -> Duration {
        self.outer.clock()
    }

    fn today(&self) -> u64 {
        self.outer.today()
    }

    fn chance(&self) -> u64 {
        self.outer.chance()
    }

    fn is_interrupted(&self) -> bool {
        self.outer.is_interrupted() || self.deadline.is_some_and(|deadline| self.clock() > deadline)
    }

    fn progress(&self, label: &'static str, length: u64) -> Option<Box<dyn Gauge + '_>> {
        if self.deadline.is_some() { Some(Box::new(NoTime)) } else { self.outer.progress(label, length) }
    }

    fn watch(&self, _: Option<u16>, _: &Timeline) -> Result<LiveView> {
        self.is_watched.store(true, Relaxed);
        Ok(LiveView { url: "about:blank".to_owned(), note: None })
    }

    fn is_watched(&self) -> bool {
        self.is_watched.load(Relaxed)
    }

    fn stop_watching(&self) {
        self.is_watched.store(false, Relaxed);
    }
}

struct NoTime;

impl Gauge for NoTime {
    fn show(&self, _: u64, _: &dyn Fn() -> String) -> bool {
        false
    }
}

type Files = BTreeMap<PathBuf, Arc<[u8]>>;

/// Files in memory: those that have been written, and the small ones read from the disk under them.
#[derive(Default)]
struct Scratch {
    under: Option<Arc<dyn Disk>>,
    files: Mutex<Files>,
}

impl Scratch {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn under(&self) -> io::Result<&dyn Disk> {
        self.under.as_deref().ok_or(io::ErrorKind::NotFound.into())
    }

    fn file(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.files().get(&key(path)).cloned()
    }
}

/// The same for `a` and `./a`.
fn key(path: &Path) -> PathBuf {
    path.components().filter(|&part| part != Component::CurDir).collect()
}

impl Disk for Scratch {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        if let Some(file) = self.file(path) {
            return Ok(Entry::File { bytes: file.len() as u64 });
        }
        let holds_files = self.files().keys().any(|file| file.starts_with(key(path)));
        if holds_files { Ok(Entry::Folder) } else { self.under()?.entry(path) }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        if let Some(file) = self.file(path) {
            return Ok(Box::new(Cursor::new(file)));
        }
        let (mut source, mut head) = (self.under()?.open(path)?, Vec::new());
        if source.by_ref().take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut head)? <= limits::FILE_BYTES {
            self.files().insert(key(path), head.as_slice().into());
        }
        Ok(Box::new(Cursor::new(head).chain(source)))
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        Box::new(self.under.as_ref().map(|under| under.list(folder)).into_iter().flatten())
    }

    fn may_write(&self, path: &Path) -> io::Result<()> {
        self.under.as_ref().map_or(Ok(()), |under| under.may_write(path))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut files = self.files();
        if files.values().map(|file| file.len()).sum::<usize>() + text.len() > limits::SAVE_BYTES {
            return Err(io::ErrorKind::StorageFull.into());
        }
        files.insert(key(path), text.as_bytes().into());
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.under.as_ref().map_or_else(|| key(path), |under| under.real_path(path))
    }

    fn home(&self) -> Option<PathBuf> {
        self.under.as_ref()?.home()
    }
}
