//! A link carries commands. They are a stranger's, so they may set up and play a game, and nothing more.

use crate::game::timeline::Timeline;
use crate::interpreter::Session;
use crate::language::{self, Verb};
use crate::render::script;
use crate::teach::Activity;
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::tidy::is_blank;

/// Chromium opens no address of more than 2 MiB, and encoding may triple the commands.
const BYTES: usize = 512 << 10;

/// Nothing may follow these, or a link could earn the visitor's progress.
const ALONE: [&str; 2] = ["puzzle", "tutorial"];
const MOVES: [&str; 11] =
    ["new", "fight", "horde", "place", "seed", "dice", "recruit", "dismiss", "done", "step", "run"];

/// The commands that start the built-in lesson or the puzzle, or else play the current game again.
pub fn write(session: &Session) -> Result<String> {
    match session.activity.of_game() {
        Activity::Lesson(attempt) if attempt.is_built_in() => Ok(format!("tutorial {}", attempt.number())),
        Activity::Puzzle(puzzle) => Ok(puzzle.id.to_string()),
        _ => game(&session.timeline),
    }
}

/// All that is on the screen, and not in the link.
pub fn left_out(session: &Session) -> Vec<Note> {
    let (activity, timeline) = (&session.activity, &session.timeline);
    let mut notes = Vec::new();
    let mut note = |message: &str, advice| notes.push(Note::new(ErrorCode::Limit, message).advise(advice));
    if activity.drill().is_some() {
        note(
            "this link leaves out the quiz, and opens your game",
            "`worksheet quiz.md` writes questions to share",
        );
    } else if activity.question(&session.quiz, timeline.bookmark()).is_some() {
        note("this link leaves out the question", "others can ask for one with `quiz`");
    }
    match activity.of_game() {
        Activity::Lesson(attempt) if !attempt.is_built_in() => {
            note(
                "this link has the position, but leaves out the lesson",
                "to share the lesson, send its file",
            );
        }
        Activity::Lesson(attempt) if !attempt.moves.is_empty() => {
            note(
                "this link starts the lesson, and leaves out your moves",
                "`save game.json` keeps your moves",
            );
        }
        Activity::Puzzle(_) if timeline.game().len() > 1 => {
            note(
                "this link starts the puzzle, and leaves out your moves",
                "`save game.json` keeps your moves",
            );
        }
        _ => {}
    }
    notes
}

fn game(timeline: &Timeline) -> Result<String> {
    let mut commands = script::game(timeline);
    // The last only checks the others.
    commands.pop();
    let link = commands.join(";");
    fits(&link).map_err(|error| error.advise("use `save game.json` and send the file instead")).map(|()| link)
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
        _ => Err(Error::new(ErrorCode::Syntax, "this link is not a game, a puzzle or a lesson")
            .advise("none of it was run")),
    }
}

fn fits(link: &str) -> Result<()> {
    if link.len() > BYTES {
        return Err(Error::new(
            ErrorCode::Limit,
            format!("a link can have at most {} KiB of commands", BYTES >> 10),
        ));
    }
    Ok(())
}
