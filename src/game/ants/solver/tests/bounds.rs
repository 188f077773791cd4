//! Each bound against the true best, at every position of small random games.

use super::dice::Dice;
use super::exhaustive::Exhaustive;
use super::*;
use crate::game::ants::AntStats;
use crate::game::ants::solver::MEMORY;
use crate::game::ants::solver::bounds::Bounds;
use crate::game::ants::solver::position::Position;
use crate::game::ants::solver::remaining::Remaining;
use crate::game::ants::solver::work::WorkCounter;

/// Walks every line of a game, with no pruning.
struct Audit<'a, 'p> {
    game: &'a Game,
    remaining: &'a Remaining<'a>,
    /// With no tables, with those that a little work or a little room allows, and with all.
    all_bounds: [Bounds<'a>; 4],
    counter: WorkCounter<'p>,
    positions_left: u32,
}

impl Audit<'_, '_> {
    /// Out of positions, it gives a score that may be too low, which no bound may be below either.
    fn best_from(&mut self, position: &Position) -> Option<u32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if position.is_won() {
            return position.ledger.food();
        }
        let Position { field, horde_damage, .. } = position;
        let rear: Vec<_> = field.horde.iter().take(horde_damage.arrivals()).skip(2).collect();
        assert_eq!(horde_damage.rear(&self.remaining.hordes[position.round()]), rear, "{:?}", self.game);

        let best = position.choices(self.remaining).map(|next| self.best_from(&next)).max().flatten();
        for bounds in &mut self.all_bounds {
            let bound = bounds.estimate(position, &mut self.counter).map(|estimate| estimate.bound);
            assert!(bound >= best, "{bound:?} < {best:?} at {field:?} in {:?}", self.game);
        }
        best
    }
}

/// Audits games until this many of them were walked to the end, and could be won.
fn audit(wins: u32, mut next_game: impl FnMut() -> Game) {
    const PLENTY: u64 = 20_000_000;
    let mut won = 0;
    while won < wins {
        let (game, proceed) = (&next_game(), &mut |_| true);
        let (remaining, mut counter) = (&Remaining::of(game), WorkCounter::new(proceed));
        let budgets = [(0, 0), (50_000, MEMORY), (PLENTY, 3000), (PLENTY, MEMORY)];
        let all_bounds = budgets.map(|(work, bytes)| {
            let mut bounds = Bounds::new(remaining, bytes);
            bounds.price_rounds(usize::MAX, work, &mut counter);
            bounds.tighten(work, &mut counter);
            bounds
        });
        let mut audit = Audit { game, remaining, all_bounds, counter, positions_left: 2000 };
        let best = audit.best_from(&Position::new(game, remaining));
        if audit.positions_left > 0
            && let Ok(expected) = Exhaustive::default().best(game)
        {
            assert_eq!(best, expected, "{game:?}");
            won += u32::from(best.is_some());
        }
    }
}

#[test]
fn no_bound_is_below_the_best_under_the_classic_rules() {
    let mut dice = Dice::new(4);
    audit(40, || dice.classic_game());
}

#[test]
fn no_bound_is_below_the_best_under_random_packs() {
    let mut dice = Dice::new(5);
    audit(300, || dice.game_under_a_pack());
}

#[test]
fn no_bound_is_below_the_best_where_ants_pay_by_dying() {
    // Each cheap weaver kills the zombie that the last one raised, and leaves the voodoo as it was.
    let mut rules = Rules::clone(Rules::classic());
    for ant in AntKind::all() {
        let cost = if ant == Weaver { 4 } else { rules[ant].cost };
        rules.set_ant(ant, AntStats { cost, is_sold: matches!(ant, Weaver | Bullet), ..rules[ant].clone() });
    }
    let game = game_under(Arc::new(rules), 50, &[], "V");
    assert!(best(&game) > Some(75));
    audit(1, || game.clone());
}

#[test]
#[ignore = "takes minutes"]
fn no_bound_is_below_the_best_in_many_more_games() {
    let mut dice = Dice::new(6);
    audit(10_000, || dice.game_under_a_pack());
    audit(500, || dice.classic_game());
}
