//! Whether units choose among their enemies as the rules say.

use super::chance;
use crate::check::grid::aspect::Aspect;
use crate::check::grid::board::{self, Board, Occupant, Offset};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::Turn;
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Rules, Side, Targets};
use crate::render::words::listed;

/// Whom the units of one side chose, each with the same ring of enemies.
pub struct Choices {
    side: Side,
    ring: &'static [Offset],
    counts: Vec<usize>,
    /// The grid on which they were counted.
    example: Board,
}

impl Choices {
    pub fn new(side: Side, ring: &'static [Offset]) -> Self {
        Self { side, ring, counts: vec![0; ring.len()], example: Board::default() }
    }

    pub fn add(&mut self, turn: &Turn) {
        for attack in turn.attacks().filter(|attack| turn.before.has(self.side, attack.from)) {
            let unit = Occupant { side: self.side, at: attack.from };
            let ring = || self.ring.iter().map(|&offset| board::shifted(unit.at, offset));
            if turn.before.enemies_of(unit).map(|enemy| Some(enemy.at)).eq(ring())
                && let Some(choice) = ring().position(|at| at == Some(attack.to))
            {
                self.counts[choice] += 1;
                self.example = turn.before;
            }
        }
    }

    pub fn total(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn is_unanimous(&self) -> bool {
        self.counts.contains(&self.total())
    }

    pub fn is_enough(&self, rules: &Rules) -> bool {
        chance::is_enough(self.total(), if rules.targets == Targets::Random { self.ring.len() } else { 1 })
    }

    pub fn violation(&self, rules: &Rules) -> Option<Violation> {
        let tally = self
            .ring
            .iter()
            .zip(&self.counts)
            .map(|(&offset, count)| format!("{} {count}", direction(offset)));
        let got = format!("in {} attacks, {}", self.total(), listed(tally));
        let violation = |fault| Violation::new(&[Aspect::Targets], self.example, fault).by(self.side);
        match rules.targets {
            Targets::Random => chance::is_uneven(&self.counts).then(|| {
                violation(Fault::TargetNotRandom).compared(got, "each direction about equally often")
            }),
            Targets::First => (self.counts[0] < self.total()).then(|| {
                let expected = format!("always {}", direction(self.ring[0]));
                violation(Fault::TargetNotFirst).compared(got, expected).against_a_ruling()
            }),
        }
    }
}

fn direction([down, right]: Offset) -> &'static str {
    const NAMES: [[&str; 3]; 3] =
        [["up-left", "up", "up-right"], ["left", "", "right"], ["down-left", "down", "down-right"]];
    NAMES[(down + 1) as usize][(right + 1) as usize]
}
