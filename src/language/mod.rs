//! The command language: a line is split into commands, and a nom grammar parses each.

mod advice;
mod claim;
mod clauses;
mod command;
mod failure;
mod grammar;
mod lookup;
pub mod names;
mod new;
mod parser;
mod split;
mod tokens;
mod verb;
mod verbs;

pub use advice::{advice_for_word, first_fault, read};
pub use claim::{Claim, Claimed, Quantity};
pub use command::{
    Command, FileToWrite, GivenGrid, Hordes, Level, Move, NewAnts, NewOrcs, Order, PackName, PuzzleNumber,
    Questions, Shown, Travel, Tutorial,
};
pub use failure::Expected;
pub use parser::{expected_after, parse};
pub use split::split;
pub use verb::Verb;
pub use verbs::VERBS;
