//! Plays a game that someone else has handed in, on whatever host the marker trusts it with.

use std::sync::Arc;

use crate::game::ants::{Campaign, Game};
use crate::game::timeline::{Change, Timeline, reader};
use crate::host::Host;
use crate::host::files::{Document, Found};
use crate::interpreter::{Halt, Nobody, Output, Runner, Session};
use crate::render::transcript;
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};

/// The campaign that these commands set up.
pub fn campaign_set_by(host: Arc<dyn Host>, commands: &str) -> Result<Arc<Campaign>> {
    let mut session = Session::classic(host, Output::SILENT);
    play_through(&mut session, Lines::new("<--game>", commands.as_bytes()))?;
    if session.activity.lesson().is_some() {
        let error = Error::new(ErrorCode::WrongPhase, "a lesson cannot be marked, because it has no score");
        return Err(error.advise("for homework, use an ants game or a `puzzle`"));
    }
    let game = session
        .state()
        .ants()
        .map_err(|error| error.advise("a battle cannot be marked, because the player makes no choices"))?;
    if *game != Game::new(game.campaign().clone()) {
        let error = Error::new(ErrorCode::WrongPhase, "the homework game already has moves in it");
        return Err(error.advise(
            "give `--game` only the commands that start the game: `new ants ...`, `horde ...` or `puzzle \
                 ...`",
        ));
    }
    Ok(game.campaign().clone())
}

/// The game that a save or a command file ends in, as far as it gets. Commands start on the set campaign.
pub fn play_hand_in(host: Arc<dyn Host>, set: &Arc<Campaign>, file: &Found) -> (Timeline, Result<()>) {
    let mut session = Session::classic(host, Output::SILENT);
    session.log("new ants", |timeline| timeline.play(&Change::CampaignStarted(set.clone()).into()));
    let outcome = play_file(&mut session, file);
    match session.activity.lesson_mut() {
        Some(attempt) => (std::mem::replace(&mut attempt.own_game, Timeline::new()), outcome),
        None => (session.timeline, outcome),
    }
}

fn play_file(session: &mut Session, file: &Found) -> Result<()> {
    let unreadable = |message| Err(Error::new(ErrorCode::Unreadable, message));
    match file.first_content()? {
        None => return unreadable("the file is empty, or has only comments"),
        Some(line) if transcript::is_only_for_reading(&line) => {
            return unreadable("this transcript cannot be played. Hand in a saved game or a .skirmish file");
        }
        Some(_) => {}
    }
    match file.document_or_script(&session.state().rules())? {
        Document::Commands(lines) => play_through(session, lines),
        Document::Save(lines) => reader::save(lines).map(|saved| session.timeline = saved),
        _ => unreadable("this is not a saved game or a command file"),
    }
}

fn play_through(session: &mut Session, lines: Lines) -> Result<()> {
    let mut nobody = Nobody;
    let mut runner = Runner::new(session, &mut nobody);
    match (runner.script(lines, None), runner.first_failure) {
        (Err(Halt::Interrupted), _) => Err(Error::new(ErrorCode::Interrupted, "its commands took too long")),
        (_, failure) => failure.map_or(Ok(()), Err),
    }
}
