//! The two sides, and the ways in which their battle can end.

use serde::Serialize;

use super::Square;

/// One of the two armies.
///
/// A rule pack may give it another name and other numbers: look them up in
/// [`Battle::rules`](super::Battle::rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Marches down and to the right.
    Orc,
    /// Marches up and to the left.
    Dwarf,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Orc, Self::Dwarf];

    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Orc => "down and right",
            Self::Dwarf => "up and left",
        }
    }

    pub(crate) fn enemy(self) -> Self {
        match self {
            Self::Orc => Self::Dwarf,
            Self::Dwarf => Self::Orc,
        }
    }

    pub(crate) fn ahead(self, of: Square) -> Option<Square> {
        match self {
            Self::Orc => of.down_right(),
            Self::Dwarf => of.up_left(),
        }
    }
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Only orcs are left.
    Orcs,
    /// Only dwarves are left.
    Dwarves,
    /// Nobody is left.
    Draw,
    /// A whole turn passed with no move and no attack, or as many without an attack as a pack says.
    Ceasefire,
}

impl Outcome {
    pub(crate) const ALL: [Self; 4] = [Self::Orcs, Self::Dwarves, Self::Draw, Self::Ceasefire];

    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Orcs => Some(Side::Orc),
            Self::Dwarves => Some(Side::Dwarf),
            Self::Draw | Self::Ceasefire => None,
        }
    }
}
