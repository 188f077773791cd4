//! The accounts that let an ant be bought in hindsight, in a recruiting phase that is long over.
//!
//! A round's shop stays open for as long as it could matter that an ant was bought there and not later.
//! Mostly only the current round's is open. A shop is named by its place among the open ones.

use super::army::wants_more_armies;
use crate::game::ants::{AntKind, AntStats, Event};
use crate::text::limits;

/// The food of a line, and the rounds in which it may still recruit.
#[derive(Clone)]
pub(super) struct Ledger {
    /// The food with which the oldest shop opened.
    food: i64,
    /// One for each round from the oldest that is still open to the current one.
    shops: Vec<Shop>,
}

/// One round's recruiting, and what its invasion has meant so far for an ant that only waited.
#[derive(Clone)]
pub(super) struct Shop {
    pub round: usize,
    /// Army ants that are paid for and counted, but whose places in the queue are not chosen yet.
    pub reserves: Vec<AntKind>,
    /// The damage of this round's blasts.
    pub wounds: u32,
    /// One more army ant from here would have changed a fight that is already played.
    pub is_army_fixed: bool,
    /// Free places in the colony.
    room: usize,
    spent: i64,
    /// Rewards and harvests, less every theft in full.
    gain: i64,
    /// The food that the invasion would have brought to an empty store, which ninjas cannot rob.
    least_food: i64,
}

impl Shop {
    /// The least food that is in store at this point of the invasion, whatever is bought.
    pub fn least_food(&self) -> u32 {
        self.least_food as u32
    }

    /// The food at this point of the invasion, had it begun with `unspent`. If ninjas emptied the
    /// store on the way, the start makes no difference, and it holds `least_food`.
    fn food(&self, unspent: i64) -> i64 {
        (unspent + self.gain).max(self.least_food)
    }

    /// The most that the round so far can add to the store.
    fn best_balance(&self) -> i64 {
        self.least_food - self.spent
    }

    /// Whether, food and room aside, every ant to be had from `other` is to be had here.
    fn sells_as_much_as(&self, other: &Self) -> bool {
        self.wounds <= other.wounds
            && (other.is_army_fixed || !self.is_army_fixed)
            && self.reserves == other.reserves
    }

    /// Whether any further recruit could as well be bought a round later. An ant that only waited
    /// changed no fight, and unless it kept food from a ninja its price is all there next round.
    fn is_idle(&self) -> bool {
        self.reserves.is_empty() && self.gain == self.least_food
    }
}

impl Ledger {
    pub fn new(food: u32) -> Self {
        Self { food: food.into(), shops: Vec::new() }
    }

    pub fn shops(&self) -> &[Shop] {
        &self.shops
    }

    pub fn shops_mut(&mut self) -> &mut [Shop] {
        &mut self.shops
    }

    pub fn current(&self) -> &Shop {
        self.shops.last().expect("a shop is open")
    }

    /// The food in store if nothing more is bought; `None` if some round spent more than it had.
    pub fn food(&self) -> Option<u32> {
        let close = |food, shop: &Shop| (shop.spent <= food).then(|| shop.food(food - shop.spent));
        self.shops.iter().try_fold(self.food, close).map(|food| food as u32)
    }

    /// The food in store, plus all that buying early could yet keep from the ninjas.
    pub fn wealth(&self) -> u32 {
        (self.food + self.shops.iter().map(Shop::best_balance).sum::<i64>()) as u32
    }

    pub fn reserves(&self) -> impl Iterator<Item = AntKind> {
        self.shops.iter().flat_map(|shop| shop.reserves.iter().copied())
    }

    /// Opens the next round's shop, with this many ants in the colony besides the reserves.
    pub fn open(&mut self, round: usize, colony: usize) {
        let room = limits::ANTS - colony - self.reserves().count();
        let reserves = Vec::new();
        self.shops.push(Shop {
            round,
            reserves,
            wounds: 0,
            is_army_fixed: false,
            room,
            spent: 0,
            gain: 0,
            least_food: 0,
        });
        self.close_before(0);
    }

    /// Closes the shops before this one, which must have no reserves, and then any that are idle.
    pub fn close_before(&mut self, shop: usize) {
        let idle = self.shops[shop..self.shops.len() - 1].iter().take_while(|shop| shop.is_idle()).count();
        for closed in self.shops.drain(..shop + idle) {
            self.food = closed.food(self.food - closed.spent);
        }
        // The memory of a search is reckoned by the shops that are open.
        self.shops.shrink_to_fit();
    }

    /// The accounts with `ant` bought in `shop`, if it fits in the colony, leaves every later round
    /// enough food, and would have lived through the blasts since.
    pub fn buy(&self, shop: usize, ant: &AntStats) -> Option<Self> {
        if self.shops[shop..].iter().any(|since| since.room == 0 || since.wounds >= ant.life) {
            return None;
        }
        let mut ledger = self.clone();
        ledger.shops[shop].spent += i64::from(ant.cost);
        ledger.shops[shop..].iter_mut().for_each(|since| since.room -= 1);
        ledger.food().map(|_| ledger)
    }

    /// Whether every way in which `other` can go on is open to this ledger too, and leaves it at least as
    /// much food.
    pub fn covers(&self, other: &Self) -> bool {
        let same_rounds =
            self.shops.len() == other.shops.len() && self.shops[0].round == other.shops[0].round;
        if !same_rounds || self.current().wounds != other.current().wounds {
            return false;
        }
        // The least that we are ahead by, whatever both go on to buy.
        let mut lead = self.food - other.food;
        for (ours, theirs) in self.shops.iter().zip(&other.shops) {
            lead += theirs.spent - ours.spent;
            // No ant is free, so room for more ants than they have food is no advantage.
            let has_room = || ours.room >= theirs.room.min(other.wealth() as usize);
            let affords_as_much = lead >= 0;
            if !(affords_as_much && ours.sells_as_much_as(theirs) && has_room()) {
                return false;
            }
            // The gap between two `Shop::food`s is least either with an empty store or with a full one.
            lead = (ours.food(lead) - theirs.food(0)).min(lead + ours.gain - theirs.gain);
        }
        lead >= 0
    }

    /// Books an event of a fight in which the store was too full to run dry.
    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        match event {
            Event::Harvested { amount, .. } | Event::ZombieDied { reward: amount, .. } => {
                self.earn(amount.into())
            }
            Event::Stolen { amount, .. } => self.earn(-i64::from(amount)),
            Event::Blasted { damage, .. } => self.current_mut().wounds += damage,
            _ if wants_more_armies(event) => self.shops.iter_mut().for_each(|shop| shop.is_army_fixed = true),
            _ => {}
        }
    }

    fn earn(&mut self, food: i64) {
        let shop = self.current_mut();
        shop.gain += food;
        shop.least_food = (shop.least_food + food).max(0);
    }

    fn current_mut(&mut self) -> &mut Shop {
        self.shops.last_mut().expect("a shop is open")
    }
}
