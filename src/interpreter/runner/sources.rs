//! The command files that are running, and the limits on `source`.

use std::path::{Path, PathBuf};

use crate::host::files::Found;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

#[derive(Default)]
pub struct Sources {
    /// The outermost first.
    pub open: Vec<PathBuf>,
    /// How deep in `source` we are.
    pub depth: usize,
    /// How many files the outermost `source` has opened.
    opened: usize,
}

impl Sources {
    /// That of the innermost file.
    pub fn folder(&self) -> Option<&Path> {
        self.open.last()?.parent()
    }

    /// Counts one more file, unless that is past a limit.
    pub fn admit(&mut self, found: &Found) -> Result<()> {
        let past_limit = |message: String| Err(Error::new(ErrorCode::Limit, message));
        self.opened = if self.depth == 0 { 1 } else { self.opened + 1 };
        if self.open.iter().any(|open| found.is_at(open)) {
            past_limit(format!("`{}` is already running, and a file cannot run itself", found.name()))
        } else if self.depth == limits::SOURCE_DEPTH {
            past_limit(format!("`source` can go at most {} files deep", limits::SOURCE_DEPTH))
        } else if self.opened > limits::SOURCE_FILES {
            past_limit(format!("one `source` runs at most {} files in all", limits::SOURCE_FILES))
        } else {
            Ok(())
        }
    }
}
