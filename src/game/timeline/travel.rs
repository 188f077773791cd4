//! `undo`, `redo` and `back`: moves along the log that never change it.

use super::Timeline;

/// A planned move. Planning is apart from moving so that a move which is too long changes nothing.
#[derive(Debug)]
pub enum Jump {
    /// Backwards, through these positions; `redo` visits them again in reverse.
    Back(Vec<usize>),
    /// Forwards, by this many redos.
    Forward(usize),
}

/// A jump, or else how many of its steps could have been taken.
type Planned = Result<Jump, usize>;

impl Timeline {
    pub fn plan_undo(&self, count: usize) -> Planned {
        // The first command of what was typed last, before the command with this index.
        let before = |&index: &usize| {
            let last = index.checked_sub(1)?;
            Some(self.groups.around(last).map_or(last, |(commands, _)| commands.start))
        };
        let starts =
            std::iter::successors(before(&self.commands()), before).map(|index| self.entries[index].start);
        let stops: Vec<usize> = starts.take_while(|&start| start >= self.undo_limit).take(count).collect();
        if stops.len() == count { Ok(Jump::Back(stops)) } else { Err(stops.len()) }
    }

    pub fn plan_redo(&self, count: usize) -> Planned {
        if count <= self.redo.len() { Ok(Jump::Forward(count)) } else { Err(self.redo.len()) }
    }

    pub fn plan_back(&self, count: usize) -> Planned {
        let mut position = self.now;
        for taken in 0..count {
            let command = self.entries.partition_point(|entry| entry.start < position) - 1;
            if self.is_logged_again(command) {
                return Err(taken);
            }
            let start = (self.entries[command].start..position).rfind(|&at| self.events[at].begins_step());
            position = start.filter(|&start| start >= self.undo_limit).ok_or(taken)?;
        }
        Ok(Jump::Back(vec![position]))
    }

    /// A move back to this position, if it lies between two steps of the past.
    pub fn plan_rewind(&self, position: usize) -> Option<Jump> {
        let begins_command = self.entries.binary_search_by_key(&position, |entry| entry.start).is_ok();
        let past = (1..self.now).contains(&position);
        (past && (begins_command || self.events[position].begins_step())).then(|| Jump::Back(vec![position]))
    }

    /// What `undo` would take back, as it was typed.
    pub fn last_command(&self) -> String {
        let last = self.commands() - 1;
        self.groups
            .around(last)
            .map_or_else(|| self.recorded(last).command.into_owned(), |(_, typed)| typed.to_owned())
    }

    /// How many of the current game's commands are not those that were sealed, nor a copy of those.
    pub fn unsealed_commands(&self) -> usize {
        let sealed = self.entries.partition_point(|entry| entry.start < self.undo_limit);
        let first = self.games.iter().rfind(|&&first| first < sealed).filter(|&&first| {
            self.game_events().starts_with(&self.events[self.entries[first].start..self.undo_limit])
        });
        self.game().len().saturating_sub(first.map_or(0, |first| sealed - first))
    }

    /// Tells games apart. One that `dismiss` has logged again is still the same game.
    #[cfg(feature = "web")]
    pub fn game_id(&self) -> u64 {
        let mut started = self.games.iter().filter(|&&first| first <= self.game_start());
        started.rfind(|&&first| !self.is_logged_again(first)).map_or(0, |&first| self.entries[first].serial)
    }

    /// Whether the command with this index is part of the copy of a game that `dismiss` makes.
    fn is_logged_again(&self, command: usize) -> bool {
        self.groups.around(command).is_some_and(|(group, _)| self.games.binary_search(&group.start).is_ok())
    }

    pub fn travel(&mut self, jump: Jump) {
        match jump {
            Jump::Back(stops) => {
                for stop in stops {
                    self.redo.push(std::mem::replace(&mut self.now, stop));
                }
            }
            Jump::Forward(count) => {
                let left = self.redo.len() - count;
                self.now = self.redo[left];
                self.redo.truncate(left);
            }
        }
        self.state = self.state_at(self.now);
    }
}
