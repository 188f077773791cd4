//! Perfect play: the highest score within reach of a game, and the recruits that reach it.
//!
//! There are far too many orders of recruits to try them all. So an ant is chosen only at the moment
//! when it first matters ([`position`]), and is paid for in hindsight ([`ledger`]). Lines that lead to
//! the same field then merge ([`visited`]). Nearly all the rest cannot beat the best, and are cut, because
//! an easier game that is solved outright scores little more than the real one ([`bounds`]). What remains
//! is walked in order of cost ([`frontier`]), ever more widely ([`search`]).

mod army;
mod bounds;
mod frontier;
mod helpers;
mod horde_damage;
mod ledger;
mod line;
mod position;
mod remaining;
mod search;
#[cfg(test)]
mod tests;
mod visited;
mod work;

pub(crate) use search::{Limit, Solution};
pub(crate) use work::SearchProgress;

use super::Game;

/// The most bytes that a search holds, beside a copy of the hordes.
const MEMORY: usize = 60 << 20;

/// Finds the best line from `game`, asking `proceed` every millisecond or so whether to go on.
///
/// The solution is exact unless `proceed` said no, or the lines are so long that even a few do not fit in [`MEMORY`].
pub(crate) fn solve(game: &Game, proceed: &mut dyn FnMut(SearchProgress) -> bool) -> Solution {
    let mut game = game.clone();
    game.fight_on(&mut |_| {});
    if game.phase().is_over() {
        return Solution {
            score: game.score(),
            exact: true,
            bound: game.score(),
            rounds: Vec::new(),
            stopped_by: None,
        };
    }
    search::run(&game, MEMORY, proceed)
}
