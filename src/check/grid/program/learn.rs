//! Learns, from a few runs, what to type at a program and how to read what it prints.

use std::cmp::Reverse;
use std::mem;
use std::sync::Arc;

use super::harness::{GRID_FILE, Harness};
use super::notation::{self, Notation};
use super::play::{GridProgram, Printout};
use super::printout::{self, Part, grids};
use super::run::{PrintStyle, Run};
use crate::check::grid::board::Offset;
use crate::check::grid::cases::{self, HEAD_ON, parade};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::game::orcs::{Rules, Side};
use crate::render::words::runs;

/// Enter comes first, since that is what the assignment asks for.
const KEYS: [&[&str]; 6] = [&[""], &[GRID_FILE, ""], &["y"], &[GRID_FILE, "y"], &["1"], &[GRID_FILE, "1"]];
/// The 2021 assignment reports attacks only in a debug mode.
const DEBUG_KEY: &str = "d";
const TURNS: usize = 3;
/// Nothing is known yet of how much it prints.
const ALLOWANCE: usize = 9;

/// Whether the program prints a grid of these rules' units.
pub fn is_shown(rules: &Arc<Rules>, harness: Harness) -> bool {
    grids(&find_keys(&mut GridProgram::new(harness, rules)).parts).any(|board| !board.is_decided())
}

/// Finds the keys that get furthest in a parade, and gives what they make it print.
pub fn find_keys(program: &mut GridProgram) -> Printout {
    let mut tries = Vec::new();
    for keys in KEYS {
        program.keys = keys.to_vec();
        let printout = program.print(parade(), TURNS, ALLOWANCE);
        let (shown, hangs) =
            (grids(&printout.parts).count(), printout.breakdown.iter().any(Breakdown::is_slow));
        tries.push((shown, keys, printout));
        if shown >= TURNS || hangs {
            break;
        }
    }
    let (_, keys, printout) =
        tries.into_iter().min_by_key(|&(shown, ..)| Reverse(shown)).expect("one is tried");
    program.keys = keys.to_vec();
    printout
}

/// How a program that wants some other key to go on crashes at a bare Enter.
pub fn crash_on_enter(program: &mut GridProgram) -> Option<Breakdown> {
    let (_, opening) = program.keys.split_last().filter(|(usual, _)| !usual.is_empty())?;
    let with_enter = [opening, &[""]].concat();
    let keys = mem::replace(&mut program.keys, with_enter);
    let Printout { parts, breakdown } = program.print(parade(), TURNS, ALLOWANCE);
    program.keys = keys;
    breakdown.filter(|breakdown| breakdown.kind == BreakdownKind::Crash && grids(&parts).next().is_some())
}

/// Whether one Enter plays no more than a turn or two.
pub fn pauses(program: &mut GridProgram) -> bool {
    /// The start and four turns, in a parade where each turn has a new grid.
    const TOO_MANY_GRIDS: usize = 5;
    const MOST_BYTES: usize = 1 << 16;
    runs(grids(&program.print_within(parade(), program.keys.len(), MOST_BYTES).parts)).count()
        < TOO_MANY_GRIDS
}

/// Finds which grids end a turn, from the printout of a parade, in which each turn has a new one.
pub fn find_turn_ends(program: &mut GridProgram, marching: &[Part]) {
    let fighting = program.print(cases::duel(HEAD_ON), TURNS, ALLOWANCE).parts;
    let has_several_grids_in_a_turn = |parts: &[Part]| {
        let mut between_pauses = parts.split(|part| *part == Part::Pause).skip(program.keys.len());
        between_pauses.next().is_some_and(|turn| grids(turn).count() > 1) && between_pauses.next().is_some()
    };
    let by_pause = has_several_grids_in_a_turn(marching) || has_several_grids_in_a_turn(&fighting);
    let boards = PrintStyle { by_pause, ..PrintStyle::default() }.grids(marching);
    let repeats: Vec<_> = runs(boards.iter().map(|&(_, board)| board)).collect();
    let (opening_grids, each_turn) = match repeats[..] {
        // Nobody moves, so we assume the usual.
        [(_, start)] if start == parade() => (1, 1),
        [(opening, start), (each, _), _, ..] if start == parade() => (opening, each),
        [(opening, start), _] if start == parade() => (opening, 1),
        [(each, _), _, ..] => (0, each),
        _ => (0, 1),
    };
    program.style =
        PrintStyle { by_pause, opening_grids, extra_grids: each_turn - 1, ..PrintStyle::default() };
}

/// How a program reports a fight.
pub enum Reporting {
    /// It fights with the dwarf at this offset from the orc, and we can read its attacks.
    Readable(Offset),
    /// It may report attacks, but for this reason we cannot tell.
    Unreadable(String),
    Silent,
}

/// Finds the keys with which it reports the most attacks, and how it writes them.
pub fn reporting(program: &mut GridProgram) -> Reporting {
    let plain = program.keys.clone();
    let (opening, usual) = plain.split_at(plain.len() - 1);
    let (mut best, mut most, mut unread_line) = (None, 0, None);
    for keys in [plain.clone(), [opening, &[DEBUG_KEY], usual].concat(), [opening, &[DEBUG_KEY]].concat()] {
        program.keys = keys;
        let in_peace = program.play(parade(), 2).lines();
        for offset in cases::DUELS {
            let duel = program.play(cases::duel(offset), 2);
            let attacks = notation::written(&duel.lines());
            let Some(notation) = attacks.first().and_then(|first| Notation::fitting(first, duel.start))
            else {
                unread_line = unread_line.or(printout::unusual(&duel.lines(), &in_peace).cloned());
                continue;
            };
            if attacks.len() > most {
                let follows =
                    duel.turns.first().is_some_and(|turn| notation::written(&turn.lines).is_empty());
                (best, most) = (Some((program.keys.clone(), offset, notation, follows)), attacks.len());
            }
            break;
        }
        // Two turns of a duel have four attacks, so these keys show both turns.
        if most >= 3 {
            break;
        }
    }
    program.keys = plain;
    match (best, unread_line) {
        (Some((keys, .., true)), _) if keys != program.keys => {
            Reporting::Unreadable(format!("the first turn is over before `{DEBUG_KEY}` can be typed"))
        }
        (Some((keys, offset, notation, follows)), _) => {
            (program.keys, program.style.report_follows) = (keys, follows);
            program.style.notation = Some(Notation {
                target_first: names_the_target_first(program, notation),
                damage_place: damage_place(program),
                ..notation
            });
            Reporting::Readable(offset)
        }
        (None, Some(line)) => {
            Reporting::Unreadable(format!("we find no two squares and a damage in \"{line:.100}\""))
        }
        (None, None) => Reporting::Silent,
    }
}

/// Two orcs strike one dwarf twice, and it strikes once. That tells which square of a line is whose.
fn names_the_target_first(program: &mut GridProgram, notation: Notation) -> bool {
    let ambush = program.play(cases::ambush(Side::Dwarf, 2), 1);
    let attacks = ambush.turns.first().map_or(Vec::new(), |turn| notation.attacks(&turn.lines));
    attacks.len() == 3
        && attacks.iter().filter(|attack| ambush.start.has(Side::Dwarf, attack.from)).count() == 2
}

/// Finds which number of a line is the damage, where the words point to one that no die can give.
fn damage_place(program: &mut GridProgram) -> Option<usize> {
    let attacks = notation::written(&program.play(cases::nine_fights(Side::Orc, &[HEAD_ON], 1), 1).lines());
    let dice = Side::BOTH.map(|side| program.rules[side].damage);
    let is_possible =
        |number: &i32| dice.iter().any(|die| (die.least..=die.most).contains(&number.cast_unsigned()));
    let misread = attacks.iter().find(|attack| !is_possible(&attack.damage))?;
    (0..misread.numbers.len()).find(|&place| {
        let numbers = attacks.iter().map(|attack| attack.numbers.get(place));
        numbers.clone().all(|number| number.is_some_and(is_possible)) && runs(numbers).count() > 1
    })
}

/// Learns from a finished duel whether the last grid is left out or repeated. A ceasefire's count needs that.
pub fn note_last_grid(program: &mut GridProgram, duel: &Run) {
    if duel.is_finished() {
        let decided = duel.turns.iter().filter(|turn| turn.after.is_decided()).count();
        program.style.hides_last_grid |= decided == 0;
        program.style.repeats_last_grid |= decided > 1;
    }
}
