//! Plays a game that someone else has handed in, on whatever host the marker trusts it with.

use std::io;
use std::sync::Arc;

use super::{Halt, Listener, Output, Reply, Runner, Session};
use crate::game::ants::{Campaign, Game};
use crate::game::timeline::{Change, Timeline, reader};
use crate::host::Host;
use crate::host::files::{Document, Found};
use crate::render::transcript;
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};

impl Session {
    /// The campaign that these commands set up.
    pub(crate) fn campaign_set_by(host: Arc<dyn Host>, commands: &str) -> Result<Arc<Campaign>> {
        let mut session = Self::classic(host, Output::SILENT);
        session.play_through(Lines::new("<--game>", commands.as_bytes()))?;
        if session.tutor.is_teaching() {
            let error = Error::new(ErrorCode::WrongPhase, "a lesson has a goal, not a score to mark");
            return Err(
                error.advise("the learner sees it judged; for homework, set a campaign or a `puzzle`")
            );
        }
        let game =
            session.state().ants().map_err(|error| error.advise("a battle has no choices in it to mark"))?;
        if *game != Game::new(game.campaign().clone()) {
            let error = Error::new(ErrorCode::WrongPhase, "the game that is set already has moves in it");
            return Err(
                error.advise("`--game` takes only its start: `new ants ...`, `horde ...` or `puzzle ...`")
            );
        }
        Ok(game.campaign().clone())
    }

    /// The game that a save or a command file ends in, as far as it gets. Commands start on the set campaign.
    pub(crate) fn play_hand_in(
        host: Arc<dyn Host>,
        set: &Arc<Campaign>,
        file: &Found,
    ) -> (Timeline, Result<()>) {
        let mut session = Self::classic(host, Output::SILENT);
        session.log("new ants", |timeline| timeline.play(&Change::CampaignStarted(set.clone()).into()));
        let outcome = session.play_file(file);
        (session.tutor.attempt.map_or(session.timeline, |attempt| attempt.parked), outcome)
    }

    fn play_file(&mut self, file: &Found) -> Result<()> {
        let unreadable = |message| Err(Error::new(ErrorCode::Unreadable, message));
        match file.first_content()? {
            None => return unreadable("the file is empty, or all comments"),
            Some(line) if transcript::is_only_for_reading(&line) => {
                return unreadable("this transcript is only for reading; hand in a save, or a .skirmish one");
            }
            Some(_) => {}
        }
        match file.document_or_script(&self.state().rules())? {
            Document::Commands(lines) => self.play_through(lines),
            Document::Save(lines) => reader::save(lines).map(|saved| self.timeline = saved),
            _ => unreadable("this is neither a save nor a command file"),
        }
    }

    fn play_through(&mut self, lines: Lines) -> Result<()> {
        let mut nobody = Nobody;
        let mut runner = Runner::new(self, &mut nobody);
        match (runner.script(lines, None), runner.first_failure) {
            (Err(Halt::Interrupted), _) => {
                Err(Error::new(ErrorCode::Interrupted, "its commands took too long"))
            }
            (_, failure) => failure.map_or(Ok(()), Err),
        }
    }
}

struct Nobody;

impl Listener for Nobody {
    fn reply(&mut self, _: &Session, _: Reply) -> io::Result<()> {
        Ok(())
    }
}
