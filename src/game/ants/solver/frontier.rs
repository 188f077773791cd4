//! The positions that wait to be expanded, and the order in which a sweep takes them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bounds::Estimate;
use super::position::Position;

/// How many positions a sweep expands.
#[derive(Clone, Copy)]
pub(super) enum Width {
    /// The most promising choice at each step, whatever its price: a first line in the least time.
    Greedy,
    /// This many of the most promising in each [`Layer`].
    Beam(usize),
}

/// The layer that has spent least goes first. So the cheap way to a field is found before the dear ones,
/// which it then covers.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    spent: u32,
    /// A blast looks like a bargain but spoils the ants that follow, so lines with one in this round must
    /// not crowd out the lines without.
    is_blasted: bool,
}

pub(super) struct Candidate {
    pub position: Position,
    pub estimate: Estimate,
}

pub(super) struct Frontier {
    width: Width,
    layers: BTreeMap<Layer, Vec<Candidate>>,
    /// The bytes in the layers. They include the one last taken, which is still being worked through.
    bytes: usize,
    taken_bytes: usize,
}

impl Frontier {
    pub fn new(width: Width) -> Self {
        Self { width, layers: BTreeMap::new(), bytes: 0, taken_bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// How many positions of a layer to expand.
    pub fn quota(&self) -> usize {
        if let Width::Beam(width) = self.width { width } else { 1 }
    }

    pub fn push(&mut self, position: Position, estimate: Estimate) {
        let layer = match self.width {
            Width::Greedy => Layer::default(),
            Width::Beam(_) => Layer { spent: position.spent, is_blasted: position.horde_damage.wounds() > 0 },
        };
        self.bytes += position.bytes();
        self.layers.entry(layer).or_default().push(Candidate { position, estimate });
    }

    /// Takes a promising position that has come a long way. Its line soon ends, which makes room.
    pub fn take_furthest(&mut self) -> Option<Candidate> {
        /// Looking through a whole layer each time would be most of the work.
        const COMPARED: usize = 32;
        let mut entry = self.layers.last_entry()?;
        let layer = entry.get_mut();
        let latest = layer.len().saturating_sub(COMPARED)..layer.len();
        let taken = layer.swap_remove(latest.max_by_key(|&index| layer[index].estimate.rank)?);
        if layer.is_empty() {
            entry.remove();
        }
        self.bytes -= taken.position.bytes();
        Some(taken)
    }

    /// Takes the lowest layer, the most promising first.
    pub fn take_layer(&mut self) -> Option<impl Iterator<Item = Candidate> + use<>> {
        let (_, mut layer) = self.layers.pop_first()?;
        self.bytes -= self.taken_bytes;
        self.taken_bytes = layer.iter().map(|candidate| candidate.position.bytes()).sum();
        // Of two that promise the same, prefer the one that buys each ant in the round where it fights.
        layer.sort_by_cached_key(|it| (it.estimate.rank, Reverse(it.position.ledger.shops().len())));
        Some(layer.into_iter().rev())
    }
}
