//! Reads a save or a journal. Each step is played again by the rules and must give the recorded
//! events, so nothing impossible gets into a timeline.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::change::Record;
use super::save::{Header, Heading, VERSION, too_large};
use super::{Action, Timeline, named};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::limits;

/// The longest line that we write is a campaign of the most and longest hordes, with file names.
const LINE_BYTES: usize = 4 << 20;
/// The most characters of an event, or of what the JSON parser said, that an error shows.
const SHOWN: usize = 200;

pub fn save(lines: Lines) -> Result<Timeline> {
    let mut reader = Reader::new(lines, limits::SAVE_BYTES);
    let Header::Save { commands: commands @ 1.., .. } = reader.header()? else {
        return Err(reader.damaged("this is not the header of a saved game"));
    };
    for _ in 0..commands {
        reader.need_line()?;
        match reader.parse("a command")? {
            Heading::Command { command, events, .. } => reader.command(&command, events)?,
            Heading::Rewind { .. } | Heading::Upgrade { .. } => {
                return Err(reader.damaged("a command is missing here"));
            }
        }
    }
    if reader.next_line()? {
        return Err(reader.damaged("the file has more commands than its first line says"));
    }
    Ok(reader.timeline)
}

/// A journal may end in the middle of a write, so all commands before a fault are kept.
pub fn journal(lines: Lines) -> Result<(Timeline, Option<Note>)> {
    let mut reader = Reader::new(lines, usize::MAX);
    reader.header()?;
    let mut whole = 0;
    let fault = loop {
        match reader.journal_entry() {
            Ok(true) => whole = reader.timeline.now,
            Ok(false) if whole > 0 => break None,
            Ok(false) => return Err(reader.cut_short()),
            Err(error) if whole == 0 => return Err(error),
            Err(error) => {
                break Some(Note(error).advise("the game is restored as it was before this line"));
            }
        }
    };
    let mut timeline = reader.timeline;
    if let Some(jump) = timeline.plan_rewind(whole) {
        timeline.travel(jump);
    }
    timeline.forget_future();
    timeline.groups.truncate(timeline.commands());
    timeline.undo_limit = timeline.end_of(0);
    Ok((timeline, fault))
}

struct Reader<'a> {
    lines: Lines<'a>,
    most_bytes: usize,
    timeline: Timeline,
}

/// Enough of a step's first event to tell which action it was.
#[derive(Deserialize)]
struct FirstEvent {
    r#type: String,
    #[serde(default)]
    ant: String,
}

impl<'a> Reader<'a> {
    fn new(lines: Lines<'a>, most_bytes: usize) -> Self {
        Self { lines: lines.limit(LINE_BYTES), most_bytes, timeline: Timeline::new() }
    }

    fn header(&mut self) -> Result<Header> {
        self.need_line()?;
        // The version is looked at first, since a newer header may have any shape.
        let version = self.parse::<Value>("the header of a saved game")?["version"].as_u64();
        version.map_or(Ok(()), |version| self.check_version(version))?;
        self.parse("the header of a saved game")
    }

    fn check_version(&self, version: u64) -> Result<()> {
        match version {
            0 => Err(self.damaged("there is no format 0")),
            1..=VERSION => Ok(()),
            newer => {
                let message =
                    format!("this game was saved in format {newer}, which is newer than format {VERSION}");
                Err(self.lines.locate(
                    Error::new(ErrorCode::BadSave, message)
                        .advise("install a newer version of skirmish to open it"),
                ))
            }
        }
    }

    fn journal_entry(&mut self) -> Result<bool> {
        if !self.next_line()? {
            return Ok(false);
        }
        match self.parse("a command")? {
            Heading::Command { command, events, group } => {
                self.command(&command, events)?;
                if let Some(group) = group {
                    self.timeline.groups.add(self.timeline.commands() - 1, group);
                }
            }
            Heading::Upgrade { version } => self.check_version(version)?,
            Heading::Rewind { rewind } => {
                let jump = self.timeline.plan_rewind(rewind).ok_or_else(|| {
                    self.damaged("this line goes back to a position that is not in the game")
                })?;
                self.timeline.travel(jump);
            }
        }
        Ok(true)
    }

    fn command(&mut self, command: &str, events: usize) -> Result<()> {
        if events == 0 || command.chars().count() > limits::LINE_BYTES {
            return Err(self.damaged("this command is too long or has no events"));
        }
        let (start, mut previous) = (self.timeline.now, None);
        while self.timeline.now - start < events {
            self.need_line()?;
            let (action, first) = (self.action()?, self.timeline.now);
            if first == 0 && !matches!(&action, Action::Change(change) if change.starts_game()) {
                return Err(self.damaged("the first event does not start a game"));
            }
            if previous.is_some_and(|previous| !action.goes_on_from(&previous)) {
                return Err(
                    self.impossible("this event and the one before it cannot come from the same command")
                );
            }
            self.timeline.state.allow(&action).map_err(|error| self.impossible(error.message()))?;
            if first == start {
                self.timeline.begin(command);
            }
            self.timeline.play(&action);
            previous = Some(action);
            for at in first..self.timeline.now {
                if at > first {
                    self.need_line()?;
                }
                self.compare(at)?;
            }
        }
        if self.timeline.now - start > events {
            return Err(self.damaged("this command has more events than its heading counts"));
        }
        Ok(())
    }

    fn action(&self) -> Result<Action> {
        let first: FirstEvent = self.parse("an event")?;
        let rules = self.timeline.state.rules();
        let ant = rules.ants().ants().find(|&kind| rules.ants()[kind].name == first.ant);
        Ok(match (first.r#type.as_str(), ant) {
            ("recruited", Some(ant)) => Action::Recruit(vec![(1, ant)]),
            ("horde_arrived", _) => Action::Invade,
            ("fight_began" | "turn_began", _) => Action::Step,
            _ => {
                let record: Record = self.parse("an event that can come next")?;
                record.check(&rules).map_err(|error| self.impossible(error.message()))?.into()
            }
        })
    }

    fn compare(&self, at: usize) -> Result<()> {
        let event = named(self.timeline.state.rules(), &self.timeline.events[at..=at]).next();
        let ours = serde_json::to_string(&event).unwrap_or_default();
        // An editor may have changed the spaces, or the order of the fields.
        if ours == self.lines.text() || Some(self.parse::<Value>("an event")?) == ours.parse().ok() {
            return Ok(());
        }
        Err(self.impossible(&format!("the rules give {}", shortened(&ours))))
    }

    fn parse<T: DeserializeOwned>(&self, what: &str) -> Result<T> {
        serde_json::from_str(self.lines.text()).map_err(|error| {
            // The parser goes on to list all that it expected, and a line number that is always 1.
            let said = error.to_string();
            let cause = said.split([',', '\n']).next().and_then(|cause| cause.split(" at line ").next());
            self.damaged(&format!("this is not {what} ({})", shortened(cause.unwrap_or_default())))
        })
    }

    fn next_line(&mut self) -> Result<bool> {
        while self.lines.advance()? {
            if self.lines.bytes_read() > self.most_bytes {
                return Err(self.lines.locate(too_large()));
            }
            if self.lines.has_content() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn need_line(&mut self) -> Result<()> {
        if self.next_line()? { Ok(()) } else { Err(self.cut_short()) }
    }

    fn cut_short(&self) -> Error {
        self.damaged("the file ends here, before the game does")
    }

    fn impossible(&self, cause: &str) -> Error {
        self.damaged(&format!("this cannot have happened: {cause}"))
    }

    fn damaged(&self, cause: &str) -> Error {
        self.lines.locate(Error::new(ErrorCode::BadSave, format!("the saved game is damaged: {cause}")))
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(SHOWN).collect()
}
