//! `watch`: starts and stops the live view.

use crate::host::LiveView;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::render::{Part, row, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::viewer::{LastReply, Situation};

impl Session {
    pub(crate) fn situation<'a>(&'a self, reply: Option<&'a Reply>) -> Situation<'a> {
        Situation {
            timeline: &self.timeline,
            lesson: self.tutor.attempt.as_ref(),
            puzzle: self.puzzles.in_play(),
            quiz: &self.quiz,
            reply: reply.map(|reply| LastReply { command: &reply.command, page: &reply.page }),
        }
    }

    pub(super) fn watch<'a>(port: Option<u16>) -> Result<Plan<'a>> {
        Ok(Box::new(move |session, reply| {
            let LiveView { url, note } = session.host.watch(port, &session.situation(None))?;
            reply.page.part(Part::Notice, |page| {
                say!(page, "The live view is at this address, until you quit:");
                row!(page, "{url}");
            });
            reply.add(Field::Url(&url));
            reply.note(note);
            Ok(())
        }))
    }

    pub(super) fn watch_off<'a>(&self) -> Result<Plan<'a>> {
        if !self.host.is_watched() {
            return Err(
                Error::new(ErrorCode::Watch, "the live view is not running").advise("`watch` starts it")
            );
        }
        planned(|session, reply| {
            session.host.stop_watching();
            if session.output.narrates {
                say!(reply.page, "The live view has stopped.");
            }
        })
    }
}
