//! Whether a turn's moves could have come about in any order of moving.

use crate::check::grid::aspect::Aspect::{self, Adjacent, Collision, Edge, Halt, Life, March};
use crate::check::grid::board::{Board, Occupant, distance};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Fate, Turn};
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Rules, SIZE, Square};

/// Diagonals are numbered by column minus row.
const LAST_DIAGONAL: i16 = SIZE as i16 - 1;

/// What a unit must do, whoever moves first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RequiredMove {
    StayForEnemy,
    StayAtEdge,
    MoveTo(Square),
    /// It depends on the order.
    Either,
}

#[derive(Clone, Copy)]
struct Mover {
    unit: Occupant,
    required_move: RequiredMove,
    may_die: bool,
}

/// Units never leave their diagonal, so there is one for each that went wrong. A unit that should have
/// moved and did not is put down to `tested`, which is what the grid was made for.
pub fn violations(turn: &Turn, tested: Aspect, rules: &Rules) -> Vec<Violation> {
    let diagonal = |unit: &Occupant| i16::from(unit.at.column()) - i16::from(unit.at.row());
    let (before, after) = (Vec::from_iter(turn.before.units()), Vec::from_iter(turn.after.units()));
    let (mut wrong_moves, mut wrong_counts) = (Vec::new(), Vec::new());
    for index in -LAST_DIAGONAL..=LAST_DIAGONAL {
        let is_on_it = |unit: &&Occupant| diagonal(unit) == index;
        let movers: Vec<Mover> = before.iter().filter(is_on_it).map(|&unit| Mover::new(turn, unit)).collect();
        let found: Vec<Occupant> = after.iter().filter(is_on_it).copied().collect();
        if !can_become(&movers, &found) {
            match movers.iter().find(|mover| !mover.has_obeyed(turn.after)) {
                Some(mover) => wrong_moves.push(mover.violation(turn, tested, rules)),
                None => wrong_counts.extend(wrong_count(&movers, &found, turn.before)),
            }
        }
    }
    wrong_moves.sort_by_key(|violation| violation.mover.map(|unit| unit.at));
    // A unit that turns up where none can is nearly always the one that is missed elsewhere.
    let mut violations = if wrong_moves.is_empty() { wrong_counts } else { wrong_moves };
    for violation in &mut violations {
        violation.got = format!("after the turn, {}", turn.after.unit_list(rules));
    }
    violations
}

/// Both lists are of one diagonal, in reading order. Nobody overtakes.
fn can_become(movers: &[Mover], found: &[Occupant]) -> bool {
    let Some((mover, others)) = movers.split_first() else { return found.is_empty() };
    let is_next = |next: &Occupant| next.side == mover.unit.side && mover.may_end_on(next.at);
    (found.first().is_some_and(is_next) && can_become(others, &found[1..]))
        || (mover.may_die && can_become(others, found))
}

/// What is wrong with a diagonal on which no one unit is to blame.
fn wrong_count(movers: &[Mover], found: &[Occupant], case: Board) -> Option<Violation> {
    let before = || movers.iter().map(|mover| mover.unit.side);
    let after = || found.iter().map(|unit| unit.side);
    let change =
        |side| after().filter(|&own| own == side).count().cmp(&before().filter(|&own| own == side).count());
    let (side, aspect, fault, expected) = if let Some(side) = after().find(|&side| change(side).is_gt()) {
        (side, March, Fault::Appears, "no more units than before")
    } else if let Some(side) = before().find(|&side| change(side).is_lt()) {
        (side, Collision, Fault::LostInCollision, "no unit disappears")
    } else {
        (before().next()?, Collision, Fault::PassesThrough, "no unit passes another")
    };
    Some(Violation::new(&[aspect], case, fault).by(side).compared("", expected))
}

fn required_move(turn: &Turn, unit: Occupant) -> RequiredMove {
    // Some programs remove the dead at once, and let their killer's friends march on.
    let stands = |enemy| !may_die(turn, enemy) || matches!(turn.fate(enemy), Fate::Stayed | Fate::Moved);
    let may_come_near = |other: Occupant| {
        other.side != unit.side
            && other.ahead().into_iter().chain([other.at]).any(|at| distance(at, unit.at) <= 1)
    };
    match unit.ahead() {
        _ if turn.before.enemies_of(unit).any(stands) => RequiredMove::StayForEnemy,
        None => RequiredMove::StayAtEdge,
        Some(ahead) if turn.before.side_at(ahead).is_some() || turn.before.units().any(may_come_near) => {
            RequiredMove::Either
        }
        Some(ahead) => RequiredMove::MoveTo(ahead),
    }
}

/// Whether it was right to die is for `life` to say.
fn may_die(turn: &Turn, unit: Occupant) -> bool {
    let is_fighting = turn.before.is_fighting(unit);
    let may_be_dead = turn.may_be_dead.has(unit.side, unit.at);
    if turn.attacks.is_some() {
        // Nobody in a file of friends can be followed for `life`, so here its death needs enough damage.
        if may_be_dead || (turn.fate(unit) == Fate::Unclear && !turn.is_life_wrong) {
            return may_be_dead;
        }
        let mut fought_on = turn.attacks().flat_map(|attack| [attack.from, attack.to]);
        return (is_fighting && turn.number > 1)
            || fought_on.any(|at| at == unit.at || Some(at) == unit.ahead());
    }
    // Any enemy within reach may have struck it. But in the first turn, one blow cannot kill a fresh unit.
    let is_in_reach =
        |other: &Occupant| other.side != unit.side && distance(other.at, unit.at) <= Turn::REACH;
    may_be_dead
        || turn.before.units().filter(is_in_reach).count() > usize::from(turn.number == 1 && !is_fighting)
}

impl Mover {
    fn new(turn: &Turn, unit: Occupant) -> Self {
        Self { unit, required_move: required_move(turn, unit), may_die: may_die(turn, unit) }
    }

    fn may_end_on(self, at: Square) -> bool {
        match self.required_move {
            RequiredMove::StayForEnemy | RequiredMove::StayAtEdge => at == self.unit.at,
            RequiredMove::MoveTo(ahead) => at == ahead,
            RequiredMove::Either => at == self.unit.at || Some(at) == self.unit.ahead(),
        }
    }

    /// A unit that may move or stay has always obeyed.
    fn has_obeyed(self, after: Board) -> bool {
        let Self { unit, required_move, may_die } = self;
        let mut seen_on = unit.ahead().into_iter().chain([unit.at]).filter(|&at| after.has(unit.side, at));
        let is_gone = seen_on.clone().next().is_none();
        required_move == RequiredMove::Either || (may_die && is_gone) || seen_on.any(|at| self.may_end_on(at))
    }

    fn violation(self, turn: &Turn, tested: Aspect, rules: &Rules) -> Violation {
        let Self { unit, required_move, .. } = self;
        let has_stayed = turn.after.has(unit.side, unit.at);
        let has_friend = turn.before.beside(unit.at, unit.side).next().is_some();
        let is_one_lost = turn.after.count(unit.side) < turn.before.count(unit.side);
        let (about, fault): (&[Aspect], _) = match (required_move, tested) {
            (RequiredMove::StayAtEdge, _) => (&[Edge], Fault::MovesAtEdge),
            (RequiredMove::StayForEnemy, Halt) if has_friend => (&[Halt], Fault::FriendHidesEnemy),
            (RequiredMove::StayForEnemy, _) => (&[Halt], Fault::NoStopForEnemy),
            (_, Edge) if has_stayed => (&[Edge, March], Fault::StopsBeforeEdge),
            (_, Collision) if is_one_lost => (&[Collision, March], Fault::LostInCollision),
            (_, Halt | Collision) if has_stayed => (&[Halt, March], Fault::StopsBesideFriend),
            (_, Adjacent) if has_stayed => (&[Adjacent, March], Fault::StopsForDistantEnemy),
            _ if has_stayed => (&[March], Fault::NoMarch),
            _ if is_one_lost && turn.number > 1 => (&[Life, March], Fault::Vanishes),
            _ => (&[March], Fault::WrongStep),
        };
        let expected = match required_move {
            RequiredMove::MoveTo(ahead) => format!("{} moves to {ahead}", unit.named(rules)),
            _ => format!("{} stays", unit.named(rules)),
        };
        Violation { mover: Some(unit), expected, ..Violation::new(about, turn.before, fault).by(unit.side) }
    }
}
