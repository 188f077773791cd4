//! The last stage: a case that was cut out of a larger battle is played alone, to see that it shows its fault.

use std::mem::discriminant;

use super::inspector::Inspector;
use crate::check::grid::aspect::Aspect::{Damage, Life, Simultaneous};
use crate::check::grid::board::Board;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{GridProgram, Run};
use crate::check::grid::rules::life::{self, duel_turns};
use crate::check::grid::rules::{attacks, ending};
use crate::check::grid::violation::Violation;

const TRIES: usize = 20;

pub fn cases(Inspector { program, findings, .. }: &mut Inspector) {
    for example in findings.examples() {
        let Some(origin) = example.origin else { continue };
        let needs_a_death = matches!(example.aspect(), Life | Simultaneous | Damage);
        let turns = origin.turn.max(if needs_a_death { duel_turns(program.rules).end() + 1 } else { 1 });
        let mut seen = sightings(program, example, example.case, turns);
        if seen.len() < TRIES / 2 && origin.start != example.case {
            let in_origin = sightings(program, example, origin.start, turns);
            if seen.is_empty() || in_origin.len() > 2 * seen.len() {
                (seen, example.case, example.turns) = (in_origin, origin.start, origin.turn);
            }
        }
        example.seen_in = (1..TRIES).contains(&seen.len()).then_some((seen.len(), TRIES));
        // A seed belongs to a battle of ours that shows the same, in a turn of its own.
        if let Some(again) = seen.pop().filter(|_| example.seed.is_none()) {
            example.turns = again.origin.map_or(again.turns, |origin| origin.turn);
            (example.got, example.expected) = (again.got, again.expected);
        }
    }
}

/// One for each run of this grid in which the fault shows.
fn sightings(program: &mut GridProgram, known: &Violation, case: Board, turns: usize) -> Vec<Violation> {
    // A few battles cannot tell one wrong life from another.
    let is_same = |again: &Violation| {
        (again.aspect(), again.side) == (known.aspect(), known.side)
            && (known.aspect() == Life || discriminant(&again.fault) == discriminant(&known.fault))
    };
    let mut seen = Vec::new();
    for _ in (0..TRIES).filter(|_| !case.is_decided()) {
        let run = program.play(case, turns);
        seen.extend(violations(&run, &known.fault, program).into_iter().find(is_same));
        if run.is_stuck() {
            break;
        }
    }
    seen
}

fn violations(run: &Run, known: &Fault, program: &GridProgram) -> Vec<Violation> {
    let rules = program.rules;
    if *known == Fault::FightsWhenRemoved {
        return Vec::from_iter(life::fight_of_the_removed(run));
    }
    let turns = ending::settled(run, program.style, rules);
    let mut all: Vec<Violation> = turns.iter().flat_map(|turn| attacks::violations(turn, rules)).collect();
    all.extend(life::of_damage_and_life(turns, rules));
    all
}
