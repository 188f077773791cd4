//! A queue of ants or of zombies, and the damage that they take.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::ops::Index;

use super::{AntKind, Blow, Rules, ZombieAbility, ZombieKind};

/// An ant in the colony.
pub type Ant = Fighter<AntKind>;
/// A zombie on the field.
pub type Zombie = Fighter<ZombieKind>;

/// One ant or zombie, with its wounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter<Kind> {
    kind: Kind,
    life: u8,
    armor: bool,
    /// Set only within a fight, from the fatal blow until the fighter leaves.
    killed_by: Option<Blow>,
}

impl<Kind: Copy> Fighter<Kind> {
    /// What it is.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The life that it has left.
    pub fn life(self) -> u32 {
        self.life.into()
    }

    /// Whether it will ignore the next damage.
    pub fn has_armor(self) -> bool {
        self.armor
    }

    /// A reflection may round down to nothing, which uses up no armor.
    pub(super) fn absorbs(self, damage: u32) -> bool {
        self.armor && damage > 0
    }

    pub(super) fn life_after(self, damage: u32) -> u32 {
        if self.armor { self.life() } else { self.life().saturating_sub(damage) }
    }

    /// Takes the damage, and tells whether it was fatal.
    fn hurt(&mut self, damage: u32, blow: Blow) -> bool {
        self.life = self.life_after(damage) as u8;
        self.armor &= !self.absorbs(damage);
        let fatal = self.life == 0 && self.killed_by.is_none();
        if fatal {
            self.killed_by = Some(blow);
        }
        fatal
    }
}

/// The solver hashes whole queues, and their lives are enough to tell most of them apart.
impl<Kind> Hash for Fighter<Kind> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(self.life);
    }
}

impl Ant {
    /// An unhurt ant.
    pub fn new(rules: &Rules, kind: AntKind) -> Self {
        Self::wounded(rules, kind, 0)
    }

    /// An ant that has lived through this much damage.
    pub(super) fn wounded(rules: &Rules, kind: AntKind, wounds: u32) -> Self {
        Self { kind, life: (rules[kind].life - wounds) as u8, armor: false, killed_by: None }
    }
}

impl Zombie {
    /// An unhurt zombie.
    pub fn new(rules: &Rules, kind: ZombieKind) -> Self {
        let armor = rules[kind].ability == ZombieAbility::Armor;
        Self { kind, life: rules[kind].life as u8, armor, killed_by: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Queue<Kind> {
    fighters: VecDeque<Fighter<Kind>>,
    /// The dead who have not left yet. Counting them spares each fight a walk down the queue.
    dead: usize,
}

impl<Kind: Copy> Queue<Kind> {
    pub fn new() -> Self {
        Self { fighters: VecDeque::new(), dead: 0 }
    }

    pub fn len(&self) -> usize {
        self.fighters.len()
    }

    pub fn is_empty(&self) -> bool {
        self.fighters.is_empty()
    }

    pub fn living(&self) -> usize {
        self.len() - self.dead
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Fighter<Kind>> + Clone {
        self.fighters.iter().copied()
    }

    /// A copy of the first `count` fighters, between fights.
    pub fn front(&self, count: usize) -> Self {
        self.iter().take(count).collect()
    }

    /// The place of the first dead fighter at or behind `from`, and what killed it.
    pub fn next_dead(&self, from: usize) -> Option<(usize, Blow)> {
        if self.dead == 0 {
            return None;
        }
        (from..)
            .zip(self.fighters.range(from..))
            .find_map(|(place, fighter)| Some((place, fighter.killed_by?)))
    }

    pub fn armored(&self) -> usize {
        if self.living() == 0 { 0 } else { self.iter().filter(|fighter| fighter.armor).count() }
    }

    pub fn push(&mut self, fighter: Fighter<Kind>) {
        self.fighters.push_back(fighter);
    }

    pub fn hurt(&mut self, place: usize, damage: u32, blow: Blow) {
        self.dead += usize::from(self.fighters[place].hurt(damage, blow));
    }

    /// It does nothing once all are dead, so a long chain of blasts stays fast.
    pub fn blast(&mut self, damage: u32) {
        if self.living() > 0 {
            let killed = self.fighters.iter_mut().map(|fighter| fighter.hurt(damage, Blow::Blast));
            self.dead += killed.map(usize::from).sum::<usize>();
        }
    }

    pub fn remove_dead(&mut self, place: usize) {
        self.fighters.remove(place);
        self.dead -= 1;
    }
}

impl Queue<AntKind> {
    pub fn heal(&mut self, rules: &Rules) {
        for ant in &mut self.fighters {
            *ant = Ant::new(rules, ant.kind);
        }
    }
}

impl<Kind> FromIterator<Fighter<Kind>> for Queue<Kind> {
    fn from_iter<I: IntoIterator<Item = Fighter<Kind>>>(living: I) -> Self {
        Self { fighters: living.into_iter().collect(), dead: 0 }
    }
}

impl<Kind> Index<usize> for Queue<Kind> {
    type Output = Fighter<Kind>;

    fn index(&self, place: usize) -> &Self::Output {
        &self.fighters[place]
    }
}
