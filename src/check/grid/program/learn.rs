//! Learns, from a few runs, where a program's turns end and how it reports them.

use std::{mem, slice};

use super::blows::Blows;
use super::notation::{self, Notation};
use super::play::{GridProgram, Printout};
use super::printout::{self, Part, grids};
use super::run::{PrintStyle, Run};
use crate::check::grid::board::{Board, Offset};
use crate::check::grid::cases::{self, HEAD_ON, parade};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::game::orcs::Side;
use crate::render::words::runs;

/// The 2021 assignment reports attacks only in a debug mode.
const DEBUG_KEY: &str = "d";
pub(super) const TURNS: usize = 3;
/// Nothing is known yet of how much it prints.
pub(super) const ALLOWANCE: usize = 9;

/// Column numbers, or a list of the units, can look like an attack. But they come in a parade too.
pub fn note_peaceful_lines(program: &mut GridProgram, marching: &[Part]) {
    let like_attacks = printout::lines(marching)
        .into_iter()
        .filter(|line| !notation::written(slice::from_ref(line)).is_empty());
    program.peaceful_lines.extend(like_attacks.map(|line| printout::wording(&line)));
}

/// How a program that wants some other key to go on crashes at a bare Enter.
pub fn crash_on_enter(program: &mut GridProgram) -> Option<Breakdown> {
    let (_, opening) = program.keys.split_last().filter(|(usual, _)| !usual.is_empty())?;
    let with_enter = [opening, &[""]].concat();
    let keys = mem::replace(&mut program.keys, with_enter);
    let Printout { parts, breakdown, .. } = program.print(parade(), TURNS, ALLOWANCE);
    program.keys = keys;
    breakdown.filter(|breakdown| breakdown.kind == BreakdownKind::Crash && grids(&parts).next().is_some())
}

/// A grid on which one Enter plays several turns, and the turns to play.
pub fn missing_pause(program: &mut GridProgram) -> Option<(Board, usize)> {
    /// A parade has a new grid in each of these.
    const MARCHES: usize = 5;
    if !program.sees_pauses() {
        const MOST_BYTES: usize = 1 << 16;
        let printed = program.output_within(parade(), program.keys.len(), MOST_BYTES, usize::MAX);
        return (runs(grids(&program.read(printed).parts)).count() >= MARCHES).then_some((parade(), MARCHES));
    }
    let mut start = parade();
    let marches_twice = |stretch: &[Part]| {
        let boards: Vec<Board> = [start].into_iter().chain(grids(stretch)).collect();
        start = boards[boards.len() - 1];
        let army = |side| {
            boards.iter().map(move |board| Vec::from_iter(board.units().filter(|unit| unit.side == side)))
        };
        Side::BOTH.into_iter().all(|side| runs(army(side).filter(|army| !army.is_empty())).count() > 2)
    };
    let is_pause = |part: &Part| *part == Part::Pause;
    if program.print(parade(), MARCHES, 2).parts.split(is_pause).any(marches_twice) {
        return Some((parade(), MARCHES));
    }
    let fights_twice = |stretch: &[Part]| {
        let between_grids = stretch.split(|part| matches!(part, Part::Grid(_)));
        let reports: Vec<_> = between_grids.map(|parts| notation::written(&printout::lines(parts))).collect();
        let is_repeated = |pair: &[Vec<notation::WrittenAttack>]| {
            pair[0].iter().filter(|one| pair[1].iter().any(|other| one.squares == other.squares)).count() > 1
        };
        reports.windows(2).any(is_repeated)
    };
    let fights = cases::inner_fights(Side::Orc, &[HEAD_ON]);
    program.print(fights, MARCHES, 2).parts.split(is_pause).any(fights_twice).then_some((fights, MARCHES))
}

/// Finds which grids end a turn, from the printout of a parade, in which each turn has a new one.
pub fn find_turn_ends(program: &mut GridProgram, marching: &[Part], is_paused: bool) {
    let by_pause = is_paused && marching.contains(&Part::Pause);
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
    /// Its attack lines give the damage, but not both squares.
    WithoutSquares(Blows),
    /// It may report attacks, but for this reason we cannot tell.
    Unreadable(String),
    Silent,
}

/// Finds the keys with which it reports the most attacks, and how it writes them.
pub fn reporting(program: &mut GridProgram) -> Reporting {
    let plain = program.keys.clone();
    let (opening, usual) = plain.split_at(plain.len() - 1);
    let (mut best, mut most, mut unread) = (None, 0, None);
    for keys in [plain.clone(), [opening, &[DEBUG_KEY], usual].concat(), [opening, &[DEBUG_KEY]].concat()] {
        program.keys = keys;
        let in_peace = program.play(parade(), 2).lines();
        for offset in cases::DUELS {
            let duel = program.play(cases::duel(offset), 2);
            let attacks = notation::written(&duel.lines());
            let Some(notation) = attacks.first().and_then(|first| Notation::fitting(first, duel.start))
            else {
                unread = unread.or_else(|| why_unread(&duel.lines(), &in_peace));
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
    match (best, unread) {
        (Some((keys, .., true)), _) if keys != program.keys => Reporting::Unreadable(format!(
            "the program plays its first turn before we can type `{DEBUG_KEY}`"
        )),
        (Some((keys, offset, notation, follows)), _) => {
            (program.keys, program.style.report_follows) = (keys, follows);
            program.style.notation = Some(Notation {
                target_first: names_the_target_first(program, notation),
                damage_place: damage_place(program),
                ..notation
            });
            Reporting::Readable(offset)
        }
        (None, Some(reason)) => {
            blows(program).map_or(Reporting::Unreadable(reason), Reporting::WithoutSquares)
        }
        (None, None) => Reporting::Silent,
    }
}

/// It is `None` if a duel has no line that a parade lacks.
fn why_unread(in_duel: &[String], in_peace: &[String]) -> Option<String> {
    if let Some(attack) = notation::written(in_duel).first() {
        return Some(format!(
            "the squares in \"{:.100}\" are not the squares of the two units that fight",
            attack.text
        ));
    }
    let with_numbers = in_duel.iter().filter(|line| line.contains(char::is_numeric));
    let line = printout::unusual(with_numbers.chain(in_duel), in_peace)?;
    Some(format!(
        "we could not read \"{line:.100}\" as an attack. It needs both squares and the damage, \
         like this: \"(2/5) hits (3/6) for 4\""
    ))
}

/// Finds attack lines without squares, by counting those of a fight of two against one.
fn blows(program: &mut GridProgram) -> Option<Blows> {
    let lines = program.play(cases::ambush(Side::Dwarf, 2), 1).turns.pop()?.lines;
    let counts = |blows: Blows| {
        Side::BOTH.map(|side| blows.by(side, &lines, cases::duel(HEAD_ON), program.rules).len())
    };
    [false, true]
        .map(|target_first| Blows { target_first })
        .into_iter()
        .find(|&blows| counts(blows) == [2, 1])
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
    let attacks =
        notation::written(&program.play(cases::nine_fights(Side::Orc, &[HEAD_ON], 1, usize::MAX), 1).lines());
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
