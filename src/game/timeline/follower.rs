//! Keeps a copy of the log, in a journal or a browser, up to date at the cost of what changed.

use super::Timeline;

/// Remembers, for each command that it has passed on, its serial and where it ended.
#[derive(Debug, Default)]
pub struct Follower(Vec<(u64, usize)>);

/// What a copy must do to match the timeline again.
#[derive(Debug, PartialEq, Eq)]
pub struct CatchUp {
    /// How many events the copy holds.
    pub had: usize,
    /// How many of those are still in effect.
    pub keep: usize,
    /// The index of the first command that it must add.
    pub first_new: usize,
}

impl Follower {
    pub fn catch_up(&mut self, timeline: &Timeline) -> Option<CatchUp> {
        let end = |seen: &[(u64, usize)]| seen.last().map_or(0, |&(_, end)| end);
        let now = |index: usize| (timeline.entries[index].serial, timeline.end_of(index).min(timeline.now));
        let (had, commands) = (end(&self.0), timeline.commands());

        self.0.truncate(commands);
        while let Some((serial, end)) = self.0.pop() {
            let current = now(self.0.len());
            // A command that has grown again, by a `redo` of a `back`, is sent afresh.
            if current.0 == serial && current.1 <= end {
                self.0.push(current);
                break;
            }
        }
        let (keep, first_new) = (end(&self.0), self.0.len());
        self.0.extend((first_new..commands).map(now));
        (keep < had || first_new < commands).then_some(CatchUp { had, keep, first_new })
    }
}
