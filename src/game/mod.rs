//! The two games, the packs that change their rules, and the log of what has been played.

pub mod ants;
pub mod orcs;
pub mod pack;
pub mod timeline;
