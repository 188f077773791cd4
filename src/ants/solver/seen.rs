//! The positions that a sweep has expanded, so that it can skip those that are no better.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::position::Position;
use crate::ants::field::Field;

const MOST_BYTES: usize = 96 << 20;

#[derive(Default)]
pub(super) struct Seen {
    rounds: BTreeMap<usize, Round>,
    bytes: usize,
}

#[derive(Default)]
struct Round {
    /// No one ledger is the best for a field: one may have more food to recruit with, another more to come.
    ledgers: FxHashMap<Field, Vec<Ledger>>,
    bytes: usize,
}

impl Seen {
    /// Whether a position seen before can copy every move of this one, and score at least as much.
    pub fn covers(&self, position: &Position) -> bool {
        let ledgers = self.rounds.get(&position.round()).and_then(|round| round.ledgers.get(&position.field));
        ledgers.is_some_and(|ledgers| ledgers.iter().any(|seen| seen.covers(&position.ledger)))
    }

    pub fn insert(&mut self, position: Position) {
        // Forgetting costs only time, and the earliest round is the least likely to be met again.
        while self.bytes > MOST_BYTES {
            self.bytes -= self.rounds.pop_first().map_or(self.bytes, |(_, round)| round.bytes);
        }
        let round = self.rounds.entry(position.round()).or_default();
        round.bytes += position.bytes();
        self.bytes += position.bytes();
        round.ledgers.entry(position.field).or_insert_with(|| Vec::with_capacity(1)).push(position.ledger);
    }
}
