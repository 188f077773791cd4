//! What a program is meant to do.

use crate::ants::{self, Campaign};
use crate::error::Result;
use crate::files::Found;
use crate::orcs;
use crate::pack::{self, Pack, Rulebook};

/// The assignments that were set, by which a program is judged unless there is a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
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
}

impl Assignment {
    const USUAL_ROUNDS: u32 = 5;

    pub fn read(pack: &Found) -> Result<Self> {
        pack::read(pack.lines()?).map(Self::from)
    }
}

/// Of a pack's hordes only the number counts, since the check brings its own.
impl From<Pack> for Assignment {
    fn from(Pack { rules, food, hordes }: Pack) -> Self {
        let rounds = hordes.map_or(Self::USUAL_ROUNDS, |hordes| hordes.len() as u32);
        Self { rules, food: food.unwrap_or(Campaign::USUAL_FOOD), rounds }
    }
}

impl From<Game> for Assignment {
    fn from(game: Game) -> Self {
        let rules = match game {
            Game::Ants => Rulebook::Ants(ants::Rules::classic().clone()),
            Game::Orcs => Rulebook::Orcs(orcs::Rules::classic().clone()),
            Game::Elves => Rulebook::Orcs(orcs::Rules::elves().clone()),
        };
        Pack::from(rules).into()
    }
}

/// The start of a `new` command that needs no file.
pub fn opening(rules: &Rulebook) -> String {
    match rules {
        _ if rules.is_classic() => format!("new {}", rules.game()),
        Rulebook::Orcs(rules) if rules == orcs::Rules::elves() => "new elves".to_owned(),
        _ => format!("new {} pack {}", rules.game(), pack::inline(rules)),
    }
}
