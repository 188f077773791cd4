//! `save` and `transcript`: write the game to a file.

use crate::game::timeline::{Timeline, save};
use crate::host::files::{Destination, Finder, Fingerprint, Replacing, ending};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session};
use crate::language::FileToWrite;
use crate::render::{Literal, Part, say, terminal, transcript};
use crate::text::error::{Error, ErrorCode, Result};
use crate::viewer;

/// Gives the text of a file for a game.
type FileFormat = fn(&Timeline) -> Result<String>;

pub fn write_save<'a>(session: &Session, target: FileToWrite<'a>, finder: &Finder) -> Result<Plan<'a>> {
    if ending(target.name.text) == "skirmish" {
        let error = Error::new(
            ErrorCode::Unwritable,
            "a `.skirmish` file always means commands, so `load` would refuse it",
        );
        return Err(error.advise("end the name in `.json`, or write commands with `transcript`"));
    }
    write(session, finder, target, save::text, "Saved the game as")
}

pub fn write_transcript<'a>(session: &Session, target: FileToWrite<'a>, finder: &Finder) -> Result<Plan<'a>> {
    let format: FileFormat = match ending(target.name.text).as_str() {
        "txt" => |game| transcript::allow(game).map(|()| transcript::text(game, terminal::plain)),
        "ansi" => |game| transcript::allow(game).map(|()| transcript::text(game, terminal::ansi)),
        "md" => |game| transcript::allow(game).map(|()| transcript::markdown(game)),
        "skirmish" => |game| Ok(transcript::commands(game)),
        "html" | "htm" => viewer::replay,
        _ => {
            let error =
                Error::new(ErrorCode::Unwritable, "the ending of the name picks the form of a transcript");
            return Err(error.advise("end it in `.txt`, `.ansi`, `.md`, `.html` or `.skirmish`"));
        }
    };
    write(session, finder, target, format, "Wrote the transcript to")
}

fn write<'a>(
    session: &Session,
    finder: &Finder,
    FileToWrite { name, force }: FileToWrite<'a>,
    format: FileFormat,
    report: &'static str,
) -> Result<Plan<'a>> {
    let name = name.text;
    let is_earlier_version = &|old| is_earlier_version(old, &session.timeline, format);
    let replacing = Replacing { force, known: &session.known_files, is_earlier_version };
    let file = Destination::new(finder, name)?.prepare(format(&session.timeline)?, replacing)?;
    Ok(Box::new(move |session, reply| {
        file.write(&mut session.known_files)?;
        reply.add(Field::File(name.to_owned()));
        if session.output.narrates {
            reply.page.part(Part::Notice, |page| say!(page, "{report} {}.", Literal(name)));
        }
        Ok(())
    }))
}

/// Whether this game gave that file after one of its earlier commands.
fn is_earlier_version(old: Fingerprint, timeline: &Timeline, format: FileFormat) -> bool {
    /// A file grows with each command, but its last line may get this many bytes shorter.
    const SHRINKS: u64 = 64;
    let after =
        |&commands: &usize| format(&timeline.first_commands(commands)).map(|text| Fingerprint::of(&text));
    let points: Vec<usize> = (1..timeline.game().len()).collect();
    let first =
        points.partition_point(|point| after(point).is_ok_and(|file| file.bytes + SHRINKS < old.bytes));
    let near = points[first..].iter().map_while(|point| after(point).ok());
    near.take_while(|file| file.bytes <= old.bytes + SHRINKS).any(|file| file == old)
}
