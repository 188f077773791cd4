//! `save` and `transcript`: write the game to a file.

use crate::error::{Error, ErrorCode, Result};
use crate::files::{Destination, Finder, ending};
use crate::interpreter::{Plan, Session};
use crate::json::Field;
use crate::render::{Literal, format, say, transcript};
use crate::timeline::save;
use crate::viewer;

impl Session {
    pub(super) fn write_save<'a>(&self, name: &'a str, force: bool, finder: &Finder) -> Result<Plan<'a>> {
        if ending(name) == "skirmish" {
            let error = Error::new(
                ErrorCode::Unwritable,
                "a `.skirmish` file always means commands, so `load` would refuse it",
            );
            return Err(error
                .advise("end the name in `.json`, or write commands with `transcript`")
                .blame(name));
        }
        write(finder, name, force, self.save()?, "Saved the game as")
    }

    pub(super) fn write_transcript<'a>(
        &self,
        name: &'a str,
        force: bool,
        finder: &Finder,
    ) -> Result<Plan<'a>> {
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
        write(finder, name, force, text, "Wrote the transcript to")
    }
}

fn write<'a>(
    finder: &Finder,
    name: &'a str,
    force: bool,
    text: String,
    report: &'static str,
) -> Result<Plan<'a>> {
    let is_ours =
        |first_line: &str| first_line.starts_with(save::SIGNATURE) || transcript::is_first_line(first_line);
    let destination = Destination::claim(finder, name, force, is_ours)?;
    Ok(Box::new(move |session, reply| {
        destination.write(&text)?;
        reply.add(Field::File(name));
        if session.output.narrates {
            say!(reply.page, "{report} {}.", Literal(name));
        }
        Ok(())
    }))
}
