//! Perfect play: the highest score within reach of a game, and the recruits that reach it.
//!
//! There are far too many orders of recruits to try them all. So an ant is chosen only at the moment
//! when it first matters ([`position`]), and is paid for in hindsight ([`ledger`]). Lines that lead to
//! the same field then merge ([`seen`]), and those that cannot beat the best are cut ([`outlook`]).
//! What remains is walked in order of cost ([`sweep`]), ever more widely ([`search`]).

mod helpers;
mod ledger;
mod line;
mod outlook;
mod position;
mod search;
mod seen;
mod sweep;
#[cfg(test)]
mod tests;

use super::{AntKind, Game};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The best final score found; `None` if no winning line was found.
    pub score: Option<u32>,
    /// The search proved that nothing beats `score`, or that no line wins.
    pub exact: bool,
    /// No line scores more than this. Equals `score` when exact.
    pub bound: Option<u32>,
    /// The recruits to add, in order, in each recruiting phase still to come: first this round's if the
    /// game is recruiting, else the next round's. Empty when `score` is `None`.
    pub rounds: Vec<Vec<AntKind>>,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The positions reached so far.
    pub positions: u64,
    /// The best final score found so far.
    pub score: Option<u32>,
}

/// Finds the best line from `game`, asking `proceed` every millisecond or so whether to go on.
///
/// The solution is exact unless `proceed` said no.
pub(crate) fn solve(game: &Game, proceed: &mut dyn FnMut(Progress) -> bool) -> Solution {
    let mut game = game.clone();
    game.fight_on(&mut |_| {});
    if game.phase().is_over() {
        return Solution { score: game.score(), exact: true, bound: game.score(), rounds: Vec::new() };
    }
    search::run(&game, proceed)
}
