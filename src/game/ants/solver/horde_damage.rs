//! What the fights of a round have done to its horde as a whole.

use crate::game::ants::queue::Queue;
use crate::game::ants::{Event, Zombie, ZombieKind};

/// Only blasts reach beyond the second zombie, so this tells all there is to know of those behind it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct HordeDamage {
    /// How many of the zombies that arrived still stand. Any that were raised stand behind them.
    arrivals: u16,
    /// The damage of all the blasts, and of the first, which is the one that armor takes.
    wounds: u16,
    first_blast: u16,
}

impl HordeDamage {
    pub fn none(horde: &Queue<ZombieKind>) -> Self {
        Self { arrivals: horde.len() as u16, ..Self::default() }
    }

    pub fn arrivals(self) -> usize {
        self.arrivals.into()
    }

    pub fn wounds(self) -> u32 {
        self.wounds.into()
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        match event {
            Event::ZombieDied { place, .. } if place < self.arrivals.into() => self.arrivals -= 1,
            Event::Blasted { damage, .. } => {
                if self.wounds == 0 {
                    self.first_blast = damage as u16;
                }
                self.wounds = self.wounds.saturating_add(damage as u16);
            }
            _ => {}
        }
    }

    /// The arrivals that stand behind the second, given the horde as it arrived.
    pub fn rear(self, horde: &Queue<ZombieKind>) -> Vec<Zombie> {
        let mut horde = horde.clone();
        horde.blast(self.first_blast.into());
        horde.blast((self.wounds - self.first_blast).into());
        let mut living: Vec<_> = horde.iter().filter(|zombie| zombie.life() > 0).collect();
        living.split_off(living.len() - self.arrivals().saturating_sub(2))
    }
}
