//! Follows a session, and works out what a page must be told. How it is told is for others.

use std::collections::BTreeMap;

use serde::Serialize;

use super::notices::{Notices, Shift};
use super::{Said, frame};
use crate::ants;
use crate::limits;
use crate::render::Literal;
use crate::timeline::{Event, Follower, State, Timeline, steps};

pub struct Relay {
    follower: Follower,
    /// Where in the log the game on show begins, and where each of its frames ends.
    start: usize,
    ends: Vec<usize>,
    /// The first frame that a page still holds, and the state after the last.
    oldest: usize,
    state: State,
    standing: Standing,
}

/// What is sent whole whenever it changes.
#[derive(Default, Serialize)]
struct Standing {
    #[serde(flatten)]
    notices: Notices,
    /// `back 2` makes `step 5` into `step 3`. By the id of its first frame, which spares sending them all again.
    reworded: BTreeMap<usize, String>,
}

pub struct Bulletin {
    /// The frames from this id on give way to `frames`, each an id with its JSON.
    pub from: usize,
    pub frames: Vec<(usize, String)>,
    /// `Notices` of `script/types.d.ts`, as JSON.
    pub notices: String,
}

impl Relay {
    pub fn new() -> Self {
        Self {
            follower: Follower::default(),
            start: 0,
            ends: Vec::new(),
            oldest: 0,
            state: State::blank(),
            standing: Standing::default(),
        }
    }

    pub fn catch_up(&mut self, timeline: &Timeline, said: Option<&Said>) -> Bulletin {
        let had = self.ends.len();
        let changed = self.changed_frames(timeline);
        let has_moved = said.map_or(changed.is_some(), |said| said.has_moved);
        let (from, frames) = changed.unwrap_or((had, Vec::new()));
        let shift = match timeline.game_events().last() {
            _ if !has_moved => Shift::None,
            _ if from == 0 => Shift::NewGame,
            Some(Event::Ants(ants::Event::Recruited { .. })) if from == had => Shift::Recruited,
            _ => Shift::Moved,
        };
        self.standing.notices.outdate(shift);
        if let Some(said) = said {
            self.standing.notices.hear(said, shift, self.ends.len().saturating_sub(1));
        }
        let notices = serde_json::to_string(&self.standing).expect("notices have only plain keys");
        Bulletin { from, frames, notices }
    }

    /// The id of the first frame that has changed, and those from there on; all, if none of those on show will do.
    fn changed_frames(&mut self, timeline: &Timeline) -> Option<(usize, Vec<(usize, String)>)> {
        let news = self.follower.catch_up(timeline)?;
        let start = timeline.now() - timeline.game_events().len();
        let still_true = self.ends.partition_point(|&end| end <= news.keep);
        let goes_on = start == self.start && still_true > self.oldest;
        let (keep, first_new, kept) =
            if goes_on { (news.keep, news.first_new, still_true) } else { (start, timeline.game_entry(), 0) };
        self.standing.reworded.split_off(&kept);
        if keep != news.had {
            self.state = timeline.state_at(keep);
            if goes_on {
                self.reword(timeline, first_new - 1, kept);
            }
        }

        self.start = start;
        self.ends.truncate(kept);
        let new_steps = timeline.commands_from(first_new).flat_map(|recorded| steps(recorded.events));
        self.ends.extend(new_steps.scan(keep, |end, step| {
            *end += step.len();
            Some(*end)
        }));
        self.oldest = self.oldest.min(kept).max(self.ends.len().saturating_sub(limits::FRAMES));
        Some((kept, frame::frames(timeline, first_new, kept, &mut self.state)))
    }

    /// Notes the present words of a command that may have been cut into, whose frames now end before the id `end`.
    fn reword(&mut self, timeline: &Timeline, command: usize, end: usize) {
        if let Some(recorded) = timeline.commands_from(command).next()
            && recorded.events[0].begins_step()
        {
            let first = end - steps(recorded.events).count();
            self.standing.reworded.insert(first, Literal(&recorded.command).to_string());
        }
    }
}
