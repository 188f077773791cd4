//! Every grid that a program is run on. Each is made to bring one rule into play, and as few others as can be.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::board::{self, AROUND, Board, Offset, Unit, distance};
use super::fault::Point;
use crate::orcs::Side::{self, Dwarf, Orc};

/// One turn of a few units.
pub struct Trial {
    pub side: Side,
    pub board: Board,
}

/// Each is a point, some orcs and some dwarves. It is also played upside down, with the sides changed.
#[rustfmt::skip]
const ONE_TURN: &[(Point, &[Offset], &[Offset])] = &[
    (Point::March, &[[2, 1]], &[]),
    (Point::March, &[[6, 7]], &[]),
    // At the edges ahead, about to reach them, and at those behind.
    (Point::Edge, &[[9, 4]], &[]),
    (Point::Edge, &[[4, 9]], &[]),
    (Point::Edge, &[[9, 9]], &[]),
    (Point::Edge, &[[9, 0]], &[]),
    (Point::Edge, &[[0, 9]], &[]),
    (Point::Edge, &[[8, 4]], &[]),
    (Point::Edge, &[[4, 8]], &[]),
    (Point::Edge, &[[0, 4]], &[]),
    (Point::Edge, &[[4, 0]], &[]),
    (Point::Edge, &[[0, 0]], &[]),
    // A friend is no reason to stop, and hides no enemy.
    (Point::Stop, &[[2, 1], [2, 2]], &[]),
    (Point::Stop, &[[4, 4], [4, 5]], &[[5, 3]]),
    (Point::Stop, &[[4, 4], [5, 3]], &[[3, 5]]),
    (Point::Stop, &[[4, 4], [4, 3]], &[[3, 5]]),
    // Enemies two squares off, and across the edge.
    (Point::Adjacent, &[[4, 4]], &[[2, 4]]),
    (Point::Adjacent, &[[4, 4]], &[[4, 2]]),
    (Point::Adjacent, &[[4, 4]], &[[2, 2]]),
    (Point::Adjacent, &[[4, 4]], &[[2, 6]]),
    (Point::Adjacent, &[[4, 4]], &[[6, 2]]),
    (Point::Adjacent, &[[4, 0]], &[[4, 9]]),
    (Point::Adjacent, &[[0, 4]], &[[9, 4]]),
    // A file on the march, one held up by a fight or by the edge, and a contested square.
    (Point::Collision, &[[1, 1], [2, 2]], &[]),
    (Point::Collision, &[[3, 3], [4, 4]], &[[4, 5]]),
    (Point::Collision, &[[8, 3], [9, 4]], &[]),
    (Point::Collision, &[[3, 3]], &[[5, 5]]),
];

/// Where a duel's dwarf stands from its orc. Head on, they fight even if nobody stops for an enemy.
pub const DUELS: [Offset; 3] = [[1, 1], [0, 1], [1, 0]];
/// Enemies all round; three in a row, which shows up a search that starts at a random square; and
/// those that come later in reading order, for a unit that the others would kill before it strikes.
pub const STARS: [&[Offset]; 3] =
    [&AROUND, &[[-1, -1], [-1, 0], [-1, 1]], &[[0, 1], [1, -1], [1, 0], [1, 1]]];

fn units(side: Side, places: impl IntoIterator<Item = Offset>) -> impl Iterator<Item = Unit> {
    places.into_iter().filter_map(board::square).map(move |at| Unit { side, at })
}

fn board(side: Side, own: &[Offset], enemies: &[Offset]) -> Board {
    units(side, own.to_vec()).chain(units(side.enemy(), enemies.to_vec())).collect()
}

fn beside([row, column]: Offset, offsets: &[Offset]) -> Vec<Offset> {
    offsets.iter().map(|[down, right]| [row + down, column + right]).collect()
}

pub fn one_turn(point: Point) -> impl Iterator<Item = Trial> {
    ONE_TURN.iter().filter(move |trial| trial.0 == point).flat_map(move |&(_, own, enemies)| {
        // A battle needs two sides, so a bystander is put far off.
        let is_far = |place: &Offset| {
            units(Orc, own.to_vec())
                .all(|unit| board::square(*place).is_some_and(|at| distance(at, unit.at) > 3))
        };
        let bystander = [[2, 7], [7, 2]].into_iter().find(is_far).filter(|_| enemies.is_empty());
        let enemies: Vec<Offset> = enemies.iter().copied().chain(bystander).collect();
        let turned =
            |places: &[Offset]| places.iter().map(|place| place.map(|line| 9 - line)).collect::<Vec<_>>();
        [
            Trial { side: Orc, board: board(Orc, own, &enemies) },
            Trial { side: Dwarf, board: board(Dwarf, &turned(own), &turned(&enemies)) },
        ]
    })
}

/// Two units that march for five turns and never meet.
pub fn parade() -> Board {
    board(Orc, &[[1, 4]], &[[8, 5]])
}

/// Two units that can neither move nor fight.
pub fn stalemate() -> Board {
    board(Orc, &[[9, 6]], &[[0, 3]])
}

/// Two pairs that meet after some quiet turns, and two units that never fight.
pub fn late_meeting() -> Board {
    board(Orc, &[[1, 1], [9, 0]], &[[8, 8], [0, 9]])
}

pub fn duel(offset: Offset) -> Board {
    board(Orc, &[[2, 5]], &beside([2, 5], &[offset]))
}

/// A unit of this side, and an enemy.
pub fn pair(side: Side, own: Offset, enemy: Offset) -> Board {
    board(side, &[own], &[enemy])
}

/// The same grid for the other side: as it stands, and upside down, so that each marches as the other did.
pub fn exchanged(original: Board) -> [Board; 2] {
    let exchange = |line: fn(u8) -> u8| {
        let place = |unit: Unit| [unit.at.row(), unit.at.column()].map(|own| line(own).cast_signed());
        original.units().flat_map(|unit| units(unit.side.enemy(), [place(unit)])).collect()
    };
    [exchange(|line| line), exchange(|line| 9 - line)]
}

/// Enemies at every edge and corner, in every direction.
pub fn border_duels(side: Side) -> impl Iterator<Item = Board> {
    let places =
        beside([4, 4], &AROUND.map(|offset| offset.map(|step| if step < 0 { -4 } else { 5 * step })));
    let duels = places
        .into_iter()
        .flat_map(move |place| AROUND.map(|offset| board(side, &[place], &beside(place, &[offset]))));
    duels.filter(|board| !board.is_decided())
}

/// One unit of this side among a few enemies, none of whom stands behind another.
pub fn ambush(side: Side, enemies: usize) -> Board {
    let way = if side == Orc { 1 } else { -1 };
    board(side, &[[4, 5]], &beside([4, 5], &[[way, way], [way, 0], [0, way], [-way, way]][..enemies]))
}

/// A duel of two who could not march in any case.
pub fn cornered() -> Board {
    board(Orc, &[[9, 1]], &[[9, 0]])
}

/// In each, somebody is likely to win a fight, march on wounded, and meet more enemies.
pub fn gauntlets() -> [Board; 3] {
    [
        board(Orc, &[[1, 1], [1, 3], [3, 1]], &[[2, 2], [8, 8]]),
        board(Orc, &[[7, 7], [2, 2], [0, 0]], &[[8, 8]]),
        board(Orc, &[[7, 7], [3, 5], [5, 3]], &[[8, 8]]),
    ]
}

fn nine_places(first: i8) -> impl Iterator<Item = Offset> {
    (0..9).map(move |index| [first + index / 3 * 3, 1 + index % 3 * 3])
}

/// Nine duels, which start this far from the top.
pub fn arena(offset: Offset, top: i8) -> Board {
    nine_places(top).flat_map(|place| board(Orc, &[place], &beside(place, &[offset])).units()).collect()
}

/// Units of this side with enemies at these offsets: nine, or four that keep off the edges.
pub fn stars(side: Side, offsets: &[Offset], uses_edges: bool) -> Board {
    let places: Vec<Offset> =
        if uses_edges { nine_places(1).collect() } else { vec![[2, 2], [2, 6], [6, 2], [6, 6]] };
    places.into_iter().flat_map(|place| board(side, &[place], &beside(place, offsets)).units()).collect()
}

/// With every empty square taken by this side, so that nobody can move.
pub fn crowded(board: Board, side: Side) -> Board {
    board::squares().map(|at| Unit { side, at }).chain(board.units()).collect()
}

pub fn random(dice: &mut Xoshiro256PlusPlus) -> Board {
    let sides = Side::BOTH.into_iter().cycle().take(dice.random_range(4..30));
    sides.flat_map(|side| units(side, [[dice.random_range(0..10), dice.random_range(0..10)]])).collect()
}
