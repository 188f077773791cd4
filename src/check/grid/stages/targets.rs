//! The stage on whom a unit attacks, when it has a ring of enemies to choose from.

use super::inspector::Inspector;
use crate::check::grid::aspect::Aspect::{self, Adjacent, Edge, Halt};
use crate::check::grid::board::Offset;
use crate::check::grid::cases;
use crate::check::grid::rules::targets::Choices;
use crate::game::orcs::{Side, Targets};

/// How many rings are judged, and how many choices are counted in each.
const RINGS_TO_JUDGE: usize = 2;
const CHOICES: usize = 300;
/// The runs that may bring no choice at all before we give up.
const SPARE_RUNS: usize = 10;

pub fn judge(inspector: &mut Inspector, side: Side) {
    let leave_unjudged = |inspector: &mut Inspector, reason| {
        inspector.findings.leave_unjudged(&[Aspect::Targets], Some(side), "The targets", reason);
    };
    if inspector.findings.has(&[Adjacent]) {
        return leave_unjudged(inspector, "units must first find the enemies next to them correctly");
    }
    let mut judged = 0;
    for ring in cases::RINGS {
        if judged == RINGS_TO_JUDGE || inspector.findings.has_hang(Aspect::Targets) {
            break;
        }
        let choices = choices(inspector, side, ring);
        if let Some(violation) = choices.violation(inspector.program.rules) {
            return inspector.findings.add(violation);
        }
        judged += usize::from(choices.is_enough(inspector.program.rules));
    }
    if judged == 0 {
        leave_unjudged(inspector, "we saw too few attacks with a choice of target");
    }
}

fn choices(inspector: &mut Inspector, side: Side, ring: &'static [Offset]) -> Choices {
    let (rules, findings) = (inspector.program.rules, &inspector.findings);
    let board = if findings.has(&[Edge]) {
        cases::inner_fights(side, ring)
    } else {
        cases::nine_fights(side, ring, 1, inspector.most_units)
    };
    let board = if findings.has(&[Halt]) { cases::crowded(board, side.enemy()) } else { board };
    let wanted = if rules.targets == Targets::Random { CHOICES } else { 1 };
    let (mut choices, mut seen) = (Choices::new(side, ring), Vec::new());
    // If killed units do not strike, few units live to choose. Below one choice for each run, we give up.
    for count in 0.. {
        let Some(turn) = inspector.play_busy_grid(board, 1, Aspect::Targets).turns.pop() else { break };
        // The same turn again is no new evidence, unless it is from a program that never rolls for a target.
        if !seen.contains(&turn.attacks) || (choices.is_unanimous() && !choices.is_enough(rules)) {
            choices.add(&turn);
            seen.push(turn.attacks);
        }
        if choices.total() >= wanted || choices.total() + SPARE_RUNS < count {
            break;
        }
    }
    choices
}
