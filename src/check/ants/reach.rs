//! How far an unfinished program can play, and what we put in the place of the answers that it lacks.

use crate::teach::misreading::{Ending, Request, Snapshot};

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Nothing,
    Recruiting,
    /// The first horde arrives.
    Arrival,
    /// Its fights are played, but the program cannot end an invasion.
    FirstInvasion,
    WholeGames,
}

/// Gives the right answers for parts that are not written, so that they do not count against the rest.
pub struct Filler {
    pub reach: Reach,
    pub fills_round: bool,
    pub fills_ending: bool,
    rounds: i32,
    survived: i32,
}

impl Filler {
    /// It fills nothing in yet.
    pub fn new(rounds: u32) -> Self {
        let (reach, rounds) = (Reach::WholeGames, rounds.cast_signed());
        Self { reach, fills_round: false, fills_ending: false, rounds, survived: 0 }
    }

    pub fn stop(&mut self) {
        *self = Self::new(self.rounds.cast_unsigned());
    }

    pub fn fill(&mut self, request: &Request, snapshot: &mut Snapshot) {
        let is_cut_short = self.reach < Reach::WholeGames;
        if is_cut_short {
            snapshot.invasion_over =
                *request == Request::Fight && (snapshot.colony.is_empty() || snapshot.horde.is_empty());
            // The survivors should have healed by now.
            if snapshot.invasion_over {
                snapshot.colony.iter_mut().for_each(|ant| ant.life = None);
            }
        }
        if *request == Request::Start {
            self.survived = 0;
        }
        self.survived += i32::from(snapshot.invasion_over && snapshot.horde.is_empty());
        if self.fills_round || is_cut_short {
            snapshot.round = 1 + self.survived;
        }
        if self.fills_ending || is_cut_short {
            snapshot.ending = if snapshot.invasion_over && !snapshot.horde.is_empty() {
                Some(Ending::Lost)
            } else {
                (self.survived >= self.rounds).then_some(Ending::Won { score: Some(snapshot.food) })
            };
        }
    }
}
