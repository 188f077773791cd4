//! The command language: a line is split into commands, and a nom grammar parses each.

mod advice;
mod claim;
mod clauses;
mod command;
mod grammar;
mod lookup;
mod miss;
pub mod names;
mod new;
mod parser;
mod split;
mod tokens;
mod verb;
mod verbs;

pub use advice::{first_fault, pointer, read};
pub use claim::{Claim, Claimed, Quantity};
pub use command::{
    Command, GivenGrid, Hordes, Level, Move, NewAnts, NewOrcs, Order, PackName, PuzzleNumber, Questions,
    Shown, Target, Travel, Tutorial,
};
pub use miss::Want;
pub use parser::{parse, wanted_after};
pub use split::split;
pub use verb::Verb;
pub use verbs::VERBS;
