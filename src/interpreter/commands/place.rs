//! `place`: edits the grid. The battle starts again from the result, so a save holds it whole.

use crate::game::orcs::Square;
use crate::game::timeline::Change;
use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::names;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

pub fn place<'a>(session: &Session, unit: Option<Word>, squares: &[Square]) -> Result<Plan<'a>> {
    let battle = session.state().battle()?;
    let side = unit.map(|name| name.read(|name| names::unit(battle.rules(), name))).transpose()?;
    if battle.turn() > 0 {
        let error = Error::new(ErrorCode::WrongPhase, "you can place units only before the first turn");
        return Err(error.advise("use `undo` or `back` to return to the start"));
    }
    let mut layout = battle.layout();
    squares.iter().for_each(|&square| layout.set(square, side));
    let dice = battle.fixed_roll().map(|roll| Change::DiceSet { roll });
    let changes = [Change::battle(battle.rules(), layout, battle.seed())].into_iter().chain(dice);
    planned(move |session, reply| {
        reply.events =
            session.log(&reply.command, |timeline| changes.for_each(|change| timeline.play(&change.into())));
        if session.output.narrates {
            narrate::draw(session, &mut reply.page, None);
        }
    })
}
