//! The positions that a sweep has expanded, so that it can skip those that are no better.

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::position::Position;
use crate::ants::field::Field;

const MOST_BYTES: usize = 80 << 20;

/// No one ledger is the best for a field: one may have more food to recruit with, another more to come.
#[derive(Default)]
pub(super) struct Seen {
    ledgers: FxHashMap<Field, Vec<Ledger>>,
    bytes: usize,
}

impl Seen {
    /// Whether a position seen before can copy every move of this one, and score at least as much.
    pub fn covers(&self, position: &Position) -> bool {
        let covers =
            |seen: &Ledger| seen.current().round == position.round() && seen.covers(&position.ledger);
        self.ledgers.get(&position.field).is_some_and(|ledgers| ledgers.iter().any(covers))
    }

    pub fn insert(&mut self, position: Position) {
        // Forgetting costs only time.
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.bytes += position.bytes();
        self.ledgers.entry(position.field).or_default().push(position.ledger);
    }
}
