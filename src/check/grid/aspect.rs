//! The aspects of a program that are judged, and the features of the assignment that each belongs to.

use Aspect::*;

use crate::game::orcs::{Rules, Side};

/// What a finding can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Turns,
    Pause,
    March,
    Edge,
    Halt,
    Collision,
    Adjacent,
    Report,
    Damage,
    Targets,
    Simultaneous,
    Life,
    Ending,
}

/// For whom a feature is marked.
type Sides = &'static [Option<Side>];
const ONCE: Sides = &[None];
const EACH_SIDE: Sides = &[Some(Side::Orc), Some(Side::Dwarf)];

/// The fourteen for which the 2015 assignment gives marks, in its order.
const FEATURES: [(Sides, &str, &[Aspect]); 9] = [
    (ONCE, "runs turn by turn", &[Turns]),
    (ONCE, "waits for Enter between turns", &[Pause]),
    (EACH_SIDE, "move by the rules", &[March, Collision]),
    (EACH_SIDE, "stay on the grid", &[Edge]),
    (EACH_SIDE, "stop next to an enemy", &[Halt]),
    (ONCE, "prints every attack and death", &[Report]),
    (EACH_SIDE, "attack by the rules", &[Adjacent, Damage, Targets, Simultaneous]),
    (EACH_SIDE, "are removed at 0 life or less", &[Life]),
    (ONCE, "the battle ends correctly", &[Ending]),
];

fn features() -> impl Iterator<Item = (Option<Side>, &'static str, &'static [Aspect])> {
    FEATURES
        .into_iter()
        .flat_map(|(sides, name, aspects)| sides.iter().map(move |&side| (side, name, aspects)))
}

pub fn feature_names(rules: &Rules) -> Vec<String> {
    features()
        .map(|(side, name, _)| side.map_or(name.to_owned(), |side| format!("{} {name}", rules[side].plural)))
        .collect()
}

/// The features' numbers, in an order in which they can be written. A report needs deaths to tell of.
pub fn build_order() -> Vec<usize> {
    let aspects = [Turns, Pause, March, Edge, Halt, Adjacent, Life, Report, Ending];
    aspects.into_iter().flat_map(|aspect| aspect.features(None)).collect()
}

impl Aspect {
    pub fn word(self) -> &'static str {
        match self {
            Turns => "turns",
            Pause => "pause",
            March => "march",
            Edge => "edge",
            Halt => "halt",
            Collision => "collision",
            Adjacent => "adjacent",
            Report => "report",
            Damage => "damage",
            Targets => "targets",
            Simultaneous => "simultaneous",
            Life => "life",
            Ending => "ending",
        }
    }

    /// The numbers of its features for one side, or else for both.
    pub fn features(self, side: Option<Side>) -> impl Iterator<Item = usize> {
        (1..).zip(features()).filter_map(move |(number, (own, _, aspects))| {
            (aspects.contains(&self) && own.zip(side).is_none_or(|(own, side)| own == side)).then_some(number)
        })
    }
}
