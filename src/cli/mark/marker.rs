//! Judges hand-ins. Nothing in one can write a file, read the teacher's, or take long.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::hand_in;
use crate::check::run::folder;
use crate::game::ants::review::Review;
use crate::game::ants::solver::{self, Solution};
use crate::game::ants::{Campaign, Game, Phase};
use crate::game::timeline::{Event, State, Timeline};
use crate::host::files::Found;
use crate::host::{RealDisk, Rehearsal, System};
use crate::text::error::{Error, ErrorCode, Result};

/// A save is checked by playing it, which no clock can stop.
const LARGEST: u64 = 16 << 20;

pub struct Marker {
    /// It has seen the files that the set game needs, and lends those alone to the hand-ins.
    host: Arc<Rehearsal>,
    set: Arc<Campaign>,
    pub best: Solution,
    /// For playing one hand-in, and again for finding its slip.
    time: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Lost,
    Unfinished,
    OtherGame,
    Unreadable,
}

#[derive(Serialize)]
pub struct MarkedGame {
    pub file: String,
    pub verdict: GameResult,
    pub score: Option<u32>,
    pub best: Option<u32>,
    pub exact: bool,
    pub slip: Option<FirstSlip>,
    /// Why it is of another game, or unreadable.
    pub reason: Option<String>,
}

/// The first decision after which the best score was out of reach.
#[derive(Serialize)]
pub struct FirstSlip {
    pub round: usize,
    /// Which recruit of the round, from 1; and its kind, unless the slip was to say `done`.
    pub recruit: usize,
    pub ant: Option<String>,
}

impl Marker {
    pub fn new(game: &str, time: Duration) -> Result<Self> {
        let host = Arc::new(Rehearsal::over(Arc::new(System::default())));
        let set = hand_in::campaign_set_by(host.clone(), game)?;
        let best = solve_until(&Game::new(set.clone()), Instant::now() + time);
        Ok(Self { host, set, best, time })
    }

    pub fn mark(&self, path: &Path) -> MarkedGame {
        let (verdict, reason, timeline) = self.judge(path);
        let game = timeline.as_ref().and_then(|timeline| timeline.state().ants().ok());
        MarkedGame {
            file: path.to_string_lossy().into_owned(),
            verdict,
            score: game.and_then(Game::score),
            best: self.best.score,
            exact: self.best.exact,
            slip: timeline.as_ref().and_then(|timeline| self.first_slip(timeline)),
            reason,
        }
    }

    /// With the timeline, if it is of the set game.
    fn judge(&self, path: &Path) -> (GameResult, Option<String>, Option<Timeline>) {
        let unreadable = |error: Error| {
            let line = error.place().map_or(String::new(), |place| format!("line {}: ", place.line()));
            (GameResult::Unreadable, Some(line + error.message()), None)
        };
        if is_program(path) {
            let message = "it looks like a program. Use `skirmish check` for programs";
            return unreadable(Error::new(ErrorCode::Unreadable, message));
        }
        if path.is_dir() {
            let message =
                format!("it is a folder. To mark the files in it, write `{}`", path.join("*").display());
            return unreadable(Error::new(ErrorCode::Unreadable, message));
        }
        if path.metadata().is_ok_and(|file| file.len() > LARGEST) {
            return unreadable(Error::new(
                ErrorCode::Limit,
                format!("it is too large. The limit is {} MiB", LARGEST >> 20),
            ));
        }
        let (host, file) =
            (Arc::new(self.host.for_hand_in(self.time)), Found::at(RealDisk::shared(), path.into()));
        let (timeline, outcome) = hand_in::play_hand_in(host, &self.set, &file);
        let phase = timeline.state().ants().map(Game::phase);
        match (self.difference(timeline.state()), outcome, phase) {
            (_, Err(error), _) => unreadable(error),
            (Some(difference), ..) => (GameResult::OtherGame, Some(difference), None),
            (None, Ok(()), Ok(Phase::Won)) => (GameResult::Won, None, Some(timeline)),
            (None, Ok(()), Ok(Phase::Lost)) => (GameResult::Lost, None, Some(timeline)),
            (None, Ok(()), _) => (GameResult::Unfinished, None, Some(timeline)),
        }
    }

    /// A game's campaign holds each horde as it was fought, so no swap can be hidden by swapping back.
    fn difference(&self, state: &State) -> Option<String> {
        let Ok(game) = state.ants() else { return Some("it is a battle, not an ants game".to_owned()) };
        let (theirs, set) = (game.campaign(), &self.set);
        let other_horde = (1..).zip(std::iter::zip(&theirs.hordes, &set.hordes));
        let mut other_horde =
            other_horde.filter(|(_, (one, other))| !one.zombies(&set.rules).eq(other.zombies(&set.rules)));
        if theirs.rules != set.rules {
            Some("it uses different rules".to_owned())
        } else if theirs.food != set.food {
            Some(format!("it starts with {} food, not {}", theirs.food, set.food))
        } else if theirs.hordes.len() != set.hordes.len() {
            Some(format!("the number of rounds is {}, not {}", theirs.hordes.len(), set.hordes.len()))
        } else {
            other_horde.next().map(|(round, _)| format!("round {round} has a different horde"))
        }
    }

    /// `None` also where the searches ran out of time.
    fn first_slip(&self, timeline: &Timeline) -> Option<FirstSlip> {
        let game =
            timeline.state().ants().ok().filter(|game| self.best.exact && game.score() != self.best.score)?;
        let (events, deadline) =
            (timeline.game_events().iter().filter_map(Event::of_ants), Instant::now() + self.time);
        let start = Game::new(game.campaign().clone());
        let review = Review::of(game, events, |position| {
            if *position == start { self.best.clone() } else { solve_until(position, deadline) }
        });
        let (round, decision) =
            (1..).zip(&review.rounds).find(|(_, decision)| !decision.proved || decision.loses_points())?;
        let slip = decision.slip.filter(|_| Instant::now() < deadline)?;
        Some(FirstSlip {
            round,
            recruit: slip.recruit,
            ant: slip.ant.map(|kind| game.rules()[kind].name.clone()),
        })
    }
}

fn is_program(path: &Path) -> bool {
    let is_source = |file: &PathBuf| {
        file.extension()
            .is_some_and(|ending| ["java", "class", "jar", "py", "zip"].iter().any(|own| ending == *own))
    };
    folder::files(path).is_ok_and(|files| files.iter().any(is_source))
}

fn solve_until(game: &Game, deadline: Instant) -> Solution {
    solver::solve(game, &mut |_| Instant::now() < deadline)
}
