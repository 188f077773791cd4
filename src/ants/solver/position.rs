//! A game in which each ant is chosen only when it first matters, and the choices that it offers.
//!
//! An ant matters when it reaches the front, or earlier if it is a [helper](super::helpers). Any other
//! ant that never fights is food thrown away, since spending never adds to the store.

use std::iter::once_with;
use std::ops::Range;

use super::helpers::{helpers, musters};
use super::ledger::Ledger;
use super::line::Line;
use crate::ants::field::Field;
use crate::ants::queue::Queue;
use crate::ants::{Ant, AntKind, Game, ZombieKind};

/// The food on the field. The ledger keeps the real count, and needs to see each theft in full.
const PLENTY: u32 = u32::MAX / 2;

/// About what a position's allocations take beyond their contents.
const HEAP_OVERHEAD: usize = 128;

#[derive(Clone)]
pub(super) struct Position {
    /// Its colony holds only the ants that are chosen already.
    pub field: Field,
    pub ledger: Ledger,
    pub line: Line,
    /// The price of every recruit of the line.
    pub spent: u32,
}

/// The hordes still to come. The solver counts rounds from 0 at the first of them.
pub(super) type Hordes = [Queue<ZombieKind>];

impl Position {
    pub fn new(game: &Game, hordes: &Hordes) -> Self {
        let field = Field { food: PLENTY, ..game.field.clone() };
        let mut start = Self { field, ledger: Ledger::new(game.food()), line: Line::default(), spent: 0 };
        start.begin_round(0, hordes);
        start
    }

    pub fn round(&self) -> usize {
        self.ledger.current().round
    }

    pub fn is_won(&self) -> bool {
        self.field.horde.is_empty()
    }

    pub fn needs_ant(&self) -> bool {
        self.field.colony.is_empty()
    }

    /// Roughly the memory that it takes, which is also a measure of the work of making it.
    pub fn bytes(&self) -> usize {
        let fighters = self.field.colony.len() + self.field.horde.len();
        size_of::<Self>() + HEAP_OVERHEAD + size_of_val(self.ledger.shops()) + fighters * size_of::<Ant>()
    }

    /// Makes each choice that is open here, and plays on to the next choice or the next round.
    pub fn choices<'a>(&'a self, hordes: &'a Hordes) -> Box<dyn Iterator<Item = Self> + 'a> {
        let shops = self.ledger.shops();
        if self.needs_ant() {
            // The queue is in order of purchase, so nobody passes a reserve from an earlier round.
            let last = shops.iter().position(|shop| !shop.reserves.is_empty()).unwrap_or(shops.len() - 1);
            let sent = offers(0..last + 1, AntKind::all()).filter_map(|(shop, ant)| self.send(shop, ant));
            Box::new(sent.map(|next| if next.has_choice() { next } else { next.play_on(hordes) }))
        } else {
            let helped =
                offers(0..shops.len(), self.helpers()).filter_map(|(shop, ant)| self.add_helper(shop, ant));
            Box::new(helped.chain(once_with(|| self.clone().play_on(hordes))))
        }
    }

    fn has_choice(&self) -> bool {
        self.needs_ant() || self.helpers().next().is_some()
    }

    /// Brings `ant` from `shop` to the front.
    fn send(&self, shop: usize, ant: AntKind) -> Option<Self> {
        let mut next = match self.ledger.shops()[shop].reserves.iter().position(|&reserve| reserve == ant) {
            Some(place) => {
                let mut next = self.clone();
                next.ledger.shops_mut()[shop].reserves.remove(place);
                next
            }
            None => self.buy(shop, ant)?,
        };
        next.enlist(shop, ant);
        next.ledger.close_before(shop);
        Some(next)
    }

    fn add_helper(&self, shop: usize, ant: AntKind) -> Option<Self> {
        let mut next = self.buy(shop, ant)?;
        if musters(ant) {
            next.ledger.shops_mut()[shop].reserves.push(ant);
        } else {
            // It dies in the coming fight, so its place in the queue makes no difference.
            next.enlist(shop, ant);
        }
        Some(next)
    }

    fn buy(&self, shop: usize, ant: AntKind) -> Option<Self> {
        if musters(ant) && self.ledger.shops()[shop].mustered {
            return None;
        }
        let ledger = self.ledger.buy(shop, ant)?;
        let field = Field { armies: self.field.armies + u32::from(musters(ant)), ..self.field.clone() };
        Some(Self { field, ledger, line: self.line.clone(), spent: self.spent + ant.cost() })
    }

    /// Puts an ant that is paid for at the back of the colony, as hurt as if it had waited there.
    fn enlist(&mut self, shop: usize, ant: AntKind) {
        self.field.colony.push(Ant::wounded(ant, self.ledger.current().wounds));
        self.line.push(self.ledger.shops()[shop].round, ant);
    }

    fn helpers(&self) -> impl Iterator<Item = AntKind> + Clone {
        helpers(&self.field, self.ledger.current())
    }

    /// Plays the coming fight, and all that follow it without a choice in this round.
    fn play_on(mut self, hordes: &Hordes) -> Self {
        loop {
            self.field.fight(&mut |event| self.ledger.record(event));
            self.field.food = PLENTY;
            let wounds = self.ledger.current().wounds;
            self.retire_reserves(|ant| ant.life() <= wounds);
            if self.field.horde.is_empty() {
                self.begin_round(self.round() + 1, hordes);
                return self;
            }
            if self.has_choice() {
                return self;
            }
        }
    }

    fn begin_round(&mut self, round: usize, hordes: &Hordes) {
        let Some(horde) = hordes.get(round) else { return self.retire_reserves(|_| true) };
        self.field.colony.heal();
        self.field.horde = horde.clone();
        self.ledger.open(round, self.field.colony.len());
    }

    /// Writes down the reserves that will never reach the front, wherever they stand.
    fn retire_reserves(&mut self, done: impl Fn(AntKind) -> bool) {
        for shop in self.ledger.shops_mut() {
            for ant in shop.reserves.extract_if(.., |ant| done(*ant)) {
                self.line.push(shop.round, ant);
            }
        }
    }
}

/// Each of these ants from each of these shops, the latest shop first.
fn offers(
    shops: Range<usize>,
    ants: impl Iterator<Item = AntKind> + Clone,
) -> impl Iterator<Item = (usize, AntKind)> {
    shops.rev().flat_map(move |shop| ants.clone().map(move |ant| (shop, ant)))
}
