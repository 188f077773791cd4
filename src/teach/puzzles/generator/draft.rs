//! A campaign in the making, and the small changes that lead from one to the next.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::level::Size;
use crate::game::ants::{Campaign, Horde, Rules, ZombieKind};

/// The zombies in one horde.
const SHORTEST: usize = 2;
const LONGEST: usize = 5;
/// The zombies in a whole campaign.
const FEWEST: usize = 3;
/// Every classic price and reward is a multiple of this.
const FOOD_STEP: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub food: u32,
    pub hordes: Vec<Vec<ZombieKind>>,
}

impl Draft {
    /// Reads a theme: the food and then the hordes, as in `70 VV AAAA`.
    pub fn new(theme: &str) -> Self {
        let mut words = theme.split(' ');
        let food = words.next().and_then(|food| food.parse().ok()).expect("a theme starts with its food");
        let zombie = |letter| Rules::classic().zombie_lettered(letter).expect("a theme has classic letters");
        Self { food, hordes: words.map(|horde| horde.chars().map(zombie).collect()).collect() }
    }

    /// Adds, removes, moves or replaces one zombie. The food follows the work that there is to do.
    pub fn varied(&self, dice: &mut Dice) -> Self {
        // Half of the newcomers are of a kind that is there already, which keeps a pattern in view.
        let kinds = if dice.below(2) == 0 { self.hordes.concat() } else { ZombieKind::all().collect() };
        let newcomer = dice.pick(&kinds);
        let Self { mut food, mut hordes } = self.clone();
        let horde = &mut hordes[dice.below(self.hordes.len())];
        let place = dice.below(horde.len());
        // Add, remove and move each have one chance in five. Otherwise a zombie is replaced.
        match dice.below(5) {
            0 if horde.len() < LONGEST => {
                horde.insert(dice.below(horde.len() + 1), newcomer);
                food += FOOD_STEP;
            }
            1 if horde.len() > SHORTEST => {
                horde.remove(place);
                food = food.saturating_sub(FOOD_STEP);
            }
            2 => {
                let zombie = horde.remove(place);
                horde.insert(dice.below(horde.len() + 1), zombie);
            }
            _ => horde[place] = newcomer,
        }
        let step = FOOD_STEP.cast_signed();
        Self { food: food.saturating_add_signed(dice.pick(&[-step, 0, 0, step])), hordes }
    }

    pub fn fits(&self, size: &Size) -> bool {
        let zombies = self.hordes.concat();
        self.food <= size.food
            && (FEWEST..=size.zombies).contains(&zombies.len())
            && BTreeSet::from_iter(&zombies).len() <= size.kinds
            && zombies.iter().map(|&kind| Rules::classic()[kind].life).sum::<u32>() <= size.life
            && (size.voodoos || !zombies.contains(&ZombieKind::Voodoo))
    }

    pub fn campaign(&self) -> Campaign {
        let rules = Rules::classic().clone();
        let horde = |zombies: &Vec<ZombieKind>| {
            let letters: String = zombies.iter().map(|&kind| rules[kind].letter).collect();
            Horde::parse(&letters, &rules).expect("a few classic letters are a horde")
        };
        let hordes = self.hordes.iter().map(horde).collect();
        Campaign { rules, food: self.food, hordes }
    }
}
