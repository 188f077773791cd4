//! The world that a session is handed. Nothing else in the core reaches the operating system.

pub mod files;
#[cfg(feature = "terminal")]
mod interrupt;
mod memory_disk;
mod real_disk;
mod rehearsal;
mod system;
mod world;

#[cfg(feature = "terminal")]
pub use interrupt::{Interrupt, counting_bar};
pub use memory_disk::MemoryDisk;
pub use real_disk::RealDisk;
pub use rehearsal::Rehearsal;
pub use system::System;
pub use world::{Host, ProgressMeter, Serving, Work};
