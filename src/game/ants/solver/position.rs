//! A game in which each ant is chosen only when it first matters, and the choices that it offers.
//!
//! An ant matters when it reaches the front, or earlier if it is a [helper](super::helpers). Any other
//! ant that never fights is food thrown away, since spending never adds to the store.

use std::iter::once_with;
use std::ops::Range;

use super::helpers::helpers;
use super::horde_damage::HordeDamage;
use super::ledger::Ledger;
use super::line::Line;
use super::remaining::Remaining;
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::{Ant, AntKind, Game, Rules};

/// The food on the field. The ledger keeps the real count, and needs to see each theft in full.
const PLENTY: u32 = u32::MAX / 2;

/// About what a position takes beyond its contents: in the allocator, and as spare room in its container.
const OVERHEAD: usize = 160;

#[derive(Clone)]
pub(super) struct Position {
    /// Its colony holds only the ants that are chosen already.
    pub field: Battlefield,
    pub ledger: Ledger,
    pub horde_damage: HordeDamage,
    pub line: Line,
    /// The price of every recruit of the line.
    pub spent: u32,
}

impl Position {
    pub fn new(game: &Game, remaining: &Remaining) -> Self {
        let field = Battlefield { food: PLENTY, ..game.field.clone() };
        let ledger = Ledger::new(game.food());
        let mut start =
            Self { field, ledger, horde_damage: HordeDamage::default(), line: Line::default(), spent: 0 };
        start.begin_round(0, remaining);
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
        size_of::<Self>() + OVERHEAD + size_of_val(self.ledger.shops()) + fighters * size_of::<Ant>()
    }

    /// Makes each choice that is open here, and plays on to the next choice or the next round.
    pub fn choices<'a>(&'a self, remaining: &'a Remaining) -> Box<dyn Iterator<Item = Self> + 'a> {
        let (rules, shops) = (remaining.rules, self.ledger.shops());
        if self.needs_ant() {
            // The queue is in order of purchase, so nobody passes a reserve from an earlier round.
            let last = shops.iter().position(|shop| !shop.reserves.is_empty()).unwrap_or(shops.len() - 1);
            let sent =
                offers(0..last + 1, rules.ants()).filter_map(move |(shop, ant)| self.send(rules, shop, ant));
            Box::new(
                sent.map(
                    |next| if next.has_choice(remaining.rules) { next } else { next.play_on(remaining) },
                ),
            )
        } else {
            let helped = offers(0..shops.len(), self.helpers(rules))
                .filter_map(move |(shop, ant)| self.add_helper(rules, shop, ant));
            Box::new(helped.chain(once_with(|| self.clone().play_on(remaining))))
        }
    }

    fn has_choice(&self, rules: &Rules) -> bool {
        self.needs_ant() || self.helpers(rules).next().is_some()
    }

    /// Brings `ant` from `shop` to the front.
    fn send(&self, rules: &Rules, shop: usize, ant: AntKind) -> Option<Self> {
        let mut next = match self.ledger.shops()[shop].reserves.iter().position(|&reserve| reserve == ant) {
            Some(place) => {
                let mut next = self.clone();
                next.ledger.shops_mut()[shop].reserves.remove(place);
                next
            }
            None => self.buy(rules, shop, ant)?,
        };
        next.enlist(rules, shop, ant);
        next.ledger.close_before(shop);
        Some(next)
    }

    fn add_helper(&self, rules: &Rules, shop: usize, ant: AntKind) -> Option<Self> {
        let mut next = self.buy(rules, shop, ant)?;
        if rules.musters(ant) {
            // In order of kind, so that lines which differ only in the order of choosing them merge.
            let reserves = &mut next.ledger.shops_mut()[shop].reserves;
            reserves.insert(reserves.partition_point(|&reserve| reserve < ant), ant);
        } else {
            // It dies in the coming fight, so its place in the queue makes no difference.
            next.enlist(rules, shop, ant);
        }
        Some(next)
    }

    fn buy(&self, rules: &Rules, shop: usize, ant: AntKind) -> Option<Self> {
        if rules.musters(ant) && self.ledger.shops()[shop].is_army_fixed {
            return None;
        }
        let ledger = self.ledger.buy(shop, &rules[ant])?;
        let field =
            Battlefield { armies: self.field.armies + u32::from(rules.musters(ant)), ..self.field.clone() };
        Some(Self { field, ledger, line: self.line.clone(), spent: self.spent + rules[ant].cost, ..*self })
    }

    /// Puts an ant that is paid for at the back of the colony, as hurt as if it had waited there.
    fn enlist(&mut self, rules: &Rules, shop: usize, ant: AntKind) {
        self.field.colony.push(Ant::wounded(rules, ant, self.ledger.current().wounds));
        self.line.push(self.ledger.shops()[shop].round, ant);
    }

    fn helpers(&self, rules: &Rules) -> impl Iterator<Item = AntKind> + Clone {
        helpers(rules, &self.field, self.ledger.current())
    }

    /// Plays the coming fight, and all that follow it without a choice in this round.
    fn play_on(mut self, remaining: &Remaining) -> Self {
        loop {
            self.field.fight(remaining.rules, &mut |event| {
                self.ledger.record(event);
                self.horde_damage.record(event);
            });
            self.field.food = PLENTY;
            let wounds = self.ledger.current().wounds;
            self.retire_reserves(|ant| remaining.rules[ant].life <= wounds);
            if self.field.horde.is_empty() {
                self.begin_round(self.round() + 1, remaining);
                return self;
            }
            if self.has_choice(remaining.rules) {
                return self;
            }
        }
    }

    fn begin_round(&mut self, round: usize, remaining: &Remaining) {
        let Some(horde) = remaining.hordes.get(round) else { return self.retire_reserves(|_| true) };
        self.field.colony.heal(remaining.rules);
        (self.field.horde, self.horde_damage) = (horde.clone(), HordeDamage::none(horde));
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
