//! What a program is meant to do.

use std::path::Path;

use crate::game::ants::{self, Campaign};
use crate::game::orcs;
use crate::game::pack::{Pack, Rulebook};
use crate::render::script::opening;
use crate::text::quotes;

/// The assignments that were set, by which a program is judged unless there is a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Coursework {
    Ants,
    Orcs,
    Elves,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub rules: Rulebook,
    /// These two are for the ants game.
    pub food: u32,
    pub rounds: u32,
    /// The pack's name, if the prompt can read it again.
    file: Option<String>,
}

impl Assignment {
    const USUAL_ROUNDS: u32 = 5;

    /// `path` is what the user called it.
    pub fn of_file(pack: Pack, path: &Path) -> Self {
        let file =
            path.to_str().filter(|name| path.is_file() && !name.starts_with('{') && *name != "current");
        Self { file: file.map(str::to_owned), ..pack.into() }
    }

    /// The same commands, with the pack's file in the place of its spelt-out rules.
    pub fn shortened(&self, commands: &str) -> Option<String> {
        let file = self.file.as_ref().filter(|_| !self.rules.is_classic())?;
        let rest = commands.strip_prefix(&opening(&self.rules))?;
        // The file brings its own food, where the rules alone leave the usual.
        let needs_food = rest.starts_with(" hordes") && self.food != Campaign::USUAL_FOOD;
        let food = if needs_food { format!(" food {}", Campaign::USUAL_FOOD) } else { String::new() };
        Some(format!("new {} pack {}{food}{rest}", self.rules.game(), quotes::typed(file)))
    }
}

/// Of a pack's hordes only the number counts, since the check brings its own.
impl From<Pack> for Assignment {
    fn from(Pack { rules, food, hordes, .. }: Pack) -> Self {
        let rounds = hordes.map_or(Self::USUAL_ROUNDS, |hordes| hordes.len() as u32);
        Self { rules, food: food.unwrap_or(Campaign::USUAL_FOOD), rounds, file: None }
    }
}

impl From<Coursework> for Assignment {
    fn from(game: Coursework) -> Self {
        let rules = match game {
            Coursework::Ants => Rulebook::Ants(ants::Rules::classic().clone()),
            Coursework::Orcs => Rulebook::Orcs(orcs::Rules::classic().clone()),
            Coursework::Elves => Rulebook::Orcs(orcs::Rules::elves().clone()),
        };
        Pack::from(rules).into()
    }
}
