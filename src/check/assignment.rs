//! What a program is meant to do.

use std::path::{Path, PathBuf};

use super::marking::Marking;
use super::report::PackFile;
use super::run::given::GivenFile;
use crate::game::ants::{self, Campaign};
use crate::game::orcs;
use crate::game::pack::{Pack, Rulebook};
use crate::text::error::Result;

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
    pub file: Option<PackFile>,
    pub marking: Marking,
}

impl Assignment {
    const USUAL_ROUNDS: u32 = 5;

    /// `path` is what the user called it. Its given files are beside it, or in one of the folders `with`.
    pub fn of_file(mut pack: Pack, path: &Path, with: &[PathBuf]) -> Result<Self> {
        let marks = pack.marks.take().unwrap_or_default();
        let marking = Marking::new(&marks, &pack.rules, |name| GivenFile::find(name, path, with))?;
        let assignment = Self::from(pack);
        // The prompt would take these names for something other than a file.
        let name =
            path.to_str().filter(|name| path.is_file() && !name.starts_with('{') && *name != "current");
        let file = name.map(|name| PackFile {
            name: name.to_owned(),
            rules: assignment.rules.clone(),
            food: assignment.food,
        });
        Ok(Self { file, marking, ..assignment })
    }
}

/// Of a pack's hordes only the number counts, since the check brings its own.
impl From<Pack> for Assignment {
    fn from(Pack { rules, food, hordes, .. }: Pack) -> Self {
        let rounds = hordes.map_or(Self::USUAL_ROUNDS, |hordes| hordes.len() as u32);
        Self {
            rules,
            food: food.unwrap_or(Campaign::USUAL_FOOD),
            rounds,
            file: None,
            marking: Marking::default(),
        }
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
