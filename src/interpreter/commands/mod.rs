//! A plan for each command that is the same in every activity, in the file of its name or its kin.

pub mod autoplay;
mod dismiss;
pub mod expect;
pub mod export;
pub mod hint;
pub mod moves;
pub mod new;
pub mod odds;
mod place;
pub mod play;
pub mod rules;
pub mod save;
pub mod show;
pub mod solve;
mod undo;
mod until;
pub mod watch;
pub mod why;
pub mod worksheet;
