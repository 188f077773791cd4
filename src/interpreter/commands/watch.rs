//! `watch`: starts and stops the live view.

use crate::error::{Error, ErrorCode, Result};
use crate::host::LiveView;
use crate::interpreter::{Plan, Session, planned};
use crate::json::Field;
use crate::render::{row, say};

impl Session {
    pub(super) fn watch<'a>(port: Option<u16>) -> Result<Plan<'a>> {
        Ok(Box::new(move |session, reply| {
            let LiveView { url, note } = session.host.watch(port, &session.timeline)?;
            // The view has missed what set the task.
            let mut task = session.reply_to("watch");
            session.present_lesson(&mut task);
            session.present_puzzle(&mut task);
            session.host.publish(&session.timeline, task.said(false).as_ref());
            say!(reply.page, "The live view is at this address, until you quit:");
            row!(reply.page, "{url}");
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
