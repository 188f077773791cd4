//! The journal from which a reload brings the game back. A browser has little room, so it forgets old games.

use serde::Serialize;

use crate::game::timeline::{Bookmark, CatchUp, Follower, Timeline, save};

/// Earlier games are kept, for `undo`, while the whole has no more events than this.
const EVENTS: usize = 3_000;

pub struct Journal {
    /// Only a change is worth keeping.
    recorded: Bookmark,
    follower: Follower,
    /// The command that starts the latest game written, and the number of events forgotten.
    written: Option<(usize, usize)>,
}

#[derive(Serialize)]
pub struct Addition {
    /// Whether it takes the place of the earlier ones.
    afresh: bool,
    text: String,
}

impl Journal {
    pub fn new(timeline: &Timeline) -> Self {
        Self { recorded: timeline.bookmark(), follower: Follower::default(), written: None }
    }

    pub fn record(&mut self, timeline: &Timeline) -> Option<Addition> {
        if std::mem::replace(&mut self.recorded, timeline.bookmark()) == timeline.bookmark() {
            return None;
        }
        let (CatchUp { had, keep, first_new }, game) =
            (self.follower.catch_up(timeline)?, timeline.game_start());
        let catch_up = match self.written {
            Some((written, forgotten)) if written == game && first_new > game => {
                CatchUp { had: had - forgotten, keep: keep - forgotten, first_new }
            }
            _ => {
                let (first_new, forgotten) = oldest_to_keep(timeline);
                self.written = Some((game, forgotten));
                CatchUp { had: 0, keep: 0, first_new }
            }
        };
        let mut text = Vec::new();
        save::journal(&mut text, timeline, &catch_up).ok()?;
        Some(Addition { afresh: catch_up.had == 0, text: String::from_utf8(text).ok()? })
    }
}

/// The command that starts the oldest game to keep, and the number of events before it.
fn oldest_to_keep(timeline: &Timeline) -> (usize, usize) {
    let mut before = 0;
    for (index, recorded) in timeline.commands_from(0).enumerate() {
        let fits = timeline.now() - before <= EVENTS || index == timeline.game_start();
        if fits && recorded.events[0].starts_game() {
            return (index, before);
        }
        before += recorded.events.len();
    }
    unreachable!("the current game has a start")
}
