//! The commands that send the game out: to a file, or to a browser.

use super::{Deed, Session, deed};
use crate::error::{Error, ErrorCode, Note, Result};
use crate::files::{self, Destination, ending};
use crate::render::{Literal, format, row, say, transcript};
use crate::timeline::save;
use crate::viewer::{self, Watch};

impl Session {
    pub(super) fn write_save<'a>(&self, name: &'a str, force: bool) -> Result<Deed<'a>> {
        if ending(name) == "skirmish" {
            let error = Error::new(
                ErrorCode::Unwritable,
                "a `.skirmish` file always means commands, so `load` would refuse it",
            );
            return Err(error
                .advise("end the name in `.json`, or write commands with `transcript`")
                .blame(name));
        }
        write(name, force, self.save()?, "Saved the game as")
    }

    pub(super) fn write_transcript<'a>(&self, name: &'a str, force: bool) -> Result<Deed<'a>> {
        let text = match ending(name).as_str() {
            "txt" => transcript::text(&self.timeline, format::plain),
            "ansi" => transcript::text(&self.timeline, format::ansi),
            "md" => transcript::markdown(&self.timeline),
            "skirmish" => transcript::commands(&self.timeline),
            "html" | "htm" => viewer::replay(&self.timeline)?,
            _ => {
                let error = Error::new(
                    ErrorCode::Unwritable,
                    "the ending of the name picks the form of a transcript",
                );
                return Err(error
                    .advise("end it in `.txt`, `.ansi`, `.md`, `.html` or `.skirmish`")
                    .blame(name));
            }
        };
        write(name, force, text, "Wrote the transcript to")
    }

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
}

fn write<'a>(name: &'a str, force: bool, text: String, report: &'static str) -> Result<Deed<'a>> {
    let is_ours =
        |first_line: &str| first_line.starts_with(save::SIGNATURE) || transcript::is_first_line(first_line);
    let destination = Destination::claim(name, force, is_ours)?;
    Ok(Box::new(move |session, reply| {
        if !session.rehearsing {
            destination.write(&text)?;
        }
        reply.field("file", &name);
        if session.voice.narrates {
            say!(reply.page, "{report} {}.", Literal(name));
        }
        Ok(())
    }))
}
