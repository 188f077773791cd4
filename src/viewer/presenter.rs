//! Follows a session, and works out which frames and notices have changed.

use super::broadcast::Revision;
use super::frame::{self, Frames};
use super::notices::{Effect, Notices};
use super::situation::Situation;
use crate::game::ants;
use crate::game::timeline::{Bookmark, Event, Follower, State, Timeline, steps};
use crate::render::{Literal, format};
use crate::text::limits;

pub struct Presenter {
    follower: Follower,
    position: Option<Bookmark>,
    /// Where in the log the game on show begins, and where each of its frames ends.
    start: usize,
    ends: Vec<usize>,
    /// The first frame that a page still holds, and the state after the last.
    oldest: usize,
    state: State,
    notices: Notices,
}

impl Presenter {
    pub fn new() -> Self {
        Self {
            follower: Follower::default(),
            position: None,
            start: 0,
            ends: Vec::new(),
            oldest: 0,
            state: State::blank(),
            notices: Notices::default(),
        }
    }

    pub fn catch_up(&mut self, situation: &Situation) -> Revision {
        let (timeline, had) = (situation.timeline, self.ends.len());
        let (from, frames) = self.changed_frames(timeline).unwrap_or((had, Vec::new()));
        let has_moved = self.position.replace(timeline.bookmark()) != self.position;
        let effect = match timeline.game_events().last() {
            _ if !has_moved => Effect::None,
            Some(Event::Ants(ants::Event::Recruited { .. })) if from == had => Effect::Recruited,
            _ => Effect::Moved,
        };
        self.notices.update(situation, effect, self.ends.len().saturating_sub(1));
        Revision { from, frames, notices: format::json(&self.notices) }
    }

    /// The id of the first frame that has changed, and those from there on; all, if none of those on show will do.
    fn changed_frames(&mut self, timeline: &Timeline) -> Option<(usize, Frames)> {
        let news = self.follower.catch_up(timeline)?;
        let start = timeline.now() - timeline.game_events().len();
        let still_true = self.ends.partition_point(|&end| end <= news.keep);
        let goes_on = start == self.start && still_true > self.oldest;
        let (keep, first_new, kept) =
            if goes_on { (news.keep, news.first_new, still_true) } else { (start, timeline.game_start(), 0) };
        self.notices.reworded.split_off(&kept);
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
            self.notices.reworded.insert(first, Literal(&recorded.command).to_string());
        }
    }
}
