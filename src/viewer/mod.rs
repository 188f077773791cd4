//! Pictures and sound in a browser: a live view, and a replay in one file.

#[cfg(feature = "terminal")]
pub mod browser;
#[cfg(feature = "terminal")]
mod feed;
mod frame;
mod page;
mod replay;
mod said;
#[cfg(feature = "terminal")]
mod server;
#[cfg(feature = "terminal")]
mod watch;

pub use replay::replay;
pub use said::Said;
#[cfg(feature = "terminal")]
pub use watch::Watch;
