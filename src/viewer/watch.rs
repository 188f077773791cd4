//! The live view, which follows a timeline.

use std::io;

use super::server::Live;
use super::{Said, frame};
use crate::error::{Error, ErrorCode, Result};
use crate::limits;
use crate::text::cause;
use crate::timeline::{Follower, State, Timeline, steps};

/// A running live view.
pub struct Watch {
    live: Live,
    follower: Follower,
    /// Where in the log the game on show begins, and where each of its frames ends.
    start: usize,
    ends: Vec<usize>,
    /// The first frame that the server still holds, and the state after the last.
    oldest: usize,
    state: State,
}

impl Watch {
    pub fn start(port: Option<u16>, timeline: &Timeline) -> Result<Self> {
        let live = Live::start(port.unwrap_or(0)).map_err(|error| {
            let cause = match (error.kind(), port) {
                (io::ErrorKind::AddrInUse, Some(port)) => format!("port {port} is taken"),
                _ => cause(&error),
            };
            Error::new(ErrorCode::Watch, format!("the live view cannot start: {cause}"))
                .advise("`watch` alone picks a free port")
        })?;
        let mut watch = Self {
            live,
            follower: Follower::default(),
            start: 0,
            ends: Vec::new(),
            oldest: 0,
            state: State::blank(),
        };
        watch.show(timeline, None);
        Ok(watch)
    }

    pub fn url(&self) -> &str {
        self.live.url()
    }

    pub fn serves(&self, port: u16) -> bool {
        self.url().contains(&format!(":{port}/"))
    }

    /// Sends the frames that have changed, or all of them if none of those on show will do.
    pub fn show(&mut self, timeline: &Timeline, _said: Option<&Said>) {
        let Some(news) = self.follower.catch_up(timeline) else { return };
        let start = timeline.now() - timeline.game_events().len();
        let still_true = self.ends.partition_point(|&end| end <= news.keep);
        let goes_on = start == self.start && still_true > self.oldest;
        let (keep, first_new, kept) =
            if goes_on { (news.keep, news.first_new, still_true) } else { (start, timeline.game_entry(), 0) };
        if keep != news.had {
            self.state = timeline.state_at(keep);
        }

        self.start = start;
        self.ends.truncate(kept);
        let new_steps = timeline.commands_from(first_new).flat_map(|recorded| steps(recorded.events));
        self.ends.extend(new_steps.scan(keep, |end, step| {
            *end += step.len();
            Some(*end)
        }));
        self.oldest = self.oldest.min(kept).max(self.ends.len().saturating_sub(limits::FRAMES));
        self.live.publish(kept, frame::frames(timeline, first_new, kept, &mut self.state));
    }
}
