//! `undo`, `redo` and `back`.

use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::Travel;
use crate::render::words::count;
use crate::render::{quoted, say};
use crate::text::error::{Error, ErrorCode, Result};

pub fn travel<'a>(session: &Session, direction: Travel, times: u32) -> Result<Plan<'a>> {
    let noun = if direction == Travel::Back { session.state().step_noun() } else { "command" };
    let jump = match direction {
        Travel::Undo => session.timeline.plan_undo(times as usize),
        Travel::Redo => session.timeline.plan_redo(times as usize),
        Travel::Back => session.timeline.plan_back(times as usize),
    };
    let jump = jump.map_err(|possible| too_few(direction, possible, noun))?;
    planned(move |session, reply| {
        let start = session.timeline.now();
        let last = |session: &Session| session.timeline.last_command();
        let undone =
            (direction == Travel::Undo && times == 1 && session.output.narrates).then(|| last(session));
        session.timeline.travel(jump);
        if direction == Travel::Redo {
            reply.events = session.timeline.since(start).to_vec();
        }
        if session.output.narrates {
            match (direction, undone) {
                (Travel::Redo, _) => say!(reply.page, "Played again, up to {}.", quoted(&last(session))),
                (_, Some(command)) => say!(reply.page, "Took back {}.", quoted(&command)),
                (_, None) => say!(reply.page, "Took back {}.", count(times, noun)),
            }
            narrate::draw(session, &mut reply.page, None);
        }
    })
}

fn too_few(direction: Travel, possible: usize, noun: &str) -> Error {
    let (verb, advice) = match direction {
        Travel::Undo => ("undo", "`transcript` shows the commands of this game"),
        Travel::Redo => ("redo", "`redo` works only after `undo` or `back`"),
        Travel::Back => {
            ("take back", "`back` takes back only `step` and `run`; use `undo` for other commands")
        }
    };
    let message = match possible {
        0 => format!("there is no {noun} to {verb}"),
        1 => format!("there is only 1 {noun} to {verb}"),
        _ => format!("there are only {} to {verb}", count(possible, noun)),
    };
    Error::new(ErrorCode::History, message).advise(advice)
}
