//! Writes the log as JSON Lines: whole for a save, and piece by piece for a journal.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{CatchUp, Event, Recorded, Timeline, named};
use crate::game::pack::Rulebook;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// The latest format. It adds rule packs, so a classic game is still written in the first.
pub const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(tag = "skirmish", rename_all = "lowercase")]
pub(super) enum Header {
    /// The counts here and in [`Heading`] show a file that has been cut short.
    Save {
        version: u64,
        commands: usize,
    },
    Journal {
        version: u64,
    },
}

/// The line before a run of events.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Heading {
    Command {
        command: String,
        events: usize,
    },
    /// In a journal only: go back to where this many events were in effect.
    Rewind {
        rewind: usize,
    },
    /// In a journal only: what follows needs a later format than its start did.
    Upgrade {
        version: u64,
    },
}

/// The current game as a save.
pub fn text(timeline: &Timeline) -> Result<String> {
    let mut out = Capped(Vec::new());
    let rules = timeline.state().rules();
    let version = if rules.is_classic() { 1 } else { VERSION };
    let written = line(&mut out, &Header::Save { version, commands: timeline.game().len() })
        .and_then(|()| timeline.game().try_for_each(|recorded| command(&mut out, rules.clone(), &recorded)));
    written.ok().and_then(|()| String::from_utf8(out.0).ok()).ok_or_else(too_large)
}

pub fn too_large() -> Error {
    Error::new(ErrorCode::Limit, format!("a saved game is at most {} MiB", limits::SAVE_BYTES >> 20))
}

/// Adds the latest changes to a journal, and its header if they are its first.
pub fn journal(out: &mut impl Write, timeline: &Timeline, catch_up: &CatchUp) -> io::Result<()> {
    if catch_up.had == 0 {
        line(out, &Header::Journal { version: 1 })?;
    } else if catch_up.keep < catch_up.had {
        line(out, &Heading::Rewind { rewind: catch_up.keep })?;
    }
    for (index, recorded) in (catch_up.first_new..).zip(timeline.commands_from(catch_up.first_new)) {
        let rules = timeline.rules_of(index);
        if recorded.events.first().is_some_and(Event::starts_game) && !rules.is_classic() {
            line(out, &Heading::Upgrade { version: VERSION })?;
        }
        command(out, rules, &recorded)?;
    }
    Ok(())
}

fn command(out: &mut impl Write, rules: Rulebook, recorded: &Recorded) -> io::Result<()> {
    line(out, &Heading::Command { command: recorded.command.to_string(), events: recorded.events.len() })?;
    named(rules, recorded.events).try_for_each(|event| line(out, &event))
}

fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Refuses to grow past what `load` would take.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > limits::SAVE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
