//! The battlefield, and the list of its units.

use super::Style::{Damage, Faint};
use super::words::{bar, life_cell, side_style, unit};
use super::{Page, put, row, say};
use crate::orcs::{Grid, SIZE, Square, Unit};

/// A wounded unit has a small letter and a fighting one is marked, so neither rests on colour.
pub fn grid(page: &mut Page, grid: &Grid) {
    let roomy = page.width() >= 56;
    let [columns, empty, legend] = if roomy {
        [
            "    0    1    2    3    4    5    6    7    8    9",
            "  ·  ",
            "O orc, D dwarf, and life; o, d wounded; [ ] fighting",
        ]
    } else {
        ["   0  1  2  3  4  5  6  7  8  9", " · ", "o, d wounded; [ ] fighting;\n life is in `show units`"]
    };
    row!(page, " {}", Faint.of(columns));
    for row in 0..SIZE {
        put!(page, " {} ", Faint.of(row));
        for square in (0..SIZE).filter_map(|column| Square::new(row, column)) {
            match grid.unit(square) {
                Some(unit) => cell(page, unit, grid.is_fighting(unit), roomy),
                None => page.cell(Faint, empty, 0),
            }
        }
        page.end_line();
    }
    row!(page, " {}", Faint.of(legend));
}

fn cell(page: &mut Page, unit: Unit, fighting: bool, with_life: bool) {
    let (style, wounded) = (side_style(unit.kind), unit.life < unit.kind.life());
    let letter = if wounded { unit.kind.letter().to_ascii_lowercase() } else { unit.kind.letter() };
    let [open, close] = if fighting { ["[", "]"] } else { [" ", " "] };
    put!(page, "{open}{}", style.of(letter));
    if with_life {
        put!(page, "{:2}", if wounded { Damage } else { style }.of(unit.life));
    }
    put!(page, "{close}");
}

pub fn units(page: &mut Page, grid: &Grid) {
    for one in grid.units() {
        let (life, full) = (one.life, one.kind.life());
        put!(page, "  {} {:5} ", one.at, unit(one.kind));
        bar(page, side_style(one.kind), life.into(), full.into(), 10);
        life_cell(page, life, full);
        row!(page, " {}", if grid.is_fighting(one) { "fighting" } else { "" });
    }
    if grid.units().next().is_none() {
        say!(page, "Nobody is on the grid.");
    }
}
