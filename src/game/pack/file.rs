//! A pack as it is written, in TOML or in a save, before anything has been checked.

use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// A value, which may be of the wrong type. Serde lets that pass, so that the check can say in plain
/// words what is wanted.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Given<T> {
    Value(T),
    #[serde(skip_serializing)]
    WrongType(IgnoredAny),
}

/// One thing alone is a list of one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum List<T> {
    Many(Vec<Given<T>>),
    One(Given<T>),
}

pub type Number = Given<u32>;
pub type Text = Given<String>;
/// Tables by name, in the order in which they are written. That order gives new kinds their slots.
pub type Kinds<Table> = IndexMap<String, Given<Table>>;

/// Declares a table in which any key may be left out.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $($key:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub(super) $key: Option<$type>,)*
        }

        impl Table for $name {
            const KEYS: &[&str] = &[$(stringify!($key)),*];

            fn drop_same(&mut self, other: &Self) {
                $(if self.$key == other.$key { self.$key = None; })*
            }
        }
    };
}

pub trait Table {
    const KEYS: &[&str];

    /// Leaves out each key that has the same value in the other table.
    fn drop_same(&mut self, other: &Self);
}

table! {
    /// It has the keys of both games. The check allows only those of the one that `game` names.
    PackFile {
        game: Text,
        title: Text,
        without: List<String>,
        food: Number,
        hordes: List<String>,
        ants: Given<Kinds<AntTable>>,
        zombies: Given<Kinds<ZombieTable>>,
        strikes: Text,
        targets: Text,
        ceasefire: Number,
        orcs: Given<ArmyTable>,
        dwarves: Given<ArmyTable>,
        marks: Given<MarksTable>,
    }
}

table! {
    AntTable {
        cost: Number,
        life: Number,
        attack: Number,
        ability: Text,
    }
}

table! {
    ZombieTable {
        letter: Text,
        life: Number,
        reward: Number,
        attack: Number,
        traits: List<String>,
        ability: Text,
    }
}

table! {
    ArmyTable {
        name: Text,
        plural: Text,
        letter: Text,
        life: Number,
        damage: List<u32>,
    }
}

table! {
    MarksTable {
        rulings: Text,
        weights: Given<Kinds<u32>>,
        given: List<String>,
    }
}

impl<T> Given<T> {
    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Value(value) => Some(value),
            Self::WrongType(_) => None,
        }
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::Many(items.into_iter().map(Given::Value).collect())
    }
}
