//! The positions that a sweep has expanded, so that it can skip those that are no better.

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::position::Position;
use crate::game::ants::battlefield::Battlefield;

/// No one ledger is the best for a field: one may have more food to recruit with, another more to come.
type Ledgers = FxHashMap<Battlefield, Vec<Ledger>>;

/// When memory is short it forgets the older half, which costs only time: a sweep has moved on from those.
pub(super) struct Visited {
    newer: Ledgers,
    older: Ledgers,
    newer_bytes: usize,
    most_bytes: usize,
}

impl Visited {
    pub fn new(most_bytes: usize) -> Self {
        Self { newer: Ledgers::default(), older: Ledgers::default(), newer_bytes: 0, most_bytes }
    }

    /// Whether a position seen before can copy every move of this one, and score at least as much.
    pub fn covers(&self, position: &Position) -> bool {
        let mut ledgers =
            [&self.newer, &self.older].into_iter().filter_map(|half| half.get(&position.field)).flatten();
        ledgers.any(|visited| visited.covers(&position.ledger))
    }

    pub fn insert(&mut self, position: Position) {
        if self.newer_bytes > self.most_bytes / 2 {
            (self.older, self.newer_bytes) = (std::mem::take(&mut self.newer), 0);
        }
        self.newer_bytes += position.bytes();
        self.newer.entry(position.field).or_insert_with(|| Vec::with_capacity(1)).push(position.ledger);
    }
}
