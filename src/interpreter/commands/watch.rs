//! `watch`: starts and stops the live view.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::render::{Part, row, say};
use crate::text::error::{Error, ErrorCode, Result};
use crate::viewer::LiveView;

pub fn watch<'a>(port: Option<u16>) -> Result<Plan<'a>> {
    Ok(Box::new(move |session, reply| {
        let serving = session.host.serving()?;
        let (url, note) = session.show_live(None, |view, now| view.start(serving, port, now))?;
        reply.page.part(Part::Notice, |page| {
            say!(page, "The live view is at this address, until you quit:");
            row!(page, "{url}");
        });
        reply.add(Field::Url(url));
        reply.note(note);
        Ok(())
    }))
}

pub fn watch_off<'a>(session: &Session) -> Result<Plan<'a>> {
    if !session.live_view.is_on() {
        return Err(Error::new(ErrorCode::Watch, "the live view is not running").advise("`watch` starts it"));
    }
    planned(|session, reply| {
        session.live_view = LiveView::Off;
        if session.output.narrates {
            say!(reply.page, "The live view has stopped.");
        }
    })
}
