//! A file that a flag of a subcommand names.

use crate::host::RealDisk;
use crate::host::files::{Destination, Finder, KnownFiles, Replacing};
use crate::text::error::Result;

pub fn finder() -> Finder<'static> {
    Finder { disk: RealDisk::shared(), script_folder: None }
}

pub struct ResultFile {
    destination: Destination,
    force: bool,
    known: KnownFiles,
}

impl ResultFile {
    pub fn new(destination: Destination, force: bool) -> Self {
        Self { destination, force, known: KnownFiles::default() }
    }

    /// Reads the file. After this, `write` may replace it, so the caller must keep what it holds.
    pub fn load(&mut self) -> Option<String> {
        self.destination.load(&mut self.known)
    }

    /// Fails if it holds anything, unless `--force` was given.
    pub fn must_be_free(&self) -> Result<()> {
        if self.destination.has_content() && !self.force {
            return Err(self.destination.would_lose().advise(Self::ADVICE));
        }
        Ok(())
    }

    pub fn write(mut self, text: String) -> Result<()> {
        let prepared = self.destination.prepare(text, Replacing::new(self.force, &self.known));
        prepared.map_err(|error| error.advise(Self::ADVICE))?.write(&mut self.known)
    }

    const ADVICE: &str = "choose another name, or add `--force` to replace it";
}
