//! `watch`: starts and stops the live view, and keeps it up to date.

use super::{Deed, Session, deed};
use crate::error::{Error, ErrorCode, Note, Result};
use crate::files;
use crate::render::{row, say};
use crate::viewer::{self, Watch};

impl Session {
    pub(super) fn watch<'a>(port: Option<u16>) -> Result<Deed<'a>> {
        Ok(Box::new(move |session, reply| {
            if session.rehearsing {
                return Ok(());
            }
            let watch = match &mut session.watch {
                Some(watch) if port.is_none_or(|port| watch.serves(port)) => watch,
                other => other.insert(Watch::start(port, &session.timeline)?),
            };
            say!(reply.page, "The live view is at this address, until you quit:");
            row!(reply.page, "{}", watch.url());
            reply.field("url", &watch.url());
            if let Err(error) = viewer::browser::open(watch.url()) {
                let note =
                    Note::new(ErrorCode::Watch, format!("no browser was opened: {}", files::cause(&error)));
                reply.notes.push(note.advise("open the address yourself, in a browser on this machine"));
            }
            Ok(())
        }))
    }

    pub(super) fn watch_off<'a>(&self) -> Result<Deed<'a>> {
        if self.watch.is_none() && !self.rehearsing {
            return Err(
                Error::new(ErrorCode::Watch, "the live view is not running").advise("`watch` starts it")
            );
        }
        deed(|session, reply| {
            session.watch = None;
            if session.voice.narrates {
                say!(reply.page, "The live view has stopped.");
            }
        })
    }

    pub(super) fn publish(&mut self) {
        if let Some(watch) = &mut self.watch {
            watch.show(&self.timeline);
        }
    }
}
