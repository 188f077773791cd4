//! What the page stores for a reload: the game, the way back into a lesson or a drill, and the player's progress.

use serde::Serialize;

use super::journal::{Addition, Journal};
use crate::game::timeline::{State, Timeline, reader};
use crate::interpreter::Session;
use crate::interpreter::prompt::ProgressFile;
use crate::interpreter::prompt::dialogue::LastGame;
use crate::language::Verb;
use crate::text::Lines;
use crate::text::error::Note;
use crate::text::tidy::is_blank;

/// A tab's own journal reaches this many events back, so that `undo` still leads to earlier games.
const EVENTS_FOR_UNDO: usize = 3_000;

pub struct Storage {
    tab: Journal,
    /// The current game alone, for the list of games.
    game: Journal,
    /// The seed of the battle that was stored last, if units could still be placed in it.
    open_grid: Option<u64>,
    game_id: u64,
    progress: ProgressFile,
}

/// `News` in `script/types.d.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct News {
    tab: Option<Addition>,
    game: Option<Addition>,
    /// If so, it must not be stored in the place of the last one.
    is_other_game: bool,
    progress: String,
    way_back: Vec<String>,
    title: String,
    /// It is over or has not begun, so it may make room for others.
    is_spare: bool,
}

/// Brings back the game of a stored journal, with a note if any of it is damaged.
pub fn resume(session: &mut Session, journal: &str) -> (LastGame, Option<Note>) {
    if journal.is_empty() {
        return (LastGame::None, None);
    }
    match reader::journal(Lines::new("<your last game>", journal.as_bytes())) {
        Ok((timeline, note)) => {
            session.resume(timeline);
            (LastGame::Resumed, note)
        }
        Err(error) => (LastGame::None, Some(Note(error).advise("a new game has been started instead"))),
    }
}

impl Storage {
    pub fn open(session: &mut Session, progress: &str) -> Self {
        let progress = ProgressFile::recall(session, progress.lines().map(str::to_owned));
        // That may have been in another tab, with files that this one lacks. The list of games leads there.
        session.progress.left_off.clear();
        let own = session.own_timeline();
        Self {
            tab: Journal::new(own, EVENTS_FOR_UNDO),
            game: Journal::new(own, 0),
            open_grid: open_grid(own),
            game_id: own.game_id(),
            progress,
        }
    }

    pub fn news(&mut self, session: &Session) -> News {
        let (own, way_back) = (session.own_timeline(), session.activity.way_back());
        let (game, has_begun) = (self.game.record(own), own.game().len() > 1 || is_placed(own));
        let earlier = std::mem::replace(&mut self.open_grid, open_grid(own));
        let is_same_game = std::mem::replace(&mut self.game_id, own.game_id()) == self.game_id;
        let is_edit = is_same_game || (is_placed(own) && earlier.is_some() && earlier == self.open_grid);
        News {
            tab: self.tab.record(own),
            is_other_game: game.as_ref().is_some_and(|game| game.is_other_game) && !is_edit,
            game,
            progress: self.progress.news(session),
            title: title(session),
            is_spare: way_back.is_empty() && (own.state().is_over() || !has_begun),
            way_back,
        }
    }
}

fn open_grid(timeline: &Timeline) -> Option<u64> {
    timeline.state().battle().ok().filter(|battle| battle.turn() == 0).map(|battle| battle.seed())
}

/// Each `place` starts the battle again, but to the player it is the same one.
fn is_placed(timeline: &Timeline) -> bool {
    let verb = timeline.game().next().and_then(|first| Verb::named(first.command.split(is_blank).next()?));
    verb.is_some_and(|verb| verb.name == "place")
}

/// What the list of games calls it.
fn title(session: &Session) -> String {
    let state = session.state();
    let name = match (session.activity.lesson(), session.activity.puzzle()) {
        (Some(attempt), _) => return format!("Lesson {}: {}", attempt.number(), attempt.lesson().title),
        (_, Some(puzzle)) => format!("Puzzle {} {}", puzzle.id.level.name(), puzzle.id.number),
        _ => state.title().to_owned(),
    };
    let place = match state {
        State::Ants(game) => format!("round {} of {}, {} food", game.round(), game.rounds(), game.food()),
        State::Orcs(battle) => format!("turn {}", battle.turn()),
    };
    format!("{name}: {place}{}", if state.is_over() { ", over" } else { "" })
}
