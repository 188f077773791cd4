//! A plan for each command, in the file of its name or its kin. `dispatch` leads to them all.

mod dispatch;
mod drill;
mod expect;
mod export;
mod hint;
mod new;
mod odds;
mod place;
mod play;
mod predict;
mod puzzle;
mod quiz;
mod rules;
mod save;
mod show;
mod solve;
mod try_out;
mod tutorial;
mod undo;
mod watch;
mod why;
mod worksheet;
