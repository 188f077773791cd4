//! The order in which one sweep takes its positions, and which of them it has no time for.
//!
//! Positions wait in layers by the food that they have spent, and the cheapest layer goes first. So the
//! cheap way to a field is found before the dear ones, which it then covers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::outlook::Appraisal;
use super::position::Position;
use super::seen::Seen;

/// Beyond this many bytes of waiting positions the sweep goes depth first, which is slow but thrifty.
const CROWDED: usize = 64 << 20;
/// Beyond this many it passes over new positions. Only very long queues come to that.
const FULL: usize = 96 << 20;
/// The urgent positions that a layer may expand for each of its own: enough for the longest chain of blasts.
const URGENT_SHARE: usize = 32;

/// How many positions a sweep expands.
#[derive(Clone, Copy)]
pub(super) enum Width {
    /// The most promising choice at each step, whatever its price: a first line in the least time.
    Greedy,
    /// This many of the most promising in each layer.
    Beam(usize),
}

pub(super) struct Candidate {
    pub position: Position,
    pub appraisal: Appraisal,
    /// It skips the layers. An ant that has yet to fight would look like food thrown away there.
    urgent: bool,
}

/// The food spent, and whether there has been a blast in this round. A blast looks like a bargain but
/// spoils the ants that follow, so lines with one must not crowd out the lines without.
type Layer = (u32, bool);

pub(super) struct Sweep {
    width: Width,
    urgent: Vec<Candidate>,
    /// The rest of the current layer, the most promising last.
    layer: Vec<Candidate>,
    later: BTreeMap<Layer, Vec<Candidate>>,
    /// How many more positions the current layer may expand: its own, and urgent ones.
    quota: usize,
    urgent_quota: usize,
    bytes: usize,
    seen: Seen,
    passed_over: Option<u32>,
}

impl Sweep {
    pub fn new(width: Width, start: Position, appraisal: Appraisal) -> Self {
        Self {
            width,
            urgent: Vec::new(),
            layer: Vec::new(),
            bytes: start.bytes(),
            later: [((0, false), vec![Candidate { position: start, appraisal, urgent: false }])].into(),
            quota: 0,
            urgent_quota: 0,
            seen: Seen::default(),
            passed_over: None,
        }
    }

    /// The highest bound of any position that was left out for want of time or memory.
    pub fn passed_over(&self) -> Option<u32> {
        self.passed_over
    }

    pub fn push(&mut self, position: Position, appraisal: Appraisal) {
        if self.seen.covers(&position) {
            return;
        }
        if self.bytes > FULL {
            return self.pass_over(appraisal);
        }
        self.bytes += position.bytes();
        let urgent = !position.needs_ant() || self.bytes > CROWDED;
        let waiting = match self.width {
            _ if urgent => &mut self.urgent,
            Width::Greedy => self.later.entry(Layer::default()).or_default(),
            Width::Beam(_) => {
                self.later.entry((position.spent, position.ledger.current().wounds > 0)).or_default()
            }
        };
        waiting.push(Candidate { position, appraisal, urgent });
    }

    pub fn pop(&mut self) -> Option<Candidate> {
        if self.urgent.is_empty() && self.layer.is_empty() {
            self.begin_layer();
        }
        let candidate = self.urgent.pop().or_else(|| self.layer.pop())?;
        self.bytes -= candidate.position.bytes();
        Some(candidate)
    }

    /// Whether to expand a candidate: if it is new, and its layer has time for it.
    pub fn admit(&mut self, candidate: &Candidate) -> bool {
        if *self.quota_for(candidate) > 0 {
            return !self.seen.covers(&candidate.position);
        }
        if Some(candidate.appraisal.bound) > self.passed_over && !self.seen.covers(&candidate.position) {
            self.pass_over(candidate.appraisal);
        }
        false
    }

    /// Takes note of a candidate whose choices are all made. A dead end or a forced move is not counted.
    pub fn expanded(&mut self, candidate: Candidate, choices: u64) {
        *self.quota_for(&candidate) -= usize::from(choices > 1);
        self.seen.insert(candidate.position);
    }

    fn quota_for(&mut self, candidate: &Candidate) -> &mut usize {
        if candidate.urgent { &mut self.urgent_quota } else { &mut self.quota }
    }

    fn begin_layer(&mut self) {
        self.layer = self.later.pop_first().map(|(_, layer)| layer).unwrap_or_default();
        // Of two that promise the same, prefer the one that buys each ant in the round where it fights.
        self.layer.sort_by_cached_key(|it| (it.appraisal.promise, Reverse(it.position.ledger.shops().len())));
        self.quota = match self.width {
            Width::Greedy => 1,
            Width::Beam(width) => width,
        };
        self.urgent_quota = self.quota.saturating_mul(URGENT_SHARE);
    }

    fn pass_over(&mut self, appraisal: Appraisal) {
        self.passed_over = self.passed_over.max(Some(appraisal.bound));
    }
}
