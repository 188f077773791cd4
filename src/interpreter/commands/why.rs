//! `why` and `explain`.

use std::collections::HashSet;

use crate::game::ants;
use crate::game::orcs;
use crate::game::timeline::{Event, steps};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::render::Style::Heading;
use crate::render::{Page, say, story};
use crate::teach::why::{self, Point};
use crate::text::error::{Error, ErrorCode, Result};

pub fn why<'a>(session: &Session, number: Option<u32>) -> Result<Plan<'a>> {
    let (rules, step) = (session.state().rules(), step_to_explain(session, number)?);
    let (title, points) = (story::title(step), why::points(&rules, step));
    planned(move |_, reply| {
        say!(reply.page, "{}", Heading.of(title));
        let write = |page: &mut Page, points: &[Point]| why::write(page, &rules, points, &mut HashSet::new());
        reply.page.fit(|page| write(page, &points), |page| write(page, &why::briefly(&points)));
        reply.add(Field::explanation(&rules, &points));
    })
}

pub fn last_explanation(session: &Session) -> Result<Vec<Point>> {
    Ok(why::points(&session.state().rules(), step_to_explain(session, None)?))
}

/// A game can also end with no fight or turn, and then that is what needs explaining.
fn step_to_explain(session: &Session, number: Option<u32>) -> Result<&[Event]> {
    let mut past = session.timeline.game().rev().flat_map(|recorded| steps(recorded.events).rev());
    let found = match number {
        Some(_) => past.find(|step| step[0].step_number() == number),
        None => past.find(|step| step[0].begins_step() || ends_game(step)),
    };
    found.ok_or_else(|| {
        let noun = session.state().step_noun();
        match session.state().steps_played() {
            0 => Error::new(ErrorCode::History, format!("no {noun} has been played yet"))
                .advise("`rules` explains the game"),
            played => {
                Error::new(ErrorCode::History, format!("this game's {noun}s are numbered 1 to {played}"))
                    .advise("`why` alone explains the last")
            }
        }
    })
}

pub fn explain<'a>(on: bool) -> Result<Plan<'a>> {
    planned(move |session, reply| {
        session.output.explains = on;
        reply.add(Field::Explain(on));
        if session.output.narrates {
            say!(reply.page, "Each fight and turn is {} explained.", if on { "now" } else { "no longer" });
        }
    })
}

fn ends_game(step: &[Event]) -> bool {
    matches!(
        step.last(),
        Some(Event::Ants(ants::Event::Lost { .. }) | Event::Orcs(orcs::Event::BattleEnded { .. }))
    )
}
