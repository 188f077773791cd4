//! The files that a session has written or loaded, and what each held then.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use siphasher::sip::SipHasher13;

use super::Found;

/// Stands for a file's content, which may be too large to keep. Some are stored, so the hash must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    pub bytes: u64,
    hash: u64,
}

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let mut hasher = SipHasher13::new();
        hasher.write(text.as_bytes());
        Self { bytes: text.len() as u64, hash: hasher.finish() }
    }

    pub fn read(mut source: impl Read) -> io::Result<Self> {
        let mut hashing = Hashing(SipHasher13::new());
        let bytes = io::copy(&mut source, &mut hashing)?;
        Ok(Self { bytes, hash: hashing.0.finish() })
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.hash)
    }
}

struct Hashing(SipHasher13);

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Default)]
pub struct KnownFiles(BTreeMap<PathBuf, Fingerprint>);

impl KnownFiles {
    pub fn add(&mut self, real_path: PathBuf, content: Fingerprint) {
        self.0.insert(real_path, content);
    }

    /// Takes in a save that has been loaded. A game does not keep comments, so one with any is left out.
    pub fn add_save(&mut self, found: &Found) {
        let Found::OnDisk { disk, path, .. } = found else { return };
        // A pipe cannot be read a second time.
        if found.bytes().is_some()
            && !has_comments(found)
            && let Ok(content) = disk.open(path).and_then(Fingerprint::read)
        {
            self.add(disk.real_path(path), content);
        }
    }

    pub fn has(&self, real_path: &Path, content: Fingerprint) -> bool {
        self.0.get(real_path) == Some(&content)
    }
}

fn has_comments(found: &Found) -> bool {
    let Ok(mut lines) = found.lines().map(|lines| lines.limit(usize::MAX)) else { return true };
    std::iter::from_fn(|| lines.advance().ok()?.then(|| lines.is_comment())).any(|is_comment| is_comment)
}
