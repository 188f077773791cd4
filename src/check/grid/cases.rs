//! Every grid that a program is run on. Each is made to bring one rule into play, and as few others as can be.

use std::iter;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::aspect::Aspect::{self, Adjacent, Collision, Edge, Halt, March};
use super::board::{self, AROUND, Board, Occupant, Offset};
use super::fault::OuterLine::{self, Column, Row};
use crate::game::orcs::Side::{self, Dwarf, Orc};

/// Each row has an aspect, the orcs that test it, and some dwarves. A battle needs two sides, so
/// where no enemy is wanted one stands far off.
#[rustfmt::skip]
const ONE_TURN: &[(Aspect, &[Offset], &[Offset])] = &[
    (March, &[[2, 1]], &[[2, 7]]),
    (March, &[[6, 7]], &[[2, 7]]),
    // At the edges ahead, about to reach them, and at those behind.
    (Edge, &[[9, 4]], &[[2, 7]]),
    (Edge, &[[4, 9]], &[[7, 2]]),
    (Edge, &[[9, 9]], &[[2, 7]]),
    (Edge, &[[9, 0]], &[[2, 7]]),
    (Edge, &[[0, 9]], &[[7, 2]]),
    (Edge, &[[8, 4]], &[[2, 7]]),
    (Edge, &[[4, 8]], &[[7, 2]]),
    (Edge, &[[0, 4]], &[[7, 2]]),
    (Edge, &[[4, 0]], &[[2, 7]]),
    (Edge, &[[0, 0]], &[[2, 7]]),
    // A friend is no reason to stop, and hides no enemy.
    (Halt, &[[2, 1], [2, 2]], &[[2, 7]]),
    (Halt, &[[4, 4], [4, 5]], &[[5, 3]]),
    (Halt, &[[4, 4], [5, 3]], &[[3, 5]]),
    (Halt, &[[4, 4], [4, 3]], &[[3, 5]]),
    // Enemies two squares off, and across the edge.
    (Adjacent, &[[4, 4]], &[[2, 4]]),
    (Adjacent, &[[4, 4]], &[[4, 2]]),
    (Adjacent, &[[4, 4]], &[[2, 2]]),
    (Adjacent, &[[4, 4]], &[[2, 6]]),
    (Adjacent, &[[4, 4]], &[[6, 2]]),
    (Adjacent, &[[4, 0]], &[[4, 9]]),
    (Adjacent, &[[0, 4]], &[[9, 4]]),
    // And two squares off along an edge, where neither can march.
    (Adjacent, &[[9, 2]], &[[9, 0]]),
    (Adjacent, &[[2, 9]], &[[0, 9]]),
    // A line of units on the march, one held up by a fight or by the edge, and a contested square.
    (Collision, &[[1, 1], [2, 2]], &[[2, 7]]),
    (Collision, &[[3, 3], [4, 4]], &[[4, 5]]),
    (Collision, &[[8, 3], [9, 4]], &[[2, 7]]),
    (Collision, &[[3, 3]], &[[5, 5]]),
];

/// The first and last rows and columns, each with a square on it and the next one inwards. Neither of two
/// enemies there can step out of the other's reach, so the order of their moves excuses nothing.
pub const OUTER_LINES: [(OuterLine, [Offset; 2]); 4] = [
    (Row(0), [[0, 4], [1, 4]]),
    (Row(9), [[9, 4], [8, 4]]),
    (Column(0), [[4, 0], [4, 1]]),
    (Column(9), [[4, 9], [4, 8]]),
];

/// Where a duel's dwarf stands from its orc. Head on, they fight even if nobody stops for an enemy.
pub const DUELS: [Offset; 3] = [HEAD_ON, [0, 1], [1, 0]];
pub const HEAD_ON: Offset = [1, 1];

/// Three ways to stand round a unit. The first is all round. Three in a row expose a search that starts at
/// a random square. The last four come later in reading order, so the unit strikes before they can kill it.
pub const RINGS: [&[Offset]; 3] =
    [&AROUND, &[[-1, -1], [-1, 0], [-1, 1]], &[[0, 1], [1, -1], [1, 0], [1, 1]]];

fn units(side: Side, places: &[Offset]) -> impl Iterator<Item = Occupant> {
    places.iter().copied().filter_map(board::square).map(move |at| Occupant { side, at })
}

pub fn board(side: Side, own: &[Offset], enemies: &[Offset]) -> Board {
    units(side, own).chain(units(side.enemy(), enemies)).collect()
}

/// On each of these places a unit of this side, with enemies at these offsets from it.
fn fights(side: Side, places: &[Offset], ring: &[Offset]) -> Board {
    let round = |&[row, column]: &Offset| ring.iter().map(move |[down, right]| [row + down, column + right]);
    board(side, places, &places.iter().flat_map(round).collect::<Vec<_>>())
}

/// The same grid with the sides changed: as it stands, and upside down, so that each marches as the other did.
pub fn exchanged(original: Board) -> [Board; 2] {
    let enemy = |(from, at)| Some(Occupant { side: original.side_at(from)?.enemy(), at });
    let upright = iter::zip(board::squares(), board::squares());
    let upside_down = iter::zip(board::squares(), board::squares().rev());
    [upright.filter_map(enemy).collect(), upside_down.filter_map(enemy).collect()]
}

/// The grids for one aspect, each with the side that it tests.
pub fn one_turn(aspect: Aspect) -> impl Iterator<Item = (Side, Board)> {
    ONE_TURN.iter().filter(move |case| case.0 == aspect).flat_map(|&(_, orcs, dwarves)| {
        let board = board(Orc, orcs, dwarves);
        let [_, upside_down] = exchanged(board);
        [(Orc, board), (Dwarf, upside_down)]
    })
}

/// Two units that march for five turns and never meet.
pub fn parade() -> Board {
    board(Orc, &[[1, 4]], &[[8, 5]])
}

/// Two units that can neither move nor fight.
pub fn standstill() -> Board {
    board(Orc, &[[9, 6]], &[[0, 3]])
}

/// A standstill that shows where each square of a row is printed.
pub fn full_row() -> Board {
    board(Orc, &Vec::from_iter((0..10).map(|column| [9, column])), &[[0, 0]])
}

/// Two units that meet after some quiet turns, and two that never do.
pub fn late_meeting() -> Board {
    board(Orc, &[[1, 1], [9, 0]], &[[8, 8], [0, 9]])
}

pub fn duel(offset: Offset) -> Board {
    fights(Orc, &[[2, 5]], &[offset])
}

/// Puts a unit on each square for which the row and the column give a side.
fn filled(side_at: impl Fn(u8, u8) -> Option<Side>) -> Board {
    board::squares().filter_map(|at| Some(Occupant { side: side_at(at.row(), at.column())?, at })).collect()
}

/// Battles that are large or long.
pub fn crowds() -> [Board; 6] {
    let either = |is_orc: bool| Some(if is_orc { Orc } else { Dwarf });
    [
        // Each side has more than fifty, and then everybody fights at once.
        filled(|row, _| either(row < 7)),
        filled(|row, _| either(row < 3)),
        filled(|row, _| either(row % 2 == 0)),
        // Every square of the edges at which each side stops.
        filled(|row, column| {
            either(row + column > 9).filter(|_| [row, column].iter().any(|line| line % 9 == 0))
        }),
        // Two armies march to meet, and two files fight one duel after another.
        filled(|row, column| either(row + column < 9).filter(|_| (row + column).abs_diff(9) > 4)),
        filled(|row, column| either(row < 6).filter(|_| row == column)),
    ]
}

const OUTER_PLACES: [Offset; 8] = [[0, 0], [0, 4], [0, 9], [4, 0], [4, 9], [9, 0], [9, 4], [9, 9]];

/// A unit at each edge and corner, with enemies all along the edges who cannot come next to it in one turn.
pub fn out_of_reach(side: Side) -> impl Iterator<Item = Board> {
    let squares_of = |unit: Occupant| unit.ahead().into_iter().chain([unit.at]);
    units(side, &OUTER_PLACES).map(move |unit| {
        let edges = filled(|row, column| (row % 9 == 0 || column % 9 == 0).then_some(side.enemy()));
        let is_far = |&enemy: &Occupant| {
            squares_of(enemy).all(|at| squares_of(unit).all(|own| board::distance(at, own) > 1))
        };
        edges.units().filter(is_far).chain([unit]).collect()
    })
}

/// Duels at every edge and corner, in every direction.
pub fn outer_duels(side: Side) -> impl Iterator<Item = Board> {
    let duels = OUTER_PLACES
        .into_iter()
        .flat_map(move |place| AROUND.map(|offset| fights(side, &[place], &[offset])));
    duels.filter(|board| !board.is_decided())
}

/// A duel of two who could not march in any case.
pub fn cornered() -> Board {
    board(Orc, &[[9, 1]], &[[9, 0]])
}

/// One unit of this side among two to four enemies, none of whom stands behind another.
pub fn ambush(side: Side, enemies: usize) -> Board {
    let way = if side == Orc { 1 } else { -1 };
    fights(side, &[[4, 5]], &[[way, way], [way, 0], [0, way], [-way, way]][..enemies])
}

/// In each, somebody is likely to win a fight, march on wounded, and meet more enemies.
pub fn gauntlets() -> [Board; 3] {
    [
        board(Orc, &[[1, 1], [1, 3], [3, 1]], &[[2, 2], [8, 8]]),
        board(Orc, &[[7, 7], [2, 2], [0, 0]], &[[8, 8]]),
        board(Orc, &[[7, 7], [3, 5], [5, 3]], &[[8, 8]]),
    ]
}

/// Nine like fights, which start in row `top`, or as many as there may be units for.
pub fn nine_fights(side: Side, ring: &[Offset], top: i8, most_units: usize) -> Board {
    let places = [0, 3, 6].map(|down| [1, 4, 7].map(|column| [top + down, column]));
    fights(side, &places.as_flattened()[..(most_units / (1 + ring.len())).clamp(1, 9)], ring)
}

/// Four like fights, in which nobody stands at an edge.
pub fn inner_fights(side: Side, ring: &[Offset]) -> Board {
    fights(side, &[[2, 2], [2, 6], [6, 2], [6, 6]], ring)
}

/// With every empty square taken by this side, so that nobody can move.
pub fn crowded(board: Board, side: Side) -> Board {
    board::squares().map(|at| Occupant { side, at }).chain(board.units()).collect()
}

/// They are the same in every check.
pub fn random() -> impl Iterator<Item = Board> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2015);
    let boards = iter::repeat_with(move || {
        let sides = Side::BOTH.into_iter().cycle().take(dice.random_range(4..30));
        let mut anywhere = || board::square([dice.random_range(0..10), dice.random_range(0..10)]);
        sides.filter_map(|side| Some(Occupant { side, at: anywhere()? })).collect::<Board>()
    });
    boards.filter(|board| !board.is_decided())
}
