//! Writes the log as JSON Lines: whole for a save, and piece by piece for a journal.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::group::Group;
use super::{CatchUp, Recorded, Timeline, named};
use crate::game::pack::Rulebook;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// The format that is written. Format 1 is the same, but has no rule packs.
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
        /// In a journal only: this command and the next ones were typed as one.
        #[serde(skip_serializing_if = "Option::is_none")]
        group: Option<Group>,
    },
    /// In a journal only: go back to where this many events were in effect.
    Rewind { rewind: usize },
    /// Read, but not written: in a journal of format 1, this stands before a game under a pack.
    #[serde(skip_serializing)]
    Upgrade { version: u64 },
}

/// The current game as a save.
pub fn text(timeline: &Timeline) -> Result<String> {
    let mut out = Capped(Vec::new());
    let rules = timeline.state().rules();
    let written = line(&mut out, &Header::Save { version: VERSION, commands: timeline.game().len() })
        .and_then(|()| {
            timeline.game().try_for_each(|recorded| command(&mut out, rules.clone(), &recorded, None))
        });
    written.ok().and_then(|()| String::from_utf8(out.0).ok()).ok_or_else(too_large)
}

pub fn too_large() -> Error {
    Error::new(ErrorCode::Limit, format!("a saved game is at most {} MiB", limits::SAVE_BYTES >> 20))
}

/// Adds the latest changes to a journal, and its header if they are its first.
pub fn journal(out: &mut impl Write, timeline: &Timeline, catch_up: &CatchUp) -> io::Result<()> {
    if catch_up.had == 0 {
        line(out, &Header::Journal { version: VERSION })?;
    } else if catch_up.keep < catch_up.had {
        line(out, &Heading::Rewind { rewind: catch_up.keep })?;
    }
    for (index, recorded) in (catch_up.first_new..).zip(timeline.commands_from(catch_up.first_new)) {
        let group = timeline.groups.around(index).filter(|(commands, _)| commands.start == index);
        let group = group.map(|(commands, typed)| Group {
            typed: typed.to_owned(),
            commands: commands.end.min(timeline.commands()) - index,
        });
        command(out, timeline.rules_of(index), &recorded, group)?;
    }
    Ok(())
}

fn command(
    out: &mut impl Write,
    rules: Rulebook,
    recorded: &Recorded,
    group: Option<Group>,
) -> io::Result<()> {
    line(
        out,
        &Heading::Command { command: recorded.command.to_string(), events: recorded.events.len(), group },
    )?;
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
