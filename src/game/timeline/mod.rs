//! The event log: the only source of state.

mod change;
mod event;
mod follower;
mod group;
mod log;
mod named;
pub mod reader;
mod room;
pub mod save;
mod share;
mod state;
mod travel;

pub(crate) use change::{BattleSetup, Change};
pub(crate) use event::steps;
pub use event::{Event, Setup};
pub use follower::{CatchUp, Follower};
pub use log::{Bookmark, Recorded, Timeline};
pub use named::{Named, named};
pub(crate) use state::Action;
pub use state::State;
