//! Where a player of puzzles stands: the bests, and the puzzle under way.

use std::sync::Arc;

use super::scores::{PuzzleId, Scores};
use crate::game::timeline::State;
use crate::language::Level;
use crate::teach::puzzles::generator::{self, Puzzle};

#[derive(Clone, Default)]
pub struct Puzzles {
    pub scores: Scores,
    /// The latest, since making one takes a moment.
    dealt: Option<Dealt>,
    pub is_in_play: bool,
}

#[derive(Clone)]
pub struct Dealt {
    pub id: PuzzleId,
    pub puzzle: Arc<Puzzle>,
    pub nudges_given: usize,
}

impl Puzzles {
    pub fn in_play(&self) -> Option<&Dealt> {
        self.dealt.as_ref().filter(|_| self.is_in_play)
    }

    pub fn deal(&mut self, id: PuzzleId) -> &mut Dealt {
        self.dealt.take_if(|dealt| dealt.id != id);
        self.dealt.get_or_insert_with(|| Dealt {
            id,
            puzzle: generator::generate(id.level, id.number).into(),
            nudges_given: 0,
        })
    }

    /// What to type next, where a puzzle knows better than the game.
    pub fn tip(&self, state: &State) -> Option<&'static str> {
        let (dealt, game) = (self.in_play()?, state.ants().ok()?);
        match game.score() {
            Some(score) if score >= dealt.puzzle.par && dealt.id.level == Level::Hard => {
                Some("`next` deals another, and `puzzle list` shows your bests.")
            }
            Some(score) if score >= dealt.puzzle.par => Some(match dealt.id.level {
                Level::Easy => "`next` deals another; `puzzle medium` is harder.",
                _ => "`next` deals another; `puzzle hard` is harder.",
            }),
            _ if state.is_over() => {
                Some("`retry` starts it again; `hint` and `review` nudge; `next` deals another.")
            }
            _ if state.can_step() => None,
            _ => Some("`recruit`, then `done`. `show campaign` has the hordes; `hint` nudges."),
        }
    }
}
