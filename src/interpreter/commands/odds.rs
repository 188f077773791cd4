//! `odds`: many trial battles from here, which leave the real one as it is.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::game::orcs::odds::Odds;
use crate::game::timeline::{State, Timeline};
use crate::host::Work;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::render::chart::Chart;
use crate::render::{Prose, analysis, say};
use crate::text::error::{ErrorCode, Note, Result};

const BATTLES: u64 = 100_000;

pub fn odds<'a>(session: &Session, battles: Option<u64>) -> Result<Plan<'a>> {
    let battle = session
        .state()
        .battle()
        .map_err(|error| error.advise("nothing in the ants game is random; try `solve`"))?
        .clone();
    // A player wants to know how likely that ending was. A script gets the odds of the position.
    let looks_back = session.output.guides && battle.outcome().is_some() && battle.turn() > 0;
    let has_fixed_dice = battle.fixed_roll().is_some();
    let battle = if looks_back { start_of(&session.timeline).battle()?.clone() } else { battle };
    planned(move |session, reply| {
        let (battles, begun) = (battles.unwrap_or(BATTLES), AtomicU64::new(0));
        let work = Work::begin(&*session.host, "Playing", battles);
        let odds = Odds::estimate(&battle, battles, |batch| {
            let begun = begun.fetch_add(batch, Relaxed);
            work.report(begun, || format!("{}%", 100 * begun / battles))
        });
        drop(work);
        let stopped =
            || Note::new(ErrorCode::Interrupted, "stopped early; these are the battles played so far");
        reply.note((odds.battles() < battles).then(stopped));
        reply.note(battle.outcome().map(|_| {
            Note::new(ErrorCode::WrongPhase, "this battle is over, so its result is certain")
                .advise("first go to an earlier turn, with `back` or `retry`")
        }));
        if looks_back {
            say!(reply.page, "This battle is over, so these are the odds at its start.");
        }
        if has_fixed_dice {
            say!(
                reply.page,
                "{}",
                Prose("These odds are for random rolls, not for the roll that you set with `dice`.")
            );
        }
        analysis::odds(&mut reply.page, battle.rules(), &odds);
        for field in Field::odds(&Chart::new(battle.rules(), &odds)) {
            reply.add(field);
        }
    })
}

fn start_of(timeline: &Timeline) -> State {
    timeline.state_at(timeline.now() - timeline.game_events().len() + 1)
}
