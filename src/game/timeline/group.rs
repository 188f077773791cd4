//! One typed command that puts several commands into the log, and is still one to `undo`.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Group {
    pub typed: String,
    pub commands: usize,
}

/// Each group with the index of its first command, in order. A save does not keep them; a journal does.
#[derive(Clone, Debug, Default)]
pub(super) struct Groups(Vec<(usize, Group)>);

impl Groups {
    pub fn add(&mut self, first: usize, group: Group) {
        self.0.push((first, group));
    }

    /// The commands of the group that this one is in, and what was typed for them.
    pub fn around(&self, command: usize) -> Option<(Range<usize>, &str)> {
        let (first, group) = self.0[..self.0.partition_point(|&(first, _)| first <= command)].last()?;
        let commands = *first..first.saturating_add(group.commands);
        commands.contains(&command).then_some((commands, &group.typed))
    }

    /// Forgets all but the first commands of the log.
    pub fn truncate(&mut self, commands: usize) {
        self.0.truncate(self.0.partition_point(|&(first, _)| first < commands));
        if let Some((first, group)) = self.0.last_mut() {
            group.commands = group.commands.min(commands - *first);
        }
    }
}
