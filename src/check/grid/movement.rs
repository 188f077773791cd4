//! Whether a turn's moves could have come about in any order of moving.

use super::battle::{Fate, Turn};
use super::board::{Board, Unit, distance};
use super::fault::{Fault, Point};
use crate::orcs::{Rules, Square};

/// What a unit is bound to do, whoever moves first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    Stay(Point),
    Move,
    /// It depends on the order.
    Either,
}

#[derive(Clone, Copy)]
struct Mover {
    unit: Unit,
    duty: Duty,
    may_die: bool,
}

/// One for each diagonal that went wrong, since nobody leaves a diagonal. A unit that should have
/// moved and did not is put down to `suspect`, which is what the grid was made to test.
pub fn faults(turn: &Turn, suspect: Point, rules: &Rules) -> Vec<Fault> {
    let diagonal = |at: Square| i16::from(at.column()) - i16::from(at.row());
    let movers: Vec<Mover> = turn
        .before
        .units()
        .map(|unit| Mover { unit, duty: duty(turn, unit), may_die: may_die(turn, unit) })
        .collect();
    let (mut faults, mut strays) = (Vec::new(), Vec::new());
    for index in -9..=9 {
        let movers: Vec<Mover> =
            movers.iter().copied().filter(|mover| diagonal(mover.unit.at) == index).collect();
        let found: Vec<Unit> = turn.after.units().filter(|unit| diagonal(unit.at) == index).collect();
        if !can_become(&movers, &found) {
            match movers.iter().find(|mover| !mover.has_obeyed(turn.after)) {
                Some(mover) => faults.push(mover.fault(turn, suspect, rules)),
                None => strays.extend(miscount(&movers, &found, turn)),
            }
        }
    }
    faults.sort_by_key(|fault| fault.mover.map(|unit| unit.at));
    // A unit that turns up where none can is nearly always the one that is missed elsewhere.
    let got = format!("after the turn, {}", turn.after.roll_call(rules));
    let faults = if faults.is_empty() { strays } else { faults };
    faults.into_iter().map(|fault| Fault { got: got.clone(), ..fault }).collect()
}

fn duty(turn: &Turn, unit: Unit) -> Duty {
    // Some programs remove the dead at once, and let their killer's friends march on.
    let stands =
        |&enemy: &Unit| !may_die(turn, enemy) || matches!(turn.fate(enemy), Fate::Stayed | Fate::Moved);
    if turn.before.enemies_beside(unit).any(|enemy| stands(&enemy)) {
        return Duty::Stay(Point::Stop);
    }
    let Some(ahead) = unit.ahead() else { return Duty::Stay(Point::Edge) };
    let may_block = |enemy: Unit| {
        let squares = [Some(enemy.at), enemy.ahead()];
        enemy.side != unit.side && squares.into_iter().flatten().any(|at| distance(at, unit.at) <= 1)
    };
    if turn.before.side_at(ahead).is_some() || turn.before.units().any(may_block) {
        Duty::Either
    } else {
        Duty::Move
    }
}

/// Whether it was right to die is for `wounds` to say.
fn may_die(turn: &Turn, unit: Unit) -> bool {
    let mut fought_on = turn.attacks().flat_map(|attack| [attack.from, attack.to]);
    if fought_on.any(|at| at == unit.at || Some(at) == unit.ahead()) {
        return true;
    }
    let near = turn
        .before
        .units()
        .filter(|other| other.side != unit.side && distance(other.at, unit.at) <= 3)
        .count();
    match turn.attacks {
        Some(_) => turn.number > 1 && turn.before.is_engaged(unit),
        None => near > usize::from(turn.number == 1 && !turn.before.is_engaged(unit)),
    }
}

/// Both lists are of one diagonal, in reading order. Nobody overtakes.
fn can_become(movers: &[Mover], found: &[Unit]) -> bool {
    let Some((mover, others)) = movers.split_first() else { return found.is_empty() };
    let is_next = |next: &Unit| next.side == mover.unit.side && mover.squares().any(|at| at == next.at);
    (found.first().is_some_and(is_next) && can_become(others, &found[1..]))
        || (mover.may_die && can_become(others, found))
}

fn miscount(movers: &[Mover], found: &[Unit], turn: &Turn) -> Option<Fault> {
    let count = |side| {
        let before = movers.iter().filter(|mover| mover.unit.side == side).count();
        found.iter().filter(|unit| unit.side == side).count().cmp(&before)
    };
    let fault = |point, what, expected: &str| Fault::new(point, turn.before, what).compared("", expected);
    if let Some(unit) = found.iter().find(|unit| count(unit.side).is_gt()) {
        return Some(
            fault(Point::March, "appear where none could come", "no more units than before").by(unit.side),
        );
    }
    let lost = movers.iter().find(|mover| count(mover.unit.side).is_lt());
    Some(match lost {
        Some(mover) => {
            fault(Point::Collision, "are lost when one marches onto another", "every unit is still there")
                .by(mover.unit.side)
        }
        None => fault(Point::Collision, "pass through others", "no unit passes another")
            .by(movers.first()?.unit.side),
    })
}

impl Mover {
    fn squares(self) -> impl Iterator<Item = Square> {
        let (stays, moves) = (self.duty != Duty::Move, !matches!(self.duty, Duty::Stay(_)));
        stays.then_some(self.unit.at).into_iter().chain(self.unit.ahead().filter(|_| moves))
    }

    /// One that may do either is never blamed alone.
    fn has_obeyed(self, after: Board) -> bool {
        let is_at = |at| after.has(self.unit.side, at);
        let is_gone = !is_at(Some(self.unit.at)) && !is_at(self.unit.ahead());
        self.duty == Duty::Either || self.squares().any(|at| is_at(Some(at))) || (self.may_die && is_gone)
    }

    fn fault(self, turn: &Turn, suspect: Point, rules: &Rules) -> Fault {
        let Self { unit, duty, .. } = self;
        let has_stayed = turn.after.has(unit.side, Some(unit.at));
        let is_one_lost = turn.after.count(unit.side) < turn.before.count(unit.side);
        let (point, what) = match (duty, suspect) {
            (Duty::Stay(Point::Edge), _) => (Point::Edge, "do not stay put at the edge"),
            (Duty::Stay(_), Point::Stop) if turn.before.has_friend_beside(unit) => {
                (suspect, "overlook an enemy when a friend is adjacent too")
            }
            (Duty::Stay(_), _) => (Point::Stop, "do not stop when an enemy is adjacent"),
            (_, Point::Edge) if has_stayed => {
                (suspect, "stop near an edge, though the square ahead is on the grid")
            }
            (_, Point::Collision) if is_one_lost => (suspect, "are lost when one marches onto another"),
            (_, Point::Stop | Point::Collision) if has_stayed => (Point::Stop, "stop beside a friend"),
            (_, Point::Adjacent) if has_stayed => (suspect, "stop for an enemy that is not adjacent"),
            _ if is_one_lost && turn.number > 1 && !has_stayed => (Point::Life, "vanish on the march"),
            _ if has_stayed => (Point::March, "do not march when the way is free"),
            _ => (Point::March, "do not march one square along their diagonal"),
        };
        let expected = match unit.ahead().filter(|_| duty == Duty::Move) {
            Some(ahead) => format!("{} moves to {ahead}", unit.named(rules)),
            None => format!("{} stays", unit.named(rules)),
        };
        let also =
            (duty == Duty::Move && point != Point::March).then_some(Point::March).into_iter().collect();
        Fault { mover: Some(unit), also, expected, ..Fault::new(point, turn.before, what).by(unit.side) }
    }
}
