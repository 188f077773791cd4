//! `autoplay`: plays the best line from here.

use super::moves;
use super::solve::{BUDGET, begin_search, game_to_analyse, search};
use crate::game::ants::Illegal;
use crate::game::timeline::Timeline;
use crate::host::files::Finder;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::{self, Command};
use crate::render::{Part, analysis, say, story};
use crate::text::error::{Error, ErrorCode, Result};

/// It ends each command that `autoplay` puts into the log, so that even a save shows who chose.
const COMMENT: &str = " # autoplay";

pub fn autoplay<'a>(session: &Session, finder: &Finder) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    if game.phase().is_over() {
        return Err(Illegal::Over(game.phase()).into());
    }
    let solution = search(&begin_search(session, BUDGET), &game, BUDGET);
    if solution.score.is_none() {
        return Err(match solution.stopped_by {
            None => Error::new(ErrorCode::WrongPhase, "there is no way to win from here")
                .advise("`review` shows where the game was lost, and `undo` goes back"),
            limit => {
                let why = analysis::why_stopped(limit);
                Error::new(ErrorCode::Limit, format!("the search {why} before it found a win"))
            }
        });
    }
    let played = play_on_a_copy(session, &analysis::line(&game, &solution).concat(), finder)?;
    planned(move |session, reply| {
        let start = session.timeline.now();
        session.timeline.as_one(reply.command(), |timeline| *timeline = played);
        reply.events = session.timeline.since(start).to_vec();
        reply.add(Field::solution(&game, &solution));
        if session.output.narrates {
            say!(reply.page, "These commands were played for you:");
            analysis::commands(&mut reply.page, &game, &solution);
            story::whole(&mut reply.page, &session.state().rules(), &reply.events[reply.events.len() - 1..]);
            reply.page.part(Part::Outcome, |page| analysis::played(page, &solution));
            narrate::draw(session, &mut reply.page, reply.events.last());
        }
    })
}

/// Whether the current game holds moves that the player did not choose.
pub fn has_played(timeline: &Timeline) -> bool {
    timeline.game().any(|recorded| recorded.command.ends_with(COMMENT))
}

/// A limit may still refuse one of the commands, and then nothing must have changed.
fn play_on_a_copy(session: &Session, commands: &[String], finder: &Finder) -> Result<Timeline> {
    let mut copy = session.rehearsal();
    for text in commands {
        if let Command::Move(change) = language::read(text, &copy.state().rules())? {
            let mut reply = copy.reply_to(&format!("{text}{COMMENT}"));
            moves::plan(&copy, change, finder)?(&mut copy, &mut reply)?;
        }
    }
    // Ctrl-C may have cut a `run` short.
    if !copy.state().is_over() {
        return Err(Error::new(ErrorCode::Interrupted, "stopped before the game was played to its end"));
    }
    Ok(copy.timeline)
}
