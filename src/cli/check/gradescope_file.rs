//! The file that `--gradescope` names.

use serde_json::{Map, Value};

use crate::cli::result_file::{ResultFile, finder};
use crate::host::files::Destination;
use crate::text::error::Result;

pub struct GradescopeFile {
    destination: Destination,
    force: bool,
}

impl GradescopeFile {
    /// Refuses now, and not after the check, a file that holds something other than results.
    pub fn open(name: &str, force: bool) -> Result<Self> {
        let results = Self { destination: Destination::new(&finder(), name)?, force };
        if results.file().load().as_deref().and_then(without_time).is_none() {
            results.file().must_be_free()?;
        }
        Ok(results)
    }

    pub fn write(&self, text: String) -> Result<()> {
        let mut loaded = self.file();
        let is_same = loaded.load().as_deref().and_then(without_time) == without_time(&text);
        if is_same { loaded } else { self.file() }.write(text)
    }

    fn file(&self) -> ResultFile {
        ResultFile::new(self.destination.clone(), self.force)
    }
}

/// The results in a file, apart from the one field that differs on every run.
fn without_time(text: &str) -> Option<Map<String, Value>> {
    let mut results: Map<String, Value> = serde_json::from_str(text).ok()?;
    results.remove("execution_time").map(|_| results)
}
