//! What a program did in one scenario, and where a reading of the rules would have done otherwise.

use std::iter;

use super::kind::Kind;
use super::reach::Reach;
use crate::check::run::breakdown::Breakdown;
use crate::teach::misreading::{Ending, Play, Reading, Request, SeenFighter, Snapshot};
use crate::teach::scenario::Scenario;

pub trait Program {
    fn act(&mut self, request: &Request) -> Result<Snapshot, Breakdown>;

    fn reach(&self) -> Reach {
        Reach::WholeGames
    }
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub requests: Vec<Request>,
    /// One for each request, but for the last if the program broke down in it.
    pub snapshots: Vec<Snapshot>,
    pub breakdown: Option<Breakdown>,
}

impl Trace {
    pub const MOST_FIGHTS: usize = 250;

    pub fn record(program: &mut dyn Program, scenario: &Scenario) -> Self {
        let mut trace = Self::default();
        trace.play(program, scenario);
        trace
    }

    /// Makes just these requests, however the game goes.
    pub fn replay(program: &mut dyn Program, requests: &[Request]) -> Self {
        let mut trace = Self::default();
        for request in requests {
            if trace.breakdown.is_none() {
                trace.act(program, request.clone());
            }
        }
        trace
    }

    /// Follows the program's own game, right or wrong, and gives `None` if that stops early. Like the
    /// course's window, it never asks for a fight when a side is empty.
    fn play(&mut self, program: &mut dyn Program, scenario: &Scenario) -> Option<()> {
        let reach = program.reach();
        self.act(program, Request::Start)?;
        for round in scenario.rounds.iter().take(if reach == Reach::WholeGames { usize::MAX } else { 1 }) {
            for &ant in &round.ants {
                self.act(program, Request::Recruit(ant))?;
            }
            if reach < Reach::Arrival || round.horde.is_empty() || self.snapshots.last()?.colony.is_empty() {
                return None;
            }
            let mut snapshot = self.act(program, Request::Invade(round.horde.clone()))?;
            let mut fights = 0;
            while reach > Reach::Arrival && !snapshot.invasion_over {
                if fights == Self::MOST_FIGHTS || snapshot.colony.is_empty() || snapshot.horde.is_empty() {
                    return None;
                }
                fights += 1;
                snapshot = self.act(program, Request::Fight)?;
            }
        }
        Some(())
    }

    /// Gives the snapshot, if the game can go on from it.
    fn act(&mut self, program: &mut dyn Program, request: Request) -> Option<&Snapshot> {
        self.push(program, request);
        self.snapshots.last().filter(|snapshot| self.breakdown.is_none() && !is_final(snapshot))
    }

    pub fn push(&mut self, program: &mut dyn Program, request: Request) {
        let answer = program.act(&request);
        self.requests.push(request);
        match answer {
            Ok(snapshot) => self.snapshots.push(snapshot),
            Err(breakdown) => self.breakdown = Some(breakdown),
        }
    }

    /// What a reading predicts for each step, from the program's own state before it. It stops where the
    /// two no longer hold the same fighters.
    pub fn predictions(&self, reading: &Reading) -> impl Iterator<Item = Snapshot> {
        let (mut play, mut is_in_step) = (Play::new(reading), true);
        iter::zip(&self.requests, &self.snapshots).map_while(move |(request, seen)| {
            if !is_in_step {
                return None;
            }
            let predicted = play.act(request);
            is_in_step =
                play.adopt(seen) && !is_final(&predicted) && predicted.invasion_over == seen.invasion_over;
            Some(predicted)
        })
    }

    pub fn disagreements(&self, reading: &Reading) -> impl Iterator<Item = Disagreement> {
        let compare = |(step, predicted): (usize, Snapshot)| {
            let parts: Vec<StatePart> = StatePart::differing(&predicted, &self.snapshots[step]).collect();
            (!parts.is_empty()).then_some(Disagreement { step, predicted, parts })
        };
        self.predictions(reading).enumerate().filter_map(compare)
    }

    pub fn up_to(&self, step: usize) -> Self {
        Self {
            requests: self.requests[..=step].to_vec(),
            snapshots: self.snapshots.iter().take(step + 1).cloned().collect(),
            breakdown: self.breakdown.clone().filter(|_| step == self.snapshots.len()),
        }
    }

    /// The game before the last request.
    pub fn before(&self) -> Option<&Snapshot> {
        self.snapshots.get(self.requests.len().checked_sub(2)?)
    }

    pub fn shows(&self, kind: Kind) -> bool {
        self.snapshots.iter().any(|snapshot| kind.is_in(snapshot))
    }

    pub fn scenario(&self) -> Scenario {
        Scenario::of(&self.requests)
    }
}

fn is_final(snapshot: &Snapshot) -> bool {
    snapshot.ending.is_some() || (snapshot.invasion_over && !snapshot.horde.is_empty())
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub step: usize,
    pub predicted: Snapshot,
    pub parts: Vec<StatePart>,
}

impl Disagreement {
    pub fn shares_a_part_with(&self, other: &Self) -> bool {
        self.parts.iter().any(|part| other.parts.contains(part))
    }

    /// The ants that have survived an invasion as they should, but with the wrong life.
    pub fn unhealed(&self, trace: &Trace) -> Vec<Kind> {
        let (ours, seen) = (&self.predicted, &trace.snapshots[self.step]);
        if self.parts != [StatePart::Colony] || !seen.invasion_over || ours.colony.len() != seen.colony.len()
        {
            return Vec::new();
        }
        let wrong = iter::zip(&ours.colony, &seen.colony).filter(|(ours, seen)| !ours.may_be(seen));
        wrong.map(|(_, seen)| Kind::Ant(seen.kind)).collect()
    }
}

fn queues_differ<Kind: PartialEq>(one: &[SeenFighter<Kind>], other: &[SeenFighter<Kind>]) -> bool {
    one.len() != other.len() || iter::zip(one, other).any(|(one, other)| !one.may_be(other))
}

/// A part of a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StatePart {
    Refusal,
    Food,
    Colony,
    Horde,
    Round,
    Invasion,
    Ending,
}

impl StatePart {
    pub const ALL: [Self; 7] =
        [Self::Refusal, Self::Food, Self::Colony, Self::Horde, Self::Round, Self::Invasion, Self::Ending];

    pub fn differing(one: &Snapshot, other: &Snapshot) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|part| part.differs(one, other))
    }

    pub fn differs(self, one: &Snapshot, other: &Snapshot) -> bool {
        // Nobody looks at the queues or the round of a game that is over.
        let is_game_over = one.invasion_over && other.invasion_over && (is_final(one) || is_final(other));
        // The score is compared with the food, so that wrong food is not counted twice.
        let ending = |snapshot: &Snapshot| match snapshot.ending {
            Some(Ending::Won { score }) => {
                Some(Ending::Won { score: score.map(|score| score - snapshot.food) })
            }
            ending => ending,
        };
        match self {
            Self::Refusal => one.refused != other.refused,
            Self::Food => one.food != other.food,
            Self::Colony => !is_game_over && queues_differ(&one.colony, &other.colony),
            Self::Horde => !is_game_over && queues_differ(&one.horde, &other.horde),
            Self::Round => !is_game_over && one.round != other.round,
            Self::Invasion => one.invasion_over != other.invasion_over,
            Self::Ending => ending(one) != ending(other),
        }
    }
}
