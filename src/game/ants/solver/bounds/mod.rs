//! What a position may yet be worth: a sure bound to prune by, and a guess to rank by.
//!
//! Every round has a [`RoughBound`] from the start. The tight [`BoundTable`]s take time, and each rests on
//! the next, so they are made from the last round back as the search goes on.

mod relaxed;
mod rough;
mod table;

use self::relaxed::{Measure, RelaxedField};
use self::rough::{RoughBound, RoundBound};
use self::table::{BoundTable, Budget, STATE_BYTES, Unfinished};
use super::position::Position;
use super::remaining::Remaining;
use super::work::WorkCounter;
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::queue::Queue;
use crate::game::ants::{Ant, AntAbility, AntKind, Rules, ZombieKind};

pub(super) struct Bounds<'a> {
    remaining: &'a Remaining<'a>,
    rounds: Vec<Round<'a>>,
    /// The rounds from this one on have tables.
    tabled: usize,
    /// The table of the round before, as far as it has come. `None` once no more can be made.
    unfinished: Option<BoundTable<'a>>,
    /// For the first rounds, the least that the ants which clear a horde must cost.
    prices: Vec<BoundTable<'a>>,
    /// The same for the round after those, as far as it has come. `None` once no more can be made.
    unfinished_prices: Option<BoundTable<'a>>,
    budget: Budget,
}

struct Round<'a> {
    rough: RoughBound<'a>,
    table: Option<BoundTable<'a>>,
    /// What the following round is worth at most, and at a guess.
    next: RoundBound,
    next_guess: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// No line from here scores more.
    pub bound: u32,
    /// Higher is likelier to end well.
    pub rank: i64,
}

impl<'a> Bounds<'a> {
    pub fn new(remaining: &'a Remaining, most_bytes: usize) -> Self {
        let next = RoundBound::GAME_WON;
        let round =
            |horde| Round { rough: RoughBound::of_horde(remaining, horde), table: None, next, next_guess: 0 };
        let tabled = remaining.hordes.len();
        let mut bounds = Self {
            remaining,
            rounds: remaining.hordes.iter().map(round).collect(),
            tabled,
            unfinished: Some(BoundTable::new(remaining, tabled - 1, Measure::Food, next)),
            prices: Vec::new(),
            unfinished_prices: Some(BoundTable::new(remaining, 0, Measure::Price, RoundBound::GAME_WON)),
            budget: Budget { states: most_bytes / STATE_BYTES, until: u64::MAX },
        };
        bounds.fill_rough_bounds();
        bounds
    }

    /// Fills the tables of as many more rounds as this much work allows.
    pub fn tighten(&mut self, work: u64, counter: &mut WorkCounter) {
        self.budget.until = counter.work().saturating_add(work);
        while let Some(mut table) = self.unfinished.take() {
            match table.round_bound(self.remaining, &mut self.budget, counter) {
                Ok(round_bound) => self.adopt(table, round_bound),
                Err(Unfinished::OutOfRoom | Unfinished::Endless) => self.budget.states += table.states(),
                Err(Unfinished::OutOfTime) => {
                    self.unfinished = Some(table);
                    break;
                }
            }
        }
        // A position may still lead to the odd state that is not on its table, and that is explored then.
        self.budget.until = u64::MAX;
        self.fill_rough_bounds();
    }

    /// Fills the tables of prices up to this round, as far as this much work allows.
    pub fn price_rounds(&mut self, last: usize, work: u64, counter: &mut WorkCounter) {
        self.budget.until = counter.work().saturating_add(work);
        while let Some(mut table) = self.unfinished_prices.take_if(|_| self.prices.len() <= last) {
            match table.round_bound(self.remaining, &mut self.budget, counter) {
                Ok(_) => {
                    self.prices.push(table);
                    let next = Some(self.prices.len()).filter(|&next| next < self.rounds.len());
                    self.unfinished_prices = next.map(|next| {
                        BoundTable::new(self.remaining, next, Measure::Price, RoundBound::GAME_WON)
                    });
                }
                Err(Unfinished::OutOfRoom | Unfinished::Endless) => self.budget.states += table.states(),
                Err(Unfinished::OutOfTime) => {
                    self.unfinished_prices = Some(table);
                    break;
                }
            }
        }
        self.budget.until = u64::MAX;
    }

    /// `None` if every line from here loses.
    pub fn estimate(&mut self, position: &Position, counter: &mut WorkCounter) -> Option<Estimate> {
        let (rules, Position { field, ledger, horde_damage, .. }) = (self.remaining.rules, position);
        let (round, shop) = (&mut self.rounds[position.round()], ledger.current());
        let mut look_up = |table: Option<&mut BoundTable>| {
            let table = table?;
            let (colony, horde) = (field.colony.front(1), field.horde.clone());
            let field = Battlefield { colony, horde, food: shop.least_food(), ..*field };
            let start = RelaxedField { field, horde_damage: *horde_damage };
            table.worth(start, !shop.is_army_fixed, &mut self.budget, counter).ok()
        };
        // The bounds suppose that the ants behind the front are yet to be bought.
        let price = |ant: AntKind| i64::from(rules[ant].cost);
        let waiting: i64 = field.colony.iter().skip(1).map(Ant::kind).map(price).sum();
        let reserves: i64 = ledger.reserves().map(price).sum();
        // What this invasion brings in comes too late to pay for its ants.
        let purse = i64::from(ledger.wealth()) - i64::from(shop.least_food()) + waiting + reserves;
        if let Some(price) = look_up(self.prices.get_mut(position.round()))
            && purse + price? < 0
        {
            return None;
        }
        let (most, guess) = match look_up(round.table.as_mut()) {
            Some(most) => (most?, most? + waiting),
            None => {
                let beyond = round.rough.beyond(field.colony.iter().next(), &round.next)?;
                let most = round.rough.worth(field.horde.iter()) + beyond;
                (most, guess(rules, &field.colony, &field.horde) + round.next_guess)
            }
        };
        // A bound below zero is a loss too: the ants that it takes cannot be paid for.
        let bound = u32::try_from(i64::from(ledger.wealth()) + waiting + reserves + most).ok()?;
        Some(Estimate { bound, rank: i64::from(ledger.food()?) + guess })
    }

    fn adopt(&mut self, table: BoundTable<'a>, round_bound: RoundBound) {
        self.tabled -= 1;
        self.rounds[self.tabled].table = Some(table);
        if let Some(before) = self.tabled.checked_sub(1) {
            self.rounds[before].next = round_bound;
            self.rounds[before].next_guess = round_bound.empty.unwrap_or(0);
            self.unfinished = Some(BoundTable::new(self.remaining, before, Measure::Food, round_bound));
        }
    }

    /// Tells each round that has no table what follows it.
    fn fill_rough_bounds(&mut self) {
        for later in (1..self.tabled).rev() {
            let (round, horde) = (&self.rounds[later], &self.remaining.hordes[later]);
            let next = round.rough.round_bound(horde, &round.next);
            self.rounds[later - 1].next_guess =
                guess(self.remaining.rules, &Queue::new(), horde) + round.next_guess;
            self.rounds[later - 1].next = next;
        }
    }
}

/// The food that this horde is likely to bring, less the price of killing it. Blasts count before they
/// go off, or a chain of them would look like food thrown away.
fn guess(rules: &Rules, colony: &Queue<AntKind>, horde: &Queue<ZombieKind>) -> i64 {
    /// One food buys about this much damage.
    const LIFE_PER_FOOD: u32 = 2;
    let blast = |ant: Ant| match rules[ant.kind()].ability {
        AntAbility::Blast { damage } => damage,
        _ => 0,
    };
    let blasts: u32 = colony.iter().map(blast).sum();
    let rewards: u32 = horde.iter().map(|zombie| rules[zombie.kind()].reward).sum();
    let life: u32 = horde.iter().map(|zombie| zombie.life().saturating_sub(blasts)).sum();
    i64::from(rewards) - i64::from(life / LIFE_PER_FOOD)
}
