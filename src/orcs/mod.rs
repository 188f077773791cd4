//! Orcs vs. Dwarves: a dice battle on a 10 × 10 grid.

mod battle;
mod dice;
mod event;
mod grid;
mod layout;
pub(crate) mod odds;
mod square;
mod turn;

pub use battle::{Battle, Outcome};
pub use event::{Event, Obstacle};
pub use grid::{Side, Unit};
pub use square::{Neighbours, Square};

pub(crate) use dice::FACES;
pub(crate) use grid::Grid;
pub(crate) use layout::Layout;
pub(crate) use square::SIZE;

pub(crate) const TITLE: &str = "Orcs vs. Dwarves";
