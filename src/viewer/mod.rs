//! Pictures and sound in a browser: a live view, and a replay in one file.

mod blocks;
#[cfg(feature = "terminal")]
pub mod browser;
#[cfg(feature = "terminal")]
mod feed;
mod frame;
mod notices;
mod page;
mod relay;
mod replay;
mod said;
mod scene;
#[cfg(feature = "terminal")]
mod server;
mod task;
#[cfg(feature = "terminal")]
mod watch;

pub use replay::replay;
pub use said::Said;
#[cfg(feature = "terminal")]
pub use watch::Watch;
#[cfg(feature = "web")]
pub use {page::live, relay::Bulletin, relay::Relay};
