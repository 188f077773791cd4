//! Which grids are played, and when. Each stage relies only on what the earlier ones found to work.

mod confirm;
mod fighting;
mod inspector;
mod marching;
mod order;
mod reports;
mod retrial;
mod start;
mod targets;

pub use order::check;
