//! What a program did in one scenario, and where a reading of the rules would have done otherwise.

use std::iter;

use crate::check::breakdown::Breakdown;
use crate::misreading::{Ending, Play, Reading, Request, Sight};
use crate::scenario::Scenario;

pub trait Program {
    fn act(&mut self, request: &Request) -> Result<Sight, Breakdown>;
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub requests: Vec<Request>,
    /// One for each request, but for the last if the program broke down in it.
    pub sights: Vec<Sight>,
    pub breakdown: Option<Breakdown>,
}

impl Trace {
    const MOST_FIGHTS: usize = 150;

    pub fn record(program: &mut dyn Program, scenario: &Scenario) -> Self {
        let mut trace = Self::default();
        trace.play(program, scenario);
        trace
    }

    /// Follows the program's own game, right or wrong. The course's window never asks for a fight
    /// that lacks a side, so neither does this.
    fn play(&mut self, program: &mut dyn Program, scenario: &Scenario) -> Option<()> {
        self.act(program, Request::Start)?;
        for round in &scenario.rounds {
            for &ant in &round.ants {
                self.act(program, Request::Recruit(ant))?;
            }
            if round.horde.is_empty() || self.sights.last()?.colony.is_empty() {
                return None;
            }
            let mut sight = self.act(program, Request::Invade(round.horde.clone()))?;
            let mut fights = 0..Self::MOST_FIGHTS;
            while !sight.invasion_over {
                fights.next().filter(|_| !sight.colony.is_empty() && !sight.horde.is_empty())?;
                sight = self.act(program, Request::Fight)?;
            }
        }
        Some(())
    }

    /// Gives the sight, if the game can go on from it.
    fn act(&mut self, program: &mut dyn Program, request: Request) -> Option<&Sight> {
        let answer = program.act(&request);
        self.requests.push(request);
        match answer {
            Ok(sight) => self.sights.push(sight),
            Err(breakdown) => self.breakdown = Some(breakdown),
        }
        self.sights.last().filter(|sight| self.breakdown.is_none() && !is_final(sight))
    }

    /// What a reading makes of each step, given the program's own step before it. It stops where the
    /// two no longer hold the same fighters.
    pub fn predictions(&self, reading: &Reading) -> impl Iterator<Item = Sight> {
        let (mut play, mut is_in_step) = (Play::new(reading), true);
        iter::zip(&self.requests, &self.sights).map_while(move |(request, seen)| {
            let predicted = is_in_step.then(|| play.act(request))?;
            is_in_step =
                play.adopt(seen) && !is_final(&predicted) && predicted.invasion_over == seen.invasion_over;
            Some(predicted)
        })
    }

    pub fn disagreements(&self, reading: &Reading) -> impl Iterator<Item = Disagreement> {
        let compare = |(step, predicted): (usize, Sight)| {
            let facets: Vec<Facet> = Facet::differing(&predicted, &self.sights[step]).collect();
            (!facets.is_empty()).then_some(Disagreement { step, predicted, facets })
        };
        self.predictions(reading).enumerate().filter_map(compare)
    }

    pub fn up_to(&self, step: usize) -> Self {
        Self {
            requests: self.requests[..=step].to_vec(),
            sights: self.sights.iter().take(step + 1).cloned().collect(),
            breakdown: self.breakdown.clone().filter(|_| step == self.sights.len()),
        }
    }

    pub fn scenario(&self) -> Scenario {
        Scenario::of(&self.requests)
    }
}

fn is_final(sight: &Sight) -> bool {
    sight.ending.is_some() || (sight.invasion_over && !sight.horde.is_empty())
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub step: usize,
    pub predicted: Sight,
    pub facets: Vec<Facet>,
}

/// A part of a [`Sight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facet {
    Refusal,
    Food,
    Colony,
    Horde,
    Round,
    Invasion,
    Ending,
}

impl Facet {
    pub const ALL: [Self; 7] =
        [Self::Refusal, Self::Food, Self::Colony, Self::Horde, Self::Round, Self::Invasion, Self::Ending];

    pub fn differing(one: &Sight, other: &Sight) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|facet| facet.differs(one, other))
    }

    pub fn differs(self, one: &Sight, other: &Sight) -> bool {
        // Nobody looks at the queues or the round of a game that is over.
        let is_moot = one.invasion_over && other.invasion_over && (is_final(one) || is_final(other));
        // A score that follows from the wrong food is no second fault.
        let ending = |sight: &Sight| match sight.ending {
            Some(Ending::Won { score }) => Some(Ending::Won { score: score.map(|score| score - sight.food) }),
            ending => ending,
        };
        match self {
            Self::Refusal => one.refused != other.refused,
            Self::Food => one.food != other.food,
            Self::Colony => !is_moot && one.colony != other.colony,
            Self::Horde => !is_moot && one.horde != other.horde,
            Self::Round => !is_moot && one.round != other.round,
            Self::Invasion => one.invasion_over != other.invasion_over,
            Self::Ending => ending(one) != ending(other),
        }
    }
}
