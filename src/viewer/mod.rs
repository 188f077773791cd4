//! Pictures and sound in a browser: a live view, and a replay in one file.

#[cfg(feature = "terminal")]
mod blocks;
#[cfg(feature = "terminal")]
pub mod browser;
#[cfg(feature = "terminal")]
mod feed;
mod frame;
#[cfg(feature = "terminal")]
mod notices;
mod page;
#[cfg(feature = "terminal")]
mod relay;
mod replay;
mod said;
mod scene;
#[cfg(feature = "terminal")]
mod server;
#[cfg(feature = "terminal")]
mod task;
#[cfg(feature = "terminal")]
mod watch;

pub use replay::replay;
pub use said::Said;
#[cfg(feature = "terminal")]
pub use watch::Watch;
