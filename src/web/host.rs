//! A browser as a host.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::disk::PageDisk;
use super::javascript;
use super::message::Message;
use crate::host::files::Disk;
use crate::host::{Host, ProgressMeter, Serving};
use crate::text::error::{Error, ErrorCode, Result};

/// Milliseconds between two reports of progress.
const REPORT_EVERY: u64 = 100;

pub struct Browser(pub Arc<PageDisk>);

impl Host for Browser {
    fn disk(&self) -> Arc<dyn Disk> {
        self.0.clone()
    }

    fn clock(&self) -> Duration {
        Duration::from_secs_f64(javascript::milliseconds() / 1000.0)
    }

    fn today(&self) -> u64 {
        javascript::milliseconds_since_1970() as u64 / (24 * 60 * 60 * 1000)
    }

    fn chance(&self) -> u64 {
        let half = || (javascript::random() * 2f64.powi(32)) as u64;
        half() << 32 | half()
    }

    fn is_interrupted(&self) -> bool {
        javascript::is_stopped()
    }

    fn progress(&self, label: &'static str, length: u64) -> Option<Box<dyn ProgressMeter + '_>> {
        Some(Box::new(WorkBar { label, length, due: 0.into() }))
    }

    fn serving(&self) -> Result<Serving> {
        Err(Error::new(ErrorCode::Watch, "`watch` does not work on this page")
            .advise("this page already shows the picture. `transcript game.html` downloads a replay"))
    }
}

struct WorkBar {
    label: &'static str,
    length: u64,
    due: AtomicU64,
}

impl ProgressMeter for WorkBar {
    fn show(&self, done: u64, message: &dyn Fn() -> String) -> bool {
        let now = javascript::milliseconds() as u64;
        if now >= self.due.load(Relaxed) {
            self.due.store(now + REPORT_EVERY, Relaxed);
            let (share, detail) = (done as f64 / self.length.max(1) as f64, &message());
            Message::Working { label: self.label, share, detail }.post();
        }
        true
    }
}
