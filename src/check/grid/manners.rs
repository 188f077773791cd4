//! Learns, from a few runs, what to type at a program and how to read what it prints.

use std::sync::Arc;

use super::attack::{self, Notation, Written};
use super::battle::{Battle, Rhythm};
use super::board::{Board, Offset};
use super::player::Player;
use super::printout::Piece;
use super::runner::{GRID_FILE, Runner};
use super::trials;
use crate::check::breakdown::{Breakdown, BreakdownKind};
use crate::orcs::{Rules, Side};
use crate::render::words::runs;

/// Enter comes first, since that is what the assignment asks for.
const KEYS: [&[&str]; 6] = [&[""], &[GRID_FILE, ""], &["y"], &[GRID_FILE, "y"], &["1"], &[GRID_FILE, "1"]];
/// The 2021 assignment reports attacks only in a debug mode.
const DEBUG_KEY: &str = "d";
const TURNS: usize = 3;
const APPETITE: usize = 9;

/// Whether the program prints a grid of these rules' units.
pub fn is_shown(rules: &Arc<Rules>, runner: Runner) -> bool {
    let opening = learn_keys(&mut Player::new(runner, rules));
    grids(&opening.pieces).any(|board| !board.is_decided())
}

pub struct Opening {
    /// Those of two units that march, with the best keys.
    pub pieces: Vec<Piece>,
    /// What stopped the program when only Enter was pressed, if other keys got further.
    pub breakdown_on_enter: Option<Breakdown>,
    pub breakdown: Option<Breakdown>,
}

pub fn grids(pieces: &[Piece]) -> impl Iterator<Item = Board> + Clone {
    pieces.iter().filter_map(Piece::grid)
}

pub fn learn_keys(player: &mut Player) -> Opening {
    let mut best: Option<(&[&str], Opening)> = None;
    for keys in KEYS {
        player.keys = keys.to_vec();
        let (pieces, breakdown) = player.print(trials::parade(), TURNS, APPETITE);
        let (shown, is_stuck) = (grids(&pieces).count(), breakdown.as_ref().is_some_and(Breakdown::is_slow));
        if best.as_ref().is_none_or(|(_, best)| shown > grids(&best.pieces).count()) {
            let earlier = best.take().filter(|(_, best)| grids(&best.pieces).count() > 0);
            let breakdown_on_enter = earlier
                .and_then(|(_, best)| best.breakdown)
                .filter(|breakdown| breakdown.kind == BreakdownKind::Crash);
            best = Some((
                keys,
                Opening {
                    pieces,
                    breakdown_on_enter: breakdown_on_enter.filter(|_| !keys.contains(&"")),
                    breakdown,
                },
            ));
        }
        if shown >= TURNS || is_stuck {
            break;
        }
    }
    let (keys, opening) = best.expect("there are keys to try");
    player.keys = keys.to_vec();
    opening
}

/// Whether one Enter plays no more than a turn or two.
pub fn pauses(player: &mut Player) -> bool {
    let (pieces, _) = player.print_with(trials::parade(), player.keys.len(), 1 << 16);
    runs(grids(&pieces)).count() < 5
}

pub fn learn_rhythm(player: &mut Player, parade: &[Piece]) {
    let (duel, _) = player.print(trials::duel(trials::DUELS[0]), TURNS, APPETITE);
    let has_two_grids_in_a_turn = |pieces: &[Piece]| {
        let stretches: Vec<&[Piece]> = pieces.split(|piece| *piece == Piece::Pause).collect();
        stretches
            .iter()
            .rev()
            .skip(1)
            .rev()
            .skip(player.keys.len())
            .take(1)
            .any(|stretch| grids(stretch).count() > 1)
    };
    let by_pause = has_two_grids_in_a_turn(parade) || has_two_grids_in_a_turn(&duel);
    let boards = Rhythm { by_pause, ..Rhythm::PLAIN }
        .places(parade)
        .into_iter()
        .filter_map(|place| parade[place].grid());
    let repeats: Vec<(usize, Board)> = runs(boards).collect();
    let (lead, grids_per_turn) = match repeats[..] {
        // Nobody moves, so there is no telling.
        [(_, start)] if start == trials::parade() => (1, 1),
        [(lead, start), (each, _), _, ..] if start == trials::parade() => (lead, each),
        [(lead, start), _] if start == trials::parade() => (lead, 1),
        [(each, _), _, ..] => (0, each),
        _ => (0, 1),
    };
    player.rhythm = Rhythm { by_pause, lead, grids_per_turn, report_follows: false };
}

/// How a program reports a fight.
pub enum Reporting {
    /// It fights with the dwarf at this offset from the orc, and we can read its attacks.
    Legible(Offset),
    /// It printed this, which may be an attack.
    Illegible(String),
    Silent,
}

pub fn learn_reporting(player: &mut Player) -> Reporting {
    let plain = player.keys.clone();
    let (opening, usual) = plain.split_at(plain.len() - 1);
    let debugging = [[opening, &[DEBUG_KEY], usual].concat(), [opening, &[DEBUG_KEY]].concat()];
    let mut best = (0, plain.clone(), Reporting::Silent);
    for keys in [plain.clone()].into_iter().chain(debugging) {
        player.keys = keys.clone();
        let (attacks, reporting) = try_duels(player);
        if attacks > best.0 || matches!(best.2, Reporting::Silent) && !matches!(reporting, Reporting::Silent)
        {
            best = (attacks, keys, reporting);
        }
        // Two turns of a duel have four.
        if attacks >= 3 {
            break;
        }
    }
    player.keys = best.1;
    let reporting = try_duels(player).1;
    // Where the first turn is played before the debug key can be typed, its attacks are never seen.
    if !matches!(reporting, Reporting::Legible(_)) || (player.keys != plain && player.rhythm.report_follows) {
        (player.notation, player.rhythm.report_follows, player.keys) = (None, false, plain);
        return if let Reporting::Legible(_) = reporting {
            Reporting::Illegible(String::new())
        } else {
            reporting
        };
    }
    learn_order(player);
    learn_damage_place(player);
    reporting
}

/// Sets the notation, and gives the number of attacks that were read.
fn try_duels(player: &mut Player) -> (usize, Reporting) {
    (player.notation, player.rhythm.report_follows) = (None, false);
    let peace = player.play(trials::parade(), 2);
    let mut illegible = None;
    for offset in trials::DUELS {
        let battle = player.play(trials::duel(offset), 2);
        let attacks = attack::written(&all_lines(&battle));
        let is_of_duel = |notation: Notation, written: &Written| {
            let is_taken = |at| battle.start.side_at(at).is_some();
            notation
                .read(written)
                .is_some_and(|one| one.from != one.to && is_taken(one.from) && is_taken(one.to))
        };
        player.notation =
            attacks.first().and_then(|first| Notation::all().find(|&notation| is_of_duel(notation, first)));
        if player.notation.is_some() {
            let first_turn = battle.turns.first();
            player.rhythm.report_follows =
                first_turn.is_some_and(|turn| attack::written(&turn.lines).is_empty());
            return (attacks.len(), Reporting::Legible(offset));
        }
        illegible = illegible.or(new_line(&all_lines(&battle), &all_lines(&peace)));
    }
    (0, illegible.map_or(Reporting::Silent, Reporting::Illegible))
}

/// Two orcs strike one dwarf twice, and it strikes once. That tells which square of a line is whose.
fn learn_order(player: &mut Player) {
    let battle = player.play(trials::ambush(Side::Dwarf, 2), 1);
    let attacks = battle.turns.iter().flat_map(|turn| turn.attacks());
    let by_dwarf =
        attacks.clone().filter(|attack| battle.start.side_at(attack.from) == Some(Side::Dwarf)).count();
    if let Some(notation) = &mut player.notation {
        notation.target_first = by_dwarf == 2 && attacks.count() == 3;
    }
}

/// If what the words point to is no possible damage, and another number of the line always is, it is that.
fn learn_damage_place(player: &mut Player) {
    let attacks = attack::written(&all_lines(&player.play(trials::arena(trials::DUELS[0], 1), 1)));
    let ranges = Side::BOTH.map(|side| player.rules[side].damage);
    let is_possible = |number: &i32| {
        ranges.iter().any(|range| (range.least..=range.most).contains(&number.cast_unsigned()))
    };
    let is_damage = |&place: &usize| {
        let numbers = attacks.iter().map(|attack| attack.numbers.get(place));
        numbers.clone().all(|number| number.is_some_and(is_possible)) && runs(numbers).count() > 1
    };
    if let Some(notation) = &mut player.notation
        && !attacks.iter().all(|attack| is_possible(&attack.damage))
    {
        notation.damage_place = (0..attacks[0].numbers.len()).find(is_damage);
    }
}

fn all_lines(battle: &Battle) -> Vec<String> {
    battle.turns.iter().flat_map(|turn| &turn.lines).chain(&battle.tail).cloned().collect()
}

/// The first line that differs from all the usual ones in more than its numbers.
pub fn new_line(lines: &[String], usual: &[String]) -> Option<String> {
    let shape = |line: &String| line.replace(|mark: char| mark.is_ascii_digit() || mark == '-', "");
    let usual: Vec<String> = usual.iter().map(shape).collect();
    lines.iter().find(|line| !usual.contains(&shape(line))).cloned()
}
