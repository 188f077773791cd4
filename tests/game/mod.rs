//! The rules of both games, packs, the history, saves, and the solver.

mod analysis;
mod ants;
pub mod history;
mod limits;
pub mod orcs;
mod packs;
mod saves;
