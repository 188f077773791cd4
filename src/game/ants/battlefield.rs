//! All that a fight needs, as a small value that the solver can copy and compare.

use super::queue::Queue;
use super::{Ant, AntKind, Blow, Event, Hit, Rules, Zombie, ZombieKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Battlefield {
    pub colony: Queue<AntKind>,
    pub horde: Queue<ZombieKind>,
    pub food: u32,
    /// Army ants recruited in this game, the dead included.
    pub armies: u32,
}

impl Battlefield {
    pub fn new(food: u32) -> Self {
        Self { colony: Queue::new(), horde: Queue::new(), food, armies: 0 }
    }

    /// Inlined, so that a rule which emits a known event pays for one arm only.
    #[inline(always)]
    pub fn apply(&mut self, rules: &Rules, event: Event) {
        match event {
            Event::Recruited { ant, food, .. } => {
                self.colony.push(Ant::new(rules, ant));
                self.armies += u32::from(rules.musters(ant));
                self.food = food;
            }
            Event::AntAttacked { hit, .. } => self.hurt_zombie(hit, Blow::Attack),
            Event::Reflected { hit, .. } => self.hurt_zombie(hit, Blow::Reflection),
            Event::Splashed { hit } => self.hurt_zombie(hit, Blow::Splash),
            Event::ZombieAttacked { damage, .. } => self.colony.hurt(0, damage, Blow::Attack),
            Event::Harvested { food, .. } | Event::Stolen { food, .. } => self.food = food,
            Event::Raised { zombie, .. } => self.horde.push(Zombie::new(rules, zombie)),
            Event::AntDied { place, .. } => self.colony.remove_dead(place as usize),
            Event::Blasted { damage, .. } => {
                self.colony.blast(damage);
                self.horde.blast(damage);
            }
            Event::ZombieDied { place, food, .. } => {
                self.horde.remove_dead(place as usize);
                self.food = food;
            }
            Event::Survived { .. } => self.colony.heal(rules),
            Event::HordeArrived { .. }
            | Event::FightBegan { .. }
            | Event::Skipped { .. }
            | Event::RoundBegan { .. }
            | Event::Won { .. }
            | Event::Lost { .. } => {}
        }
    }

    fn hurt_zombie(&mut self, hit: Hit, blow: Blow) {
        self.horde.hurt(hit.place as usize, hit.damage, blow);
    }
}
