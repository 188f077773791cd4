//! The stages of one turn each, on when units march and when they stay.

use super::inspector::{Inspector, MOVEMENT};
use crate::check::grid::aspect::Aspect::{self, Adjacent, Collision, Edge, Halt, March};
use crate::check::grid::board::{AROUND, Board, Occupant};
use crate::check::grid::cases;
use crate::check::grid::fault::Fault;
use crate::check::grid::rules::{attacks, moves};
use crate::check::grid::violation::Violation;
use crate::game::orcs::Side;
use crate::teach::Rule;

/// Which of two enemies stands on a first or last line: the one who looks, or the one to be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OnOuterLine {
    Watcher,
    Enemy,
}

pub fn judge(inspector: &mut Inspector) {
    one_turn(inspector, Edge);
    // An enemy straight ahead blocks the way in any case, so only the other directions can go wrong. If
    // some do and some do not, the unit has a blind spot.
    let wrong =
        AROUND.into_iter().filter(|&offset| inspector.play_test_grid(cases::duel(offset), Halt)).count();
    if (1..AROUND.len() - 1).contains(&wrong) {
        inspector.findings.blame_a_blind_spot();
    }
    if !inspector.findings.has(&[Adjacent]) {
        one_turn(inspector, Adjacent);
    }
    if !inspector.findings.has(&[Halt, Adjacent]) {
        one_turn(inspector, Halt);
    }
    one_turn(inspector, Collision);
    if !inspector.findings.has(&[March, Halt, Adjacent]) && !inspector.findings.has_hang(Edge) {
        outer_lines(inspector, OnOuterLine::Enemy);
    }
    if !inspector.findings.has(&[March, Halt, Adjacent, Edge]) {
        outer_lines(inspector, OnOuterLine::Watcher);
    }
    for board in Side::BOTH.into_iter().flat_map(cases::outer_duels) {
        if !inspector.findings.has(MOVEMENT) {
            inspector.play_test_grid(board, Adjacent);
        }
    }
}

fn one_turn(inspector: &mut Inspector, tested: Aspect) {
    for (side, board) in cases::one_turn(tested) {
        let findings = &mut inspector.findings;
        let is_at_edge = board.units().any(|unit| unit.ahead().is_none() || unit.behind().is_none());
        // A hang is slow to see again, and a second symptom would pass for a second cause.
        let is_broken = |needed| needed != tested && findings.has(&[needed]);
        let needs_what_is_broken = (is_at_edge && (is_broken(Edge) || findings.has_hang(Edge)))
            || (board.has_fighting() && (is_broken(Halt) || is_broken(Adjacent)));
        let needs_both_sides = matches!(tested, Halt | Adjacent);
        if findings.has_by(March, side) || (needs_both_sides && findings.has(&[March])) {
            findings.leave_unjudged(
                &[tested],
                Some(side),
                "When units must stop",
                "the units must march correctly first",
            );
        } else if !needs_what_is_broken {
            inspector.play_test_grid(board, tested);
        }
    }
}

/// Finds a search for enemies that leaves out a first or last row or column, and names those lines.
fn outer_lines(inspector: &mut Inspector, on_line: OnOuterLine) {
    for side in Side::BOTH {
        let (mut lines, mut seen) = (Vec::new(), Vec::new());
        for (line, [outer, inner]) in cases::OUTER_LINES {
            let [own, enemy] = if on_line == OnOuterLine::Enemy { [inner, outer] } else { [outer, inner] };
            let pair = cases::board(side, &[own], &[enemy]);
            let Some(found) = overlooked(inspector, pair, side, on_line) else { break };
            if !found.is_empty() {
                lines.push(line);
            }
            seen.extend(found);
        }
        let fault = match on_line {
            OnOuterLine::Enemy => Fault::OverlooksEnemyIn(lines),
            OnOuterLine::Watcher => Fault::OverlooksEnemyFrom(lines),
        };
        for violation in seen {
            let violation =
                Violation { fault: fault.clone(), about: vec![Adjacent, Halt, Edge], ..violation };
            inspector.findings.add(violation.under(Rule::Adjacent));
        }
    }
}

/// How the unit of this side overlooks its one enemy. It is `None` if the program shows no turn.
fn overlooked(
    inspector: &mut Inspector,
    pair: Board,
    side: Side,
    on_line: OnOuterLine,
) -> Option<Vec<Violation>> {
    let enemy = pair.units().find(|unit| unit.side != side)?;
    let (turn, rules) = (inspector.program.play(pair, 1).turns.pop()?, inspector.program.rules);
    let mut seen = if turn.after == pair {
        attacks::violations(&turn, rules)
    } else {
        moves::violations(&turn, Halt, rules)
    };
    // An enemy that has walked off the grid is rightly forgotten.
    let is_forgotten = inspector.findings.has(&[Edge]) && !turn.after.has(enemy.side, enemy.at);
    seen.retain(|violation| violation.side == Some(side) && violation.is_about_adjacency() && !is_forgotten);
    // One that marches away has no enemy to attack, so the attack needs a grid of its own.
    if let [Violation { mover: Some(_), .. }] = seen[..]
        && on_line == OnOuterLine::Enemy
        && is_spared(inspector, enemy)
    {
        seen.push(Violation { mover: None, ..seen[0].clone() });
    }
    Some(seen)
}

/// Whether nobody attacks this unit even when nobody can march away from it.
fn is_spared(inspector: &mut Inspector, unit: Occupant) -> bool {
    let run = inspector.program.play(cases::crowded(Board::from_iter([unit]), unit.side.enemy()), 1);
    run.turns.iter().any(|turn| turn.attacks.is_some() && !turn.is_hit(unit.at))
}
