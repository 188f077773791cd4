//! The numbers and rulings that one battle is fought by.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use super::{Outcome, Side};

/// The names and numbers of one battle. Index it by a [`Side`].
///
/// Every number is from 1 to 250, and the sides share no name or letter.
///
/// ```
/// use skirmish::{Session, State, orcs::Side};
///
/// let mut session = Session::new();
/// session.run("new elves")?;
/// let State::Orcs(battle) = session.state() else { unreachable!() };
/// assert_eq!(battle.rules()[Side::Dwarf].name, "elf");
/// # Ok::<(), skirmish::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The name of the game, or of its pack.
    pub title: String,
    pub(crate) orcs: Army,
    pub(crate) dwarves: Army,
    pub(crate) strikes: Strikes,
    pub(crate) targets: Targets,
    /// A battle ends after this many turns in a row without an attack. With `None`, it ends after
    /// one turn with no attack and no move.
    pub(crate) ceasefire: Option<u32>,
}

/// One side, under some [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Army {
    /// The name of one unit in commands and JSON.
    pub name: String,
    /// The name of several.
    pub plural: String,
    /// Its letter on a grid.
    pub letter: char,
    /// The life that a unit starts with.
    pub life: u32,
    /// What one attack does.
    pub damage: Damage,
}

/// The range of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The lowest roll.
    pub least: u32,
    /// The highest roll.
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strikes {
    /// A unit that is killed in a turn still strikes in it.
    AtOnce,
    /// A unit with no life left neither attacks nor is chosen.
    InOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Targets {
    Random,
    /// The first enemy in reading order.
    First,
}

impl Rules {
    /// The assignment of 2015.
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let damage = Damage { least: 1, most: 6 };
            Arc::new(Rules {
                title: "Orcs vs. Dwarves".into(),
                orcs: Army { name: "orc".into(), plural: "orcs".into(), letter: 'O', life: 10, damage },
                dwarves: Army {
                    name: "dwarf".into(),
                    plural: "dwarves".into(),
                    letter: 'D',
                    life: 15,
                    damage,
                },
                strikes: Strikes::AtOnce,
                targets: Targets::Random,
                ceasefire: None,
            })
        });
        &CLASSIC
    }

    /// The assignment of 2021.
    pub fn elves() -> &'static Arc<Self> {
        static ELVES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let always = |damage| Damage { least: damage, most: damage };
            Arc::new(Rules {
                title: "Orcs vs. Elves".into(),
                orcs: Army { damage: always(3), ..Rules::classic().orcs.clone() },
                dwarves: Army {
                    name: "elf".into(),
                    plural: "elves".into(),
                    letter: 'E',
                    life: 15,
                    damage: always(7),
                },
                strikes: Strikes::InOrder,
                targets: Targets::First,
                ceasefire: Some(10),
            })
        });
        &ELVES
    }

    pub(crate) fn side_lettered(&self, letter: char) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side].letter == letter.to_ascii_uppercase())
    }

    /// Its name in commands and JSON.
    pub fn outcome_name(&self, outcome: Outcome) -> &str {
        match outcome {
            Outcome::Orcs => &self.orcs.plural,
            Outcome::Dwarves => &self.dwarves.plural,
            Outcome::Draw => "draw",
            Outcome::Ceasefire => "ceasefire",
        }
    }

    /// Whether either side's damage varies.
    pub(crate) fn is_rolled(&self) -> bool {
        self.orcs.damage.faces() > 1 || self.dwarves.damage.faces() > 1
    }

    /// Whether two battles on one grid can differ.
    pub(crate) fn has_chance(&self) -> bool {
        self.is_rolled() || self.targets == Targets::Random
    }

    /// From the least that either side does to the most.
    pub(crate) fn any_damage(&self) -> Damage {
        let (orcs, dwarves) = (self.orcs.damage, self.dwarves.damage);
        Damage { least: orcs.least.min(dwarves.least), most: orcs.most.max(dwarves.most) }
    }
}

impl Index<Side> for Rules {
    type Output = Army;

    fn index(&self, side: Side) -> &Army {
        match side {
            Side::Orc => &self.orcs,
            Side::Dwarf => &self.dwarves,
        }
    }
}

impl Damage {
    /// How many different rolls there are.
    pub(crate) fn faces(self) -> u32 {
        self.most - self.least + 1
    }
}
