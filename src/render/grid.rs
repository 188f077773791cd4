//! The battlefield, and the list of its units.

use super::Style::{Damage, Faint};
use super::words::{bar, columns, digits, padded, side_style};
use super::{Page, put, row, say};
use crate::game::orcs::{Battle, Rules, SIZE, Side, Square, Unit};

pub fn grid(page: &mut Page, battle: &Battle) {
    draw(page, battle, |page| row!(page, " {}", Faint.of("`show units` lists their life")));
}

/// For a position that is not the game's, and so is out of the reach of `show`.
pub fn with_lives(page: &mut Page, battle: &Battle) {
    draw(page, battle, |page| units(page, battle));
}

/// A wounded unit has a small letter and a fighting one is marked, so neither rests on colour.
fn draw(page: &mut Page, battle: &Battle, if_lives_do_not_fit: impl FnOnce(&mut Page)) {
    let rules = battle.rules();
    let fits = |life_width: &usize| 6 + usize::from(SIZE) * (3 + life_width) <= page.width();
    let life_width = Some(life_digits(rules)).filter(fits).unwrap_or(0);
    let width = 3 + life_width;
    let columns: String = (0..SIZE).map(|column| format!("{column:^width$}")).collect();
    row!(page, "   {}", Faint.of(columns));
    for row in 0..SIZE {
        put!(page, " {} ", Faint.of(row));
        for square in (0..SIZE).filter_map(|column| Square::new(row, column)) {
            match battle.grid.unit(square) {
                Some(unit) => cell(page, battle, unit, life_width),
                None => put!(page, "{:^width$}", Faint.of('·')),
            }
        }
        page.end_row();
    }
    legend(page, rules, life_width > 0);
    if life_width == 0 {
        if_lives_do_not_fit(page);
    }
}

fn legend(page: &mut Page, rules: &Rules, has_life: bool) {
    let [orc, dwarf] = Side::BOTH.map(|side| format!("{} {}", rules[side].letter, rules[side].name));
    let [o, d] = Side::BOTH.map(|side| rules[side].letter.to_ascii_lowercase());
    if has_life {
        say!(
            page,
            " {}",
            Faint.of(format_args!("{orc}, {dwarf}, number = life, {o} or {d} = hurt, [ ] = fighting"))
        );
    } else {
        row!(page, " {}", Faint.of(format_args!("{o} or {d} = hurt, [ ] = fighting")));
    }
}

fn life_digits(rules: &Rules) -> usize {
    digits(rules.orcs.life.max(rules.dwarves.life))
}

fn cell(page: &mut Page, battle: &Battle, unit: Unit, life_width: usize) {
    let army = &battle.rules()[unit.kind];
    let (style, wounded) = (side_style(unit.kind), unit.life < army.life);
    let letter = if wounded { army.letter.to_ascii_lowercase() } else { army.letter };
    let [open, close] = if battle.grid.is_fighting(unit) { ["[", "]"] } else { [" ", " "] };
    put!(page, "{open}{}", style.of(letter));
    if life_width > 0 {
        put!(page, "{:life_width$}", if wounded { Damage } else { style }.of(unit.life));
    }
    put!(page, "{close}");
}

pub fn units(page: &mut Page, battle: &Battle) {
    let rules = battle.rules();
    let (name_width, life_width) =
        (columns(&rules.orcs.name).max(columns(&rules.dwarves.name)), life_digits(rules));
    for one in battle.units() {
        let (name, life, full) =
            (padded(side_style(one.kind), &rules[one.kind].name, name_width), one.life, rules[one.kind].life);
        let bar = bar(side_style(one.kind), life.into(), full.into(), 10);
        let fighting = if battle.grid.is_fighting(one) { "fighting" } else { "" };
        row!(page, "  {} {name} {bar} {life:life_width$}/{full:<life_width$} {fighting}", one.at);
    }
    if battle.units().next().is_none() {
        say!(page, "Nobody is on the grid.");
    }
}
