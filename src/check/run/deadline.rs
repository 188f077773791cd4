//! The time at which one program's check must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// After Ctrl-C it counts as passed.
#[derive(Clone)]
pub struct Deadline {
    at: Instant,
    interrupted: Arc<AtomicBool>,
}

impl Deadline {
    pub const RAN_OUT: &str = "the time ran out. `--seconds` gives the check more time";

    pub fn after(allowance: Duration, interrupted: Arc<AtomicBool>) -> Self {
        Self { at: Instant::now() + allowance, interrupted }
    }

    pub fn has_passed(&self) -> bool {
        self.interrupted.load(Relaxed) || Instant::now() >= self.at
    }
}
