//! What can be asked about a position, in what words, and which events make it worth asking.

use crate::game::ants::{self, AntKind, Game, Skip};
use crate::game::orcs::{self, Battle, Square};
use crate::game::timeline::Event;
use crate::render::words::{ant, listed, unit, zombie};

/// Fighters are named by their place in a queue, or by their square, before the step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    AntLife(usize),
    ZombieLife(usize),
    Deaths,
    Food,
    Zombies,
    Healed,
    /// Whether the game goes on after the fight or turn, or how it ends.
    WhatFollows,
    /// These two are about recruiting time.
    Arrivals,
    Change(Vec<AntKind>),
    Square(Square),
    UnitLife(Square),
    Units,
}

impl Ask {
    /// The questions whose answers turn on the event at this place in a step.
    pub fn about(step: &[Event], at: usize) -> Vec<Self> {
        match step[at] {
            Event::Ants(event) => Self::about_fight(event),
            Event::Orcs(event) => Self::about_turn(event, step),
            Event::Setup(_) => Vec::new(),
        }
    }

    fn about_fight(event: ants::Event) -> Vec<Self> {
        use ants::Event::*;
        match event {
            AntAttacked { hit, .. } | Reflected { hit, .. } | Splashed { hit } => {
                vec![Self::ZombieLife(hit.place as usize)]
            }
            Skipped { reason: Skip::NoAttack | Skip::NoSecondZombie | Skip::NobodyBehind } => {
                vec![Self::ZombieLife(0)]
            }
            ZombieAttacked { .. } | Skipped { reason: Skip::CutDown } => vec![Self::AntLife(0)],
            Harvested { .. }
            | Stolen { .. }
            | ZombieDied { .. }
            | Skipped { reason: Skip::NoKill | Skip::NoFood } => vec![Self::Food],
            Raised { .. } | Skipped { reason: Skip::AntSurvived } => vec![Self::Zombies],
            AntDied { .. } => vec![Self::Deaths],
            Blasted { .. } => vec![Self::AntLife(1), Self::ZombieLife(0), Self::ZombieLife(1)],
            Survived { ants: 1.., .. } => vec![Self::Healed],
            Won { .. } => vec![Self::WhatFollows, Self::Food],
            Lost { .. } | Survived { .. } => vec![Self::WhatFollows],
            Recruited { .. } | HordeArrived { .. } | FightBegan { .. } | RoundBegan { .. } => Vec::new(),
        }
    }

    fn about_turn(event: orcs::Event, step: &[Event]) -> Vec<Self> {
        use orcs::Event::*;
        let origin = |square| moves(step).find(|&(_, to)| to == square).map_or(square, |(from, _)| from);
        match event {
            Moved { from: at, .. } | Stayed { at, .. } => vec![Self::Square(at)],
            Attacked { from, to, life: 0, .. } => {
                vec![Self::UnitLife(origin(from)), Self::UnitLife(origin(to))]
            }
            Attacked { to, .. } => vec![Self::UnitLife(origin(to))],
            Eliminated { .. } => vec![Self::Units],
            BattleEnded { .. } => vec![Self::WhatFollows],
            TurnBegan { .. } => Vec::new(),
        }
    }

    /// In markup. `None` if there is nobody to ask it of.
    pub fn in_game(&self, game: &Game) -> Option<String> {
        let rules = game.rules();
        let which = |place: usize| ["in front", "in second place"].get(place).copied();
        Some(match *self {
            Self::AntLife(place) => {
                let (which, who) = (which(place)?, ant(rules, game.colony().nth(place)?.kind()));
                format!("How much life will the {who} {which} have after the fight, before any healing?")
            }
            Self::ZombieLife(place) => {
                let (which, who) = (which(place)?, zombie(rules, game.horde().nth(place)?.kind()));
                format!("How much life will the {who} {which} have after the fight?")
            }
            Self::Deaths => {
                "Who dies in the fight: the front ant, the front zombie, both or neither?".to_owned()
            }
            Self::Food => "How much food is there after the fight?".to_owned(),
            Self::Zombies => "How many zombies are in the horde after the fight?".to_owned(),
            Self::Healed if game.round() < game.rounds() => {
                "This fight ends the invasion. How much life will the front ant have when the next round \
                 begins?"
                    .to_owned()
            }
            Self::WhatFollows => {
                "What comes after this fight: another fight, a new round, a won game or a lost game?"
                    .to_owned()
            }
            Self::Arrivals => format!("How many zombies are in the horde {}?", game.round_horde().text()),
            Self::Change(ref orders) => {
                let orders =
                    orders.iter().map(|&kind| format!("{} (cost {})", ant(rules, kind), rules[kind].cost));
                format!(
                    "You try to buy these ants, one at a time: {}. How much food is left?",
                    listed(orders)
                )
            }
            _ => return None,
        })
    }

    pub fn in_battle(&self, battle: &Battle) -> Option<String> {
        let who =
            |at: Square| Some(format!("the {} at {at}", unit(battle.rules(), battle.grid.unit(at)?.kind)));
        Some(match *self {
            Self::Square(at) => format!("Where will {} stand after the next turn's moves?", who(at)?),
            Self::UnitLife(at) => format!("How much life will {} have after the next turn?", who(at)?),
            Self::Units => "How many units are on the grid after the next turn?".to_owned(),
            Self::WhatFollows => {
                "What is the outcome after the next turn? If the battle goes on, the answer is none."
                    .to_owned()
            }
            _ => return None,
        })
    }
}

/// Each unit's square before a turn's moves, and after them.
pub fn moves(step: &[Event]) -> impl Iterator<Item = (Square, Square)> {
    step.iter().filter_map(|event| match event.of_orcs()? {
        orcs::Event::Moved { from, to, .. } => Some((from, to)),
        orcs::Event::Stayed { at, .. } => Some((at, at)),
        _ => None,
    })
}
