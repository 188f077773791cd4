//! The puzzle under way.
//!
//! A game is a puzzle if its first command names one and it has that one's campaign. So saves and
//! journals need nothing new, and a game whose hordes have been changed earns no best.

use std::sync::{Arc, Mutex, PoisonError};

use super::generator::{self, Puzzle};
use super::scores::PuzzleId;
use crate::game::timeline::{State, Timeline};
use crate::language::Level;

#[derive(Clone)]
pub struct PuzzleTry {
    pub id: PuzzleId,
    pub puzzle: Arc<Puzzle>,
    pub hints_given: usize,
}

impl PuzzleTry {
    pub fn new(id: PuzzleId) -> Self {
        /// Making a puzzle takes a moment, and each move asks for the same one.
        static LATEST: Mutex<Option<(PuzzleId, Arc<Puzzle>)>> = Mutex::new(None);
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest().clone().filter(|&(latest, _)| latest == id);
        let (_, puzzle) = known.unwrap_or_else(|| (id, generator::generate(id.level, id.number).into()));
        *latest() = Some((id, puzzle.clone()));
        Self { id, puzzle, hints_given: 0 }
    }

    /// The puzzle that the current game is, if it is one. It goes on from the `earlier` try at the same one.
    pub fn of(timeline: &Timeline, earlier: Option<&Self>) -> Option<Self> {
        let (id, _) = PuzzleId::read(&timeline.game().next()?.command)?;
        let found = earlier.filter(|earlier| earlier.id == id).cloned().unwrap_or_else(|| Self::new(id));
        (found.puzzle.campaign == **timeline.state().ants().ok()?.campaign()).then_some(found)
    }

    /// What to type next, where a puzzle knows better than the game.
    pub fn tip(&self, state: &State) -> Option<&'static str> {
        if state.ants().ok()?.score() >= Some(self.puzzle.par) {
            Some(match self.id.level {
                Level::Easy => "`next` gives you another puzzle. `puzzle medium` is harder.",
                Level::Medium => "`next` gives you another puzzle. `puzzle hard` is harder.",
                Level::Hard => "`next` gives you another puzzle. `puzzle list` shows your scores.",
            })
        } else if state.is_over() {
            Some("`retry` starts again. `hint` and `review` help. `next` skips this puzzle.")
        } else if state.can_step() {
            None
        } else {
            Some("Type `recruit` and an ant's name, then `done`. `hint` helps.")
        }
    }
}
