//! Orcs vs. Dwarves: a dice battle on a 10 × 10 grid.

mod battle;
mod dice;
mod event;
mod grid;
mod layout;
pub(crate) mod odds;
mod rules;
mod side;
mod square;
mod turn;

pub use battle::Battle;
pub use event::{Event, Obstacle};
pub use grid::Unit;
pub use rules::{Army, Damage, Rules};
pub use side::{Outcome, Side};
pub use square::{Neighbours, Square};

pub(crate) use grid::Grid;
pub(crate) use layout::{Glyph, Layout};
pub(crate) use rules::{Strikes, Targets};
pub(crate) use square::SIZE;
