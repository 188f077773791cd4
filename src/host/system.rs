//! The operating system as a host: that of the program, and of the library unless it is told otherwise.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime};

use super::{Host, RealDisk};
use crate::host::files::Disk;
#[cfg(feature = "terminal")]
use {
    super::{Gauge, Interrupt, LiveView},
    crate::text::cause,
    crate::text::error::{ErrorCode, Note, Result},
    crate::viewer::{Situation, Watch, opener},
    std::sync::{Mutex, MutexGuard, PoisonError},
};

#[derive(Default)]
pub struct System {
    /// Only the program has the right to its terminal and its signals.
    #[cfg(feature = "terminal")]
    interrupt: Option<Interrupt>,
    #[cfg(feature = "terminal")]
    watch: Mutex<Option<Watch>>,
}

#[cfg(feature = "terminal")]
impl System {
    pub fn with_terminal(interrupt: Interrupt) -> Self {
        Self { interrupt: Some(interrupt), ..Self::default() }
    }

    fn view(&self) -> MutexGuard<'_, Option<Watch>> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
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
    fn progress(&self, label: &'static str, length: u64) -> Option<Box<dyn Gauge + '_>> {
        Some(Box::new(self.interrupt.as_ref()?.bar(label, length)))
    }

    #[cfg(feature = "terminal")]
    fn watch(&self, port: Option<u16>, situation: &Situation) -> Result<LiveView> {
        let url = match &mut *self.view() {
            Some(watch) if port.is_none_or(|port| watch.serves(port)) => watch.url().to_owned(),
            other => other.insert(Watch::start(port, situation)?).url().to_owned(),
        };
        let note = opener::open(&url).err().map(|error| {
            Note::new(ErrorCode::Watch, format!("no browser was opened: {}", cause(&error)))
                .advise("open the address yourself, in a browser on this machine")
        });
        Ok(LiveView { url, note })
    }

    #[cfg(feature = "terminal")]
    fn is_watched(&self) -> bool {
        self.view().is_some()
    }

    #[cfg(feature = "terminal")]
    fn stop_watching(&self) {
        *self.view() = None;
    }

    #[cfg(feature = "terminal")]
    fn publish(&self, situation: &Situation) {
        if let Some(watch) = &mut *self.view() {
            watch.show(situation);
        }
    }
}
