//! Ants Versus Zombies: recruit a queue of ants, then survive the hordes.

mod battlefield;
mod classic;
mod event;
mod fight;
mod game;
mod horde;
mod kinds;
mod queue;
pub(crate) mod review;
mod rules;
pub(crate) mod solver;

pub use event::{Blow, Boost, Event, Hit, Skip};
pub use game::{Game, Phase};
pub use kinds::{AntKind, Trait, ZombieKind};
pub use queue::{Ant, Fighter, Zombie};
pub use rules::{AntStats, Rules, ZombieStats};

pub(crate) use game::{Campaign, Illegal};
pub(crate) use horde::{Horde, Origin};
pub(crate) use rules::{AntAbility, REFLECTION_DIVISOR, ZombieAbility};
