//! `watch`: starts and stops the live view.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::render::{Part, row, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::viewer::{LastReply, LiveView, Situation};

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

    pub(crate) fn publish(&mut self, reply: Option<&Reply>) {
        if self.live_view.is_on() {
            let mut view = std::mem::take(&mut self.live_view);
            view.show(&self.situation(reply));
            self.live_view = view;
        }
    }

    pub(super) fn watch<'a>(port: Option<u16>) -> Result<Plan<'a>> {
        Ok(Box::new(move |session, reply| {
            let serving = session.host.serving()?;
            let mut view = std::mem::take(&mut session.live_view);
            let started = view.start(serving, port, &session.situation(None));
            session.live_view = view;
            let (url, note) = started?;
            reply.page.part(Part::Notice, |page| {
                say!(page, "The live view is at this address, until you quit:");
                row!(page, "{url}");
            });
            reply.add(Field::Url(url));
            reply.note(note);
            Ok(())
        }))
    }

    pub(super) fn watch_off<'a>(&self) -> Result<Plan<'a>> {
        if !self.live_view.is_on() {
            return Err(
                Error::new(ErrorCode::Watch, "the live view is not running").advise("`watch` starts it")
            );
        }
        planned(|session, reply| {
            session.live_view = LiveView::Off;
            if session.output.narrates {
                say!(reply.page, "The live view has stopped.");
            }
        })
    }
}
