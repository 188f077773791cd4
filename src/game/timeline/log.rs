//! The log itself: commands, which hold steps, which hold events.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::group::{Group, Groups};
use super::share::shared;
use super::{Action, Event, State, steps};
use crate::game::pack::Rulebook;

/// The fewest events between two checkpoints.
const CHECKPOINT_GAP: usize = 128;
/// Roughly how many fighters can be lined up in the time that one event takes to replay.
const FIGHTERS_PER_EVENT: usize = 16;

#[derive(Clone, Debug)]
pub struct Timeline {
    pub(super) events: Vec<Event>,
    pub(super) entries: Vec<LoggedCommand>,
    /// The text of every command, end to end, which is far smaller than a string for each.
    typed: String,
    /// The indexes of the commands that start a game.
    pub(super) games: Vec<usize>,
    pub(super) groups: Groups,
    /// Each state, and the number of events that lead to it.
    checkpoints: Vec<(usize, State)>,
    /// The cost, in events, of replacing hordes since the last checkpoint.
    extra_replay_cost: usize,
    /// The number of events in effect. Those past it have been taken back.
    pub(super) now: usize,
    /// The state that those events lead to.
    pub(super) state: State,
    /// Nothing before this can be taken back.
    pub(super) undo_limit: usize,
    /// Where each `redo` goes, the nearest last.
    pub(super) redo: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct LoggedCommand {
    /// Where it begins in the text, and in the events.
    typed: usize,
    pub start: usize,
    /// Unique across timelines, so that a follower can tell an entry from one that replaced it.
    pub serial: u64,
}

/// A position. It differs from every other, even those of other timelines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    serial: u64,
    events: usize,
}

/// A command as far as it is in effect.
pub struct Recorded<'a> {
    pub command: Cow<'a, str>,
    pub events: &'a [Event],
}

impl Timeline {
    pub fn new() -> Self {
        Self {
            events: Vec::new(),
            entries: Vec::new(),
            typed: String::new(),
            games: Vec::new(),
            groups: Groups::default(),
            checkpoints: vec![(0, State::blank())],
            extra_replay_cost: 0,
            now: 0,
            state: State::blank(),
            undo_limit: 0,
            redo: Vec::new(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn now(&self) -> usize {
        self.now
    }

    pub fn bookmark(&self) -> Bookmark {
        let serial = self.entries[..self.commands()].last().map_or(0, |entry| entry.serial);
        Bookmark { serial, events: self.now }
    }

    /// The events in effect, from the one at `start` on.
    pub fn since(&self, start: usize) -> &[Event] {
        &self.events[start..self.now]
    }

    /// The events of the current game.
    pub fn game_events(&self) -> &[Event] {
        self.since(self.entries[self.game_start()].start)
    }

    /// The commands of the current game.
    pub fn game(&self) -> impl DoubleEndedIterator<Item = Recorded<'_>> + ExactSizeIterator {
        (self.game_start()..self.commands()).map(|index| self.recorded(index))
    }

    /// The commands in effect, from the one at `index` on.
    pub fn commands_from(&self, index: usize) -> impl DoubleEndedIterator<Item = Recorded<'_>> {
        (index..self.commands()).map(|index| self.recorded(index))
    }

    /// The index of the command that started the current game.
    pub fn game_start(&self) -> usize {
        let commands = self.commands();
        self.games[self.games.partition_point(|&entry| entry < commands) - 1]
    }

    /// The rules of the game that this command belongs to, or else of the latest.
    pub fn rules_of(&self, command: usize) -> Rulebook {
        let start = self.games[..self.games.partition_point(|&entry| entry <= command)].last();
        match start.map(|&entry| &self.events[self.entries[entry].start]) {
            Some(Event::Setup(setup)) => setup.0.rules().unwrap_or_default(),
            _ => Rulebook::default(),
        }
    }

    /// Puts all that has happened so far beyond the reach of `undo`.
    pub fn seal(&mut self) {
        self.undo_limit = self.now;
    }

    /// Opens a command, which at least one [`Self::play`] must fill. It drops what could be redone.
    pub fn begin(&mut self, command: &str) {
        static SERIAL: AtomicU64 = AtomicU64::new(1);
        self.forget_future();
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        self.entries.push(LoggedCommand { typed: self.typed.len(), start: self.now, serial });
        self.typed.push_str(command);
    }

    /// Makes the commands that `add` puts into the log one to `undo`.
    pub fn as_one(&mut self, typed: &str, add: impl FnOnce(&mut Self)) {
        let first = self.commands();
        add(self);
        self.groups.add(first, Group { typed: typed.to_owned(), commands: self.commands() - first });
    }

    pub(super) fn forget_future(&mut self) {
        if self.now < self.events.len() {
            let last = self.commands() - 1;
            let command = self.recorded(last).command.into_owned();
            self.typed.replace_range(self.entries[last].typed.., &command);
            self.games.truncate(self.games.partition_point(|&entry| entry <= last));
            self.entries.truncate(last + 1);
            self.groups.truncate(last + 1);
            self.events.truncate(self.now);
            self.checkpoints.truncate(self.checkpoint_before(self.now) + 1);
            self.redo.clear();
        }
    }

    /// Plays an action that the state allows, as part of the open command.
    pub fn play(&mut self, action: &Action) {
        let starts = self.games.iter().map(|&entry| &self.events[self.entries[entry].start]);
        let shared =
            if let Action::Change(change) = action { shared(change, starts, &self.events) } else { None };
        self.state.play(shared.map(Action::from).as_ref().unwrap_or(action), &mut self.events);
        self.advance();
    }

    /// Adds the current game of another timeline, command by command.
    pub fn extend(&mut self, other: &Self) {
        self.add_commands(other.game());
    }

    /// The current game as it stood after this many of its commands.
    pub fn first_commands(&self, count: usize) -> Self {
        let mut start = Self::new();
        start.add_commands(self.game().take(count));
        start
    }

    fn add_commands<'a>(&mut self, commands: impl Iterator<Item = Recorded<'a>>) {
        for recorded in commands {
            self.begin(&recorded.command);
            for step in steps(recorded.events) {
                step.iter().for_each(|event| self.state.apply(event));
                self.events.extend_from_slice(step);
                self.advance();
            }
        }
    }

    /// Takes in the events just added. Spacing checkpoints by the size of the state keeps both
    /// their memory and the cost of an undo independent of the length of the history.
    fn advance(&mut self) {
        if self.events[self.now].starts_game() {
            self.games.push(self.entries.len() - 1);
        }
        if matches!(self.events[self.now], Event::Setup(_)) {
            self.extra_replay_cost += self.state.size() / FIGHTERS_PER_EVENT;
        }
        self.now = self.events.len();
        let latest = self.checkpoints[self.checkpoints.len() - 1].0;
        if self.now - latest + self.extra_replay_cost >= CHECKPOINT_GAP + self.state.size() {
            self.extra_replay_cost = 0;
            self.checkpoints.push((self.now, self.state.clone()));
        }
    }

    /// The state after this many events.
    pub fn state_at(&self, position: usize) -> State {
        let (start, state) = &self.checkpoints[self.checkpoint_before(position)];
        let mut state = state.clone();
        self.events[*start..position].iter().for_each(|event| state.apply(event));
        state
    }

    fn checkpoint_before(&self, position: usize) -> usize {
        self.checkpoints.partition_point(|&(at, _)| at <= position) - 1
    }

    /// The number of commands in effect, wholly or in part.
    pub(super) fn commands(&self) -> usize {
        match self.entries.last() {
            Some(last) if last.start < self.now => self.entries.len(),
            _ => self.entries.partition_point(|entry| entry.start < self.now),
        }
    }

    pub(super) fn end_of(&self, index: usize) -> usize {
        self.entries.get(index + 1).map_or(self.events.len(), |next| next.start)
    }

    pub(super) fn recorded(&self, index: usize) -> Recorded<'_> {
        let (entry, end) = (&self.entries[index], self.end_of(index));
        let events = &self.events[entry.start..end.min(self.now)];
        let typed = entry.typed..self.entries.get(index + 1).map_or(self.typed.len(), |next| next.typed);
        // A `run` that `back` has cut into no longer says what happened.
        let command = if end > self.now {
            format!("step {}", steps(events).count()).into()
        } else {
            self.typed[typed].into()
        };
        Recorded { command, events }
    }
}
