//! A campaign in the making, and the small changes that lead from one to the next.

use super::dice::Dice;
use crate::ants::{Campaign, Horde, Rules, ZombieKind};

/// The most zombies in one horde.
const LONGEST: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub food: u32,
    /// A letter for each zombie.
    pub hordes: Vec<Vec<char>>,
}

impl Draft {
    /// Reads a theme: the food and then the hordes, as in `70 VV AAAA`.
    pub fn new(theme: &str) -> Self {
        let mut words = theme.split(' ');
        let food = words.next().and_then(|food| food.parse().ok()).expect("a theme starts with its food");
        Self { food, hordes: words.map(|horde| horde.chars().collect()).collect() }
    }

    /// Replaces, adds, removes or moves one zombie. The food follows the work that there is to do.
    pub fn varied(&self, dice: &mut Dice) -> Self {
        let letters: Vec<char> = ZombieKind::all().map(ZombieKind::letter).collect();
        let Self { mut food, mut hordes } = self.clone();
        let round = dice.below(hordes.len());
        let horde = &mut hordes[round];
        let place = dice.below(horde.len());
        match dice.below(5) {
            0 if horde.len() < LONGEST => {
                horde.insert(dice.below(horde.len() + 1), dice.pick(&letters));
                food += 5;
            }
            1 if horde.len() > 2 => {
                horde.remove(place);
                food = food.saturating_sub(5);
            }
            2 => {
                let zombie = horde.remove(place);
                horde.insert(dice.below(horde.len() + 1), zombie);
            }
            _ => horde[place] = dice.pick(&letters),
        }
        Self { food: food.saturating_add_signed(dice.pick(&[-5, 0, 0, 5])), hordes }
    }

    pub fn campaign(&self) -> Campaign {
        let rules = Rules::classic().clone();
        let horde = |letters| Horde::parse(&String::from_iter(letters), &rules).expect("classic letters");
        let hordes = self.hordes.iter().map(horde).collect();
        Campaign { rules, food: self.food, hordes }
    }
}
