//! The journal from which a reload brings the game back. A browser has little room, so it forgets old games.

use serde::Serialize;

use crate::game::timeline::{Bookmark, CatchUp, Follower, Timeline, save};

pub struct Journal {
    /// Earlier games are kept, for `undo`, while the whole has no more events than this.
    most_events: usize,
    /// Only a change is worth keeping.
    recorded: Bookmark,
    follower: Follower,
    /// The command that starts the latest game.
    game: usize,
    /// The number of events left out, once anything has been written.
    forgotten: Option<usize>,
}

#[derive(Serialize)]
pub struct Addition {
    /// Whether it takes the place of the earlier ones.
    afresh: bool,
    text: String,
    /// Whether the player has gone on to another game, or back to one.
    #[serde(skip)]
    pub is_other_game: bool,
}

impl Journal {
    pub fn new(timeline: &Timeline, most_events: usize) -> Self {
        let mut follower = Follower::default();
        follower.catch_up(timeline);
        Self {
            most_events,
            recorded: timeline.bookmark(),
            follower,
            game: timeline.game_start(),
            forgotten: None,
        }
    }

    pub fn record(&mut self, timeline: &Timeline) -> Option<Addition> {
        if std::mem::replace(&mut self.recorded, timeline.bookmark()) == timeline.bookmark() {
            return None;
        }
        let (CatchUp { had, keep, first_new }, game) =
            (self.follower.catch_up(timeline)?, timeline.game_start());
        let is_other_game = std::mem::replace(&mut self.game, game) != game || first_new <= game;
        let catch_up = match self.forgotten {
            Some(forgotten) if !is_other_game => {
                CatchUp { had: had - forgotten, keep: keep - forgotten, first_new }
            }
            _ => {
                let (first_new, forgotten) = oldest_to_keep(timeline, self.most_events);
                self.forgotten = Some(forgotten);
                CatchUp { had: 0, keep: 0, first_new }
            }
        };
        let mut text = Vec::new();
        save::journal(&mut text, timeline, &catch_up).ok()?;
        Some(Addition { afresh: catch_up.had == 0, text: String::from_utf8(text).ok()?, is_other_game })
    }
}

/// The command that starts the oldest game to keep, and the number of events before it.
fn oldest_to_keep(timeline: &Timeline, most_events: usize) -> (usize, usize) {
    let mut before = 0;
    for (index, recorded) in timeline.commands_from(0).enumerate() {
        let fits = timeline.now() - before <= most_events || index == timeline.game_start();
        if fits && recorded.events[0].starts_game() {
            return (index, before);
        }
        before += recorded.events.len();
    }
    unreachable!("the current game has a start")
}
