//! Pictures and sound in a browser: a live view, and a replay in one file.
//!
//! A session hands over its `Situation`, the `Presenter` makes frames and notices of it, and the
//! `Broadcast` gives each tab those that it lacks.

mod broadcast;
mod challenge;
mod frame;
mod live;
mod notices;
#[cfg(feature = "terminal")]
mod opener;
mod page;
mod presenter;
mod replay;
mod scene;
#[cfg(feature = "terminal")]
mod server;
mod situation;
mod text;
#[cfg(feature = "terminal")]
mod watch;

pub use live::LiveView;
#[cfg(feature = "terminal")]
pub use page::FIGURES;
pub use replay::replay;
pub use situation::{LastReply, Situation};
#[cfg(feature = "web")]
pub use {broadcast::Broadcast, broadcast::Tab, page::live, presenter::Presenter};
