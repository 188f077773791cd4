//! A host that touches nothing: what is written stays in memory, and no server starts.

use std::sync::Arc;
use std::time::Duration;

use super::{Host, MemoryDisk, ProgressMeter, Serving};
use crate::host::files::Disk;
use crate::text::error::Result;

pub struct Rehearsal {
    /// Lends its clock, its chance and its Ctrl-C.
    outer: Arc<dyn Host>,
    disk: Arc<MemoryDisk>,
    /// By the outer clock.
    deadline: Option<Duration>,
    allows_long_work: bool,
}

impl Rehearsal {
    /// It sees the outer host's files.
    pub fn over(outer: Arc<dyn Host>) -> Self {
        let disk = Arc::new(MemoryDisk::over(outer.disk()));
        Self { outer, disk, deadline: None, allows_long_work: true }
    }

    /// It sees no files but those that it writes itself.
    pub fn apart(outer: Arc<dyn Host>) -> Self {
        Self { outer, disk: Arc::default(), deadline: None, allows_long_work: true }
    }

    /// For a stranger's commands: they see only the small files that have been read here, get no time
    /// for long work, and are interrupted after this time.
    pub fn for_hand_in(&self, time: Duration) -> Self {
        let disk = Arc::new(self.disk.detached());
        Self { disk, allows_long_work: false, ..Self::apart(self.outer.clone()).with_time_limit(time) }
    }

    /// Its commands are interrupted after this time.
    pub fn with_time_limit(self, time: Duration) -> Self {
        Self { deadline: Some(self.outer.clock() + time), ..self }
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

    fn progress(&self, label: &'static str, length: u64) -> Option<Box<dyn ProgressMeter + '_>> {
        if self.allows_long_work { self.outer.progress(label, length) } else { Some(Box::new(NoTime)) }
    }

    fn serving(&self) -> Result<Serving> {
        Ok(Serving::Pretended)
    }
}

struct NoTime;

impl ProgressMeter for NoTime {
    fn show(&self, _: u64, _: &dyn Fn() -> String) -> bool {
        false
    }
}
