//! The commands with which a finding's case can be played again at the prompt.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::game::ants::Campaign;
use crate::game::pack::Rulebook;
use crate::render::script::opening;
use crate::text::quotes;

#[derive(Clone, Debug)]
pub struct Replay {
    rules: Rulebook,
    /// The food at the start, where that matters.
    food: Option<u32>,
    /// The rest of the `new` command, such as `hordes S`.
    setup: Option<String>,
    commands: Vec<String>,
    pack: Option<PackFile>,
}

/// A rule pack that the prompt can read again.
#[derive(Clone, Debug)]
pub struct PackFile {
    pub name: String,
    pub rules: Rulebook,
    pub food: u32,
}

impl Replay {
    pub fn new(rules: Rulebook, commands: Vec<String>) -> Self {
        Self { rules, food: None, setup: None, commands, pack: None }
    }

    pub fn with_setup(self, setup: String, food: Option<u32>) -> Self {
        Self { setup: Some(setup), food, ..self }
    }

    /// Names the file in the place of the spelt-out rules, if it holds just those.
    pub fn shorten_with(&mut self, pack: &PackFile) {
        if pack.rules == self.rules && !self.rules.is_classic() {
            self.pack = Some(pack.clone());
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pack {
            Some(pack) => write!(f, "new {} pack {}", self.rules.game(), quotes::typed(&pack.name))?,
            None => f.write_str(&opening(&self.rules))?,
        }
        // A pack's file brings food of its own, which the case may not want.
        let has_other_food = self.pack.as_ref().is_some_and(|pack| pack.food != Campaign::USUAL_FOOD);
        if let Some(food) = self.food
            && (food != Campaign::USUAL_FOOD || has_other_food)
        {
            write!(f, " food {food}")?;
        }
        if let Some(setup) = &self.setup {
            write!(f, " {setup}")?;
        }
        self.commands.iter().try_for_each(|command| write!(f, "; {command}"))
    }
}

/// JSON has one string, which is empty where there is no game to replay.
pub fn serialize<S: Serializer>(replay: &Option<Replay>, serializer: S) -> Result<S::Ok, S::Error> {
    replay.as_ref().map(Replay::to_string).unwrap_or_default().serialize(serializer)
}
