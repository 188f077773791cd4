//! Finds a search for enemies that leaves out a first or last row or column, and names that line.

use super::board::{Board, Offset, Unit};
use super::fault::{Fault, Point};
use super::referee::Referee;
use super::{strikes, trials};
use crate::orcs::Side;
use crate::teach::Rule;

/// Each has a square on it, and the next one inwards. Neither of two enemies there can step out of the
/// other's reach, so the order of their moves excuses nothing.
const LINES: [(&str, Offset, Offset); 4] = [
    ("row 0", [0, 4], [1, 4]),
    ("row 9", [9, 4], [8, 4]),
    ("column 0", [4, 0], [4, 1]),
    ("column 9", [4, 9], [4, 8]),
];

/// Which of the two stands on the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outermost {
    Enemy,
    Watcher,
}

/// It relies on units that march, and that see their enemies in the middle of the grid.
pub fn judge(referee: &mut Referee) {
    for outermost in [Outermost::Enemy, Outermost::Watcher] {
        let docket = &referee.docket;
        if [Point::March, Point::Stop, Point::Adjacent].into_iter().any(|point| docket.has(point))
            || docket.has_hang(Point::Edge)
            || (outermost == Outermost::Watcher && docket.has(Point::Edge))
        {
            return;
        }
        for side in Side::BOTH {
            judge_side(referee, side, outermost);
        }
    }
}

fn judge_side(referee: &mut Referee, side: Side, outermost: Outermost) {
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    for (line, outer, inner) in LINES {
        let [own, enemy] = if outermost == Outermost::Enemy { [inner, outer] } else { [outer, inner] };
        let Some(found) = oversights(referee, trials::pair(side, own, enemy), side, outermost) else { break };
        lines.extend((!found.is_empty()).then_some(line));
        faults.extend(found);
    }
    let what = match outermost {
        Outermost::Enemy => format!("overlook an enemy in {}", lines.join(" or ")),
        Outermost::Watcher => format!("overlook enemies while they stand in {}", lines.join(" or ")),
    };
    for fault in faults {
        let also = vec![Point::Stop, Point::Edge];
        referee.docket.add(Fault { what: what.clone(), also, ..fault.by(side).under(Rule::Adjacent) });
    }
}

/// How the unit of this side fails to heed its one enemy. Nothing, if the program shows no turn.
fn oversights(referee: &mut Referee, pair: Board, side: Side, outermost: Outermost) -> Option<Vec<Fault>> {
    let watcher = pair.units().find(|unit| unit.side == side)?;
    let enemy = pair.enemies_beside(watcher).next()?;
    let (turn, rules) = (referee.player.play(pair, 1).turns.pop()?, referee.player.rules.clone());
    if !turn.after.has(side, watcher.ahead()) {
        let is_own = |fault: &Fault| fault.point == Point::Adjacent && fault.side == Some(side);
        let has_met = turn.after == pair && turn.attacks().all(|attack| attack.from != watcher.at);
        return Some(
            strikes::faults(&turn, &rules).into_iter().filter(|one| has_met && is_own(one)).collect(),
        );
    }
    // An enemy that has walked off the grid is rightly forgotten.
    if referee.docket.has(Point::Edge) && !turn.after.has(enemy.side, Some(enemy.at)) {
        return Some(Vec::new());
    }
    let fault = Fault::new(Point::Adjacent, pair, "").compared(
        format!("after the turn, {}", turn.after.roll_call(&rules)),
        format!("{} stays", watcher.named(&rules)),
    );
    let spares = outermost == Outermost::Enemy && is_spared(referee, enemy);
    Some(
        [Fault { mover: Some(watcher), ..fault.clone() }]
            .into_iter()
            .chain(spares.then_some(fault))
            .collect(),
    )
}

/// Whether nobody attacks this unit even when nobody can march away from it.
fn is_spared(referee: &mut Referee, unit: Unit) -> bool {
    let crowd = trials::crowded([unit].into_iter().collect(), unit.side.enemy());
    let attacks = referee.player.play(crowd, 1).turns.pop().and_then(|turn| turn.attacks);
    attacks.is_some_and(|attacks| attacks.iter().all(|attack| attack.to != unit.at))
}
