//! `save` and `transcript`: write the game to a file.

use crate::game::timeline::{Timeline, save};
use crate::host::files::{Destination, Finder, Fingerprint, Replacing, ending};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, narrate};
use crate::language::FileToWrite;
use crate::render::transcript::Teller;
use crate::render::{Literal, Part, say, terminal, transcript};
use crate::text::error::{Error, ErrorCode, Result};
use crate::viewer;

/// Gives the text of a file for a game.
type FileFormat = fn(&Timeline, Teller) -> Result<String>;

pub fn write_save<'a>(session: &Session, target: FileToWrite<'a>, finder: &Finder) -> Result<Plan<'a>> {
    if ending(target.name.text) == "skirmish" {
        let error = Error::new(
            ErrorCode::Unwritable,
            "you cannot save a game as a `.skirmish` file, because that ending is for commands",
        );
        return Err(error.advise("end the name in `.json`, or write commands with `transcript`"));
    }
    write(session, finder, target, |game, _| save::text(game), "Saved the game as")
}

pub fn write_transcript<'a>(session: &Session, target: FileToWrite<'a>, finder: &Finder) -> Result<Plan<'a>> {
    let format: FileFormat = match ending(target.name.text).as_str() {
        "txt" => |game, tell| transcript::allow(game).map(|()| transcript::text(game, tell, terminal::plain)),
        "ansi" => |game, tell| transcript::allow(game).map(|()| transcript::text(game, tell, terminal::ansi)),
        "md" => |game, tell| transcript::allow(game).map(|()| transcript::markdown(game, tell)),
        "skirmish" => |game, _| Ok(transcript::commands(game)),
        "html" | "htm" => |game, _| viewer::replay(game),
        _ => {
            let error =
                Error::new(ErrorCode::Unwritable, "this file name has the wrong ending for a transcript");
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
    let text = |game: &Timeline| format(game, narrate::teller(session));
    let is_earlier_version = &|old| is_earlier_version(old, &session.timeline, text);
    let replacing = Replacing { force, known: &session.known_files, is_earlier_version };
    let file = Destination::new(finder, name)?.prepare(text(&session.timeline)?, replacing)?;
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
fn is_earlier_version(
    old: Fingerprint,
    timeline: &Timeline,
    text: impl Fn(&Timeline) -> Result<String>,
) -> bool {
    /// A file grows with each command, but its last line may get this many bytes shorter.
    const SHRINKS: u64 = 64;
    let after =
        |&commands: &usize| text(&timeline.first_commands(commands)).map(|text| Fingerprint::of(&text));
    let points: Vec<usize> = (1..timeline.game().len()).collect();
    let first =
        points.partition_point(|point| after(point).is_ok_and(|file| file.bytes + SHRINKS < old.bytes));
    let near = points[first..].iter().map_while(|point| after(point).ok());
    near.take_while(|file| file.bytes <= old.bytes + SHRINKS).any(|file| file == old)
}
