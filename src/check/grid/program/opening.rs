//! Finds how to make a program show our grid: the layout of its file, the keys to type, and the form of its rows.

use std::cmp::Reverse;
use std::sync::Arc;

use super::harness::{GRID_FILE, Harness};
use super::learn::{ALLOWANCE, TURNS};
use super::play::{GridProgram, Printout};
use super::printout::{self, grids};
use super::stencil::{FileLayout, Stencil};
use crate::check::grid::board::Board;
use crate::check::grid::cases::{self, parade};
use crate::check::run::breakdown::Breakdown;
use crate::game::orcs::Rules;

/// Enter comes first, since that is what the assignment asks for.
const KEYS: [&[&str]; 8] = [
    &[""],
    &[GRID_FILE, ""],
    &["y"],
    &[GRID_FILE, "y"],
    &["1"],
    &[GRID_FILE, "1"],
    &["", GRID_FILE, ""],
    &["1", GRID_FILE, ""],
];

/// Whether the program prints a grid of these rules' units.
pub fn is_shown(rules: &Arc<Rules>, harness: Harness) -> bool {
    grids(&find(&mut GridProgram::new(harness, rules)).parts).any(|board| !board.is_decided())
}

/// Gives what it prints of a parade. If no way shows our grid, that is for the assignment's own file.
pub fn find(program: &mut GridProgram) -> Printout {
    // A reader that wants dots may well show a file of spaces, and then take them for walls.
    for layout in program.own_layouts.clone().into_iter().chain([FileLayout::Plain]) {
        program.layout = layout;
        let printout = find_keys(program);
        program.is_file_read = !hangs(&printout) && shows_our_grid(program, &printout);
        if program.is_file_read || hangs(&printout) {
            return printout;
        }
        program.stencil = find_stencil(program);
        if program.stencil.is_some() {
            return find_keys(program);
        }
    }
    find_keys(program)
}

fn hangs(printout: &Printout) -> bool {
    printout.breakdown.as_ref().is_some_and(Breakdown::is_slow)
}

/// A program that begins with the first turn is given a grid on which nobody can move.
fn shows_our_grid(program: &mut GridProgram, of_parade: &Printout) -> bool {
    let begins_with = |printout: &Printout, start: Board| grids(&printout.parts).next() == Some(start);
    begins_with(of_parade, parade())
        || begins_with(&program.print(cases::standstill(), 1, ALLOWANCE), cases::standstill())
}

/// Finds the keys that get furthest in a parade, and gives what they make it print.
fn find_keys(program: &mut GridProgram) -> Printout {
    let mut tries = Vec::new();
    for keys in KEYS {
        program.keys = keys.to_vec();
        let printout = program.print(parade(), TURNS, ALLOWANCE);
        let (shown, hangs) = (grids(&printout.parts).count(), hangs(&printout));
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

fn find_stencil(program: &mut GridProgram) -> Option<Stencil> {
    KEYS.into_iter().find_map(|keys| {
        program.keys = keys.to_vec();
        let output = program.output(cases::full_row(), TURNS, ALLOWANCE).output;
        Stencil::of_printout(&printout::plain_lines(&output), program.rules)
    })
}
