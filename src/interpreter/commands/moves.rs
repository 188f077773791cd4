//! The commands that change the game. A lesson's own commands come here too.

use super::{dismiss, new, place, play, undo, until};
use crate::game::ants::Phase;
use crate::host::files::Finder;
use crate::interpreter::{Plan, Session};
use crate::language::Move;
use crate::text::error::Result;

pub fn plan<'a>(session: &Session, change: Move<'a>, finder: &Finder) -> Result<Plan<'a>> {
    let is_recruiting = || session.state().ants().is_ok_and(|game| game.phase() == Phase::Recruit);
    match change {
        Move::NewAnts(new) => new::new_ants(session, new, finder),
        Move::NewOrcs(new) => new::new_orcs(session, new, finder),
        Move::Load(name) => name.read(|name| new::load(session, name, finder)),
        Move::Horde { round, horde } => play::horde(session, round, horde),
        Move::Place(unit, squares) => place::place(session, unit, &squares),
        Move::Seed(seed) => play::seed(session, seed),
        Move::Dice(roll, written) => play::dice(session, roll, written),
        Move::Recruit(order) => play::recruit(session, order),
        Move::Dismiss(ant) => dismiss::dismiss(session, ant),
        Move::Done => play::done(session),
        Move::Fight(_) if is_recruiting() => play::done(session),
        Move::Step(most) | Move::Fight(most) => play::step(session, most),
        Move::RunUntil(claim, written) => until::run_until(session, &claim, written),
        Move::Travel(direction, count) => undo::travel(session, direction, count),
    }
}
