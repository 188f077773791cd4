//! The numbers and rulings that one battle is fought by.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use super::{Outcome, Side};

/// Every number is from 1 to [`crate::text::limits::STAT`], and the sides share no name or letter. `pack/`
/// sees to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub title: String,
    pub orcs: Army,
    pub dwarves: Army,
    pub strikes: Strikes,
    pub targets: Targets,
    /// The turns in a row without an attack that end a battle. Otherwise one with no move either does.
    pub ceasefire: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Army {
    pub name: String,
    pub plural: String,
    pub letter: char,
    pub life: u32,
    pub damage: Damage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub least: u32,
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

    pub fn side_lettered(&self, letter: char) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side].letter == letter.to_ascii_uppercase())
    }

    pub fn outcome_name(&self, outcome: Outcome) -> &str {
        match outcome {
            Outcome::Orcs => &self.orcs.plural,
            Outcome::Dwarves => &self.dwarves.plural,
            Outcome::Draw => "draw",
            Outcome::Ceasefire => "ceasefire",
        }
    }

    /// Whether either side's damage varies.
    pub fn is_rolled(&self) -> bool {
        self.orcs.damage.faces() > 1 || self.dwarves.damage.faces() > 1
    }

    /// From the least that either side does to the most.
    pub fn any_damage(&self) -> Damage {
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
    /// Those of the die that it is rolled on.
    pub fn faces(self) -> u32 {
        self.most - self.least + 1
    }
}

impl Side {
    /// The life that a unit starts with.
    pub fn life(self) -> u32 {
        Rules::classic()[self].life
    }

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        &Rules::classic()[self].name
    }
}

impl Outcome {
    /// Its name in commands and JSON, under the classic rules.
    pub fn name(self) -> &'static str {
        Rules::classic().outcome_name(self)
    }
}
