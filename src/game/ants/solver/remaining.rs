//! What is still to come in a game.

use crate::game::ants::queue::Queue;
use crate::game::ants::{AntKind, Game, Rules, ZombieKind};

pub(super) struct Remaining<'a> {
    pub rules: &'a Rules,
    /// The solver counts rounds from 0 at the first of these.
    pub hordes: Vec<Queue<ZombieKind>>,
    /// The kinds that may yet fight: those that are sold, and those in the colony.
    pub ants: Vec<AntKind>,
}

impl<'a> Remaining<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (rules, to_come) = (game.rules(), &game.campaign().hordes[game.round() as usize - 1..]);
        let may_fight = |&kind: &AntKind| rules[kind].is_sold || game.colony().any(|ant| ant.kind() == kind);
        Self {
            rules,
            hordes: to_come.iter().map(|horde| horde.zombies(rules).collect()).collect(),
            ants: rules.known_ants().filter(may_fight).collect(),
        }
    }
}
