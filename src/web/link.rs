//! A link carries commands. They are a stranger's, so they may set up and play a game, and nothing more.

use crate::game::timeline::Timeline;
use crate::language::{self, Verb};
use crate::render::script;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::tidy::is_blank;

/// Chromium opens no address of more than 2 MiB, and encoding may triple the commands.
const BYTES: usize = 512 << 10;

/// Nothing may follow these, or a link could earn the visitor's progress.
const ALONE: [&str; 2] = ["puzzle", "tutorial"];
const MOVES: [&str; 10] =
    ["new", "fight", "horde", "place", "seed", "dice", "recruit", "done", "step", "run"];

/// The commands that play the current game again.
pub fn write(timeline: &Timeline) -> Result<String> {
    let mut commands = script::game(timeline);
    // The last only checks the others.
    commands.pop();
    let link = commands.join(";");
    fits(&link).map_err(|error| error.advise("`save game.json` has room for it")).map(|()| link)
}

pub fn read(link: &str) -> Result<Vec<&str>> {
    fits(link)?;
    let commands: Vec<&str> =
        link.lines().flat_map(|line| language::split(line).map(|span| &line[span])).collect();
    let verb =
        |command: &&str| command.split(is_blank).next().and_then(Verb::named).map_or("", |verb| verb.name);
    let verbs: Vec<&str> = commands.iter().map(verb).collect();
    match verbs[..] {
        [only] if ALONE.contains(&only) => Ok(commands),
        ["new", ref moves @ ..] if moves.iter().all(|verb| MOVES.contains(verb)) => Ok(commands),
        _ => Err(Error::new(
            ErrorCode::Syntax,
            "this link holds something other than a game, a puzzle or a lesson",
        )
        .advise("none of it was run")),
    }
}

fn fits(link: &str) -> Result<()> {
    if link.len() > BYTES {
        return Err(Error::new(
            ErrorCode::Limit,
            format!("a link holds at most {} KiB of commands", BYTES >> 10),
        ));
    }
    Ok(())
}
