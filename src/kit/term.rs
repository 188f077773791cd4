//! What a pack sets for a term: the assignment, and the game that students first see.

use crate::check::assignment::Assignment;
use crate::check::marking::Marking;
use crate::check::report::Report;
use crate::game::ants::Campaign;
use crate::game::orcs::{self, Layout};
use crate::game::pack::{self, Pack, Rulebook};
use crate::game::timeline::{Change, State};
use crate::host::files::{Found, campaign};
use crate::render::script;

pub struct Term {
    pub assignment: Assignment,
    pub start: Start,
}

pub enum Start {
    Campaign(Campaign),
    Grid(Layout),
}

impl Term {
    /// Horde files in the current folder are ignored, as they are by `check`.
    pub fn new(pack: Pack) -> Self {
        let start = match &pack.rules {
            Rulebook::Ants(rules) => Start::Campaign(Campaign {
                rules: rules.clone(),
                food: pack.food.unwrap_or(Campaign::USUAL_FOOD),
                hordes: pack.hordes.clone().unwrap_or_else(|| campaign::classic(rules).hordes),
            }),
            Rulebook::Orcs(rules) => Start::Grid(usual_grid(rules)),
        };
        Self { assignment: pack.into(), start }
    }

    pub fn rules(&self) -> &Rulebook {
        &self.assignment.rules
    }

    pub fn marking(&self) -> &Marking {
        &self.assignment.marking
    }

    pub fn full_marks(&self) -> Report {
        self.marking().full_marks(self.rules())
    }

    /// Every rule and number as a pack, without the marks.
    pub fn rules_text(&self) -> String {
        let campaign = if let Start::Campaign(campaign) = &self.start { Some(campaign) } else { None };
        pack::whole(self.rules(), campaign)
    }

    /// The whole pack, without the teacher's own comments.
    pub fn pack_text(&self) -> String {
        let marking = self.marking();
        let given: Vec<&str> = marking.given.iter().map(|file| file.name.as_str()).collect();
        let marks = pack::marks_text(marking.requires_rulings, &marking.weights, &given);
        format!("{}\n\n{marks}", self.rules_text())
    }

    /// The commands that start the game, with no need of any file.
    pub fn opening(&self) -> Vec<String> {
        let change = match &self.start {
            Start::Campaign(campaign) => Change::CampaignStarted(campaign.clone().into()),
            Start::Grid(layout) => Change::battle(self.rules().orcs(), *layout, 1),
        };
        let mut events = Vec::new();
        State::blank().play(&change.into(), &mut events);
        script::command(&script::opening(self.rules()), self.rules().ants(), &events)
    }
}

fn usual_grid(rules: &orcs::Rules) -> Layout {
    let (elves, classic) = (orcs::Rules::elves(), orcs::Rules::classic());
    let (name, letters) = if *rules == **elves { ("elves.txt", elves) } else { ("data.txt", classic) };
    let grid = Found::builtin(name).and_then(|found| found.grid(&[letters]).ok());
    grid.expect("the tests load the built-in grids").layout
}
