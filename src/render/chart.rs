//! The figures that `odds` has found, for each format to draw in its own way.

use serde::Serialize;

use crate::game::orcs::odds::Odds;
use crate::game::orcs::{Outcome, Rules, Side};

/// It has lists, since a script reorders an object whose keys look like numbers, and a pack's names may.
#[derive(Clone, Debug, Serialize)]
pub struct Chart {
    pub battles: u64,
    pub outcomes: [Share; Outcome::ALL.len()],
    pub survivors: [Survivors; 2],
    /// How many battles took 0, 1, 2… more turns.
    pub lengths: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Share {
    pub name: String,
    pub count: u64,
    pub interval: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct Survivors {
    pub name: String,
    pub mean: f64,
}

impl Chart {
    pub fn new(rules: &Rules, odds: &Odds) -> Self {
        let share = |outcome| Share {
            name: rules.outcome_name(outcome).to_owned(),
            count: odds.count(outcome),
            interval: odds.interval(outcome),
        };
        let survivors =
            |side| Survivors { name: rules[side].plural.clone(), mean: odds.mean_survivors(side) };
        Self {
            battles: odds.battles(),
            outcomes: Outcome::ALL.map(share),
            survivors: Side::BOTH.map(survivors),
            lengths: odds.lengths.to_vec(),
        }
    }
}
