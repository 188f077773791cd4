//! Counts the work of a search, and now and then asks the caller whether to go on.

/// A millisecond's work or less.
const REPORT_EVERY: usize = 128 << 10;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchProgress {
    /// The positions reached so far, in the game or in the relaxed one.
    pub positions: u64,
    /// The best final score found so far.
    pub score: Option<u32>,
}

pub(super) struct WorkCounter<'a> {
    pub progress: SearchProgress,
    proceed: &'a mut dyn FnMut(SearchProgress) -> bool,
    /// Most of the time goes on copying positions, so the unit is a byte of one.
    work: u64,
    next_report: u64,
    stopped: bool,
}

impl<'a> WorkCounter<'a> {
    pub fn new(proceed: &'a mut dyn FnMut(SearchProgress) -> bool) -> Self {
        Self { progress: SearchProgress::default(), proceed, work: 0, next_report: 0, stopped: false }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether the caller has said no. It is not asked again.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn count_position(&mut self, work: usize) {
        self.progress.positions += 1;
        self.count(work);
    }

    pub fn count(&mut self, work: usize) {
        self.work += work as u64;
        if self.work >= self.next_report && !self.stopped {
            self.next_report = self.work + REPORT_EVERY as u64;
            self.stopped = !(self.proceed)(self.progress);
        }
    }
}
