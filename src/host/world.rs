//! All that a session asks of the world.

use std::sync::Arc;
use std::time::Duration;

use crate::host::files::Disk;
use crate::text::error::{Error, ErrorCode, Result};

/// The defaults are those of a host that nobody is watching.
pub trait Host: Send + Sync {
    fn disk(&self) -> Arc<dyn Disk>;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// The days since 1970 began, in UTC.
    fn today(&self) -> u64;

    /// Bits that nobody could foresee, for a seed.
    fn chance(&self) -> u64;

    /// Whether the commands that are running should stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// Work begins that may take long, and that goes from 0 to `length`.
    fn progress(&self, _label: &'static str, _length: u64) -> Option<Box<dyn ProgressMeter + '_>> {
        None
    }

    /// Whether the live view can start here.
    fn serving(&self) -> Result<Serving> {
        Err(Error::new(ErrorCode::Watch, "there is no live view here")
            .advise("`transcript FILE.html` writes a replay"))
    }
}

pub trait ProgressMeter: Sync {
    /// Tells whether to go on.
    fn show(&self, done: u64, message: &dyn Fn() -> String) -> bool;
}

pub enum Serving {
    #[cfg(feature = "terminal")]
    Real,
    Pretended,
}

/// Long work under way.
pub struct Work<'a> {
    host: &'a dyn Host,
    began: Duration,
    progress: Option<Box<dyn ProgressMeter + 'a>>,
}

impl<'a> Work<'a> {
    pub fn begin(host: &'a dyn Host, label: &'static str, length: u64) -> Self {
        Self { host, began: host.clock(), progress: host.progress(label, length) }
    }

    pub fn elapsed(&self) -> Duration {
        self.host.clock().saturating_sub(self.began)
    }

    pub fn is_interrupted(&self) -> bool {
        self.host.is_interrupted()
    }

    /// Tells whether to go on.
    pub fn report(&self, done: u64, message: impl Fn() -> String) -> bool {
        self.progress.as_ref().is_none_or(|progress| progress.show(done, &message))
            && !self.host.is_interrupted()
    }
}
