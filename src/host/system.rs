//! The operating system as a host: that of the program, and of the library unless it is told otherwise.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime};

use super::{Host, RealDisk};
use crate::host::files::Disk;
#[cfg(feature = "terminal")]
use {
    super::{Interrupt, ProgressMeter, Serving},
    crate::text::error::Result,
};

#[derive(Default)]
pub struct System {
    /// Only the program has the right to its terminal and its signals.
    #[cfg(feature = "terminal")]
    interrupt: Option<Interrupt>,
}

#[cfg(feature = "terminal")]
impl System {
    pub fn with_terminal(interrupt: Interrupt) -> Self {
        Self { interrupt: Some(interrupt) }
    }
}

impl Host for System {
    fn disk(&self) -> Arc<dyn Disk> {
        RealDisk::shared()
    }

    fn clock(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn today(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60)
    }

    /// The standard library keys its hashers from the system, on every platform that it has.
    fn chance(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    #[cfg(feature = "terminal")]
    fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(Interrupt::is_pressed)
    }

    #[cfg(feature = "terminal")]
    fn progress(&self, label: &'static str, length: u64) -> Option<Box<dyn ProgressMeter + '_>> {
        Some(Box::new(self.interrupt.as_ref()?.bar(label, length)))
    }

    #[cfg(feature = "terminal")]
    fn serving(&self) -> Result<Serving> {
        Ok(Serving::Real)
    }
}
