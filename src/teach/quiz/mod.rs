//! Questions on what comes next, for `quiz`, the drill and `worksheet`.

pub mod answer;
mod ask;
pub mod drill;
pub mod question;
mod solution;
pub mod state;
pub mod view;
pub mod worksheet;
