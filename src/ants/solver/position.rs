//! A game in which each ant is chosen only when it first matters, and the choices that it offers.
//!
//! An ant matters when it reaches the front. Before that, only two kinds leave a mark: an army ant adds
//! to the hits of others, and a citronella that blasts kill as it waits adds a blast. Those are offered
//! as *helpers* just before the fight that they would change. Any other ant that dies waiting is a waste.

use super::ledger::{Ledger, wants_more_armies};
use super::line::Line;
use crate::ants::field::Field;
use crate::ants::queue::Queue;
use crate::ants::{Ant, AntAbility, AntKind, Event, Game, ZombieKind};

/// The food on the field. The ledger keeps the real count, and needs to see each theft in full.
const PLENTY: u32 = u32::MAX / 2;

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

    /// The score, once the game is won.
    pub fn score(&self) -> Option<u32> {
        if self.field.horde.is_empty() { self.ledger.food() } else { None }
    }

    pub fn needs_ant(&self) -> bool {
        self.field.colony.is_empty()
    }

    /// Roughly the memory that it takes, which is also a measure of the work of making it.
    pub fn bytes(&self) -> usize {
        let fighters = self.field.colony.len() + self.field.horde.len();
        size_of::<Self>() + 100 + size_of_val(self.ledger.shops()) + fighters * size_of::<Ant>()
    }

    /// Makes each choice that is open here, and plays on to the next choice or the next round.
    pub fn choices(&self, hordes: &Hordes, mut visit: impl FnMut(Self)) {
        let shops = self.ledger.shops();
        if self.needs_ant() {
            // The queue is in order of purchase, so nobody passes a reserve from an earlier round.
            let last = shops.iter().position(|shop| !shop.reserves.is_empty()).unwrap_or(shops.len() - 1);
            for shop in (0..=last).rev() {
                for mut next in AntKind::all().filter_map(|ant| self.send(shop, ant)) {
                    if next.helpers().is_empty() {
                        next.play_on(hordes);
                    }
                    visit(next);
                }
            }
        } else {
            for ant in self.helpers() {
                (0..shops.len()).filter_map(|shop| self.add_helper(shop, ant)).for_each(&mut visit);
            }
            let mut next = self.clone();
            next.play_on(hordes);
            visit(next);
        }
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

    /// The kinds of which one more, waiting in the queue, must be bought before the coming fight or never.
    fn helpers(&self) -> Vec<AntKind> {
        let shop = self.ledger.current();
        let rehearse = match self.field.colony[0].kind().ability() {
            AntAbility::Muster { .. } => !shop.mustered,
            AntAbility::Blast { .. } => true,
            _ => false,
        };
        if !rehearse {
            return Vec::new();
        }
        let (mut wounds, mut weak_hit) = (shop.wounds, false);
        self.rehearse(&mut |event| match event {
            Event::Blasted { damage, .. } => wounds += damage,
            _ => weak_hit |= wants_more_armies(event),
        });
        let toughest = ZombieKind::all()
            .map(ZombieKind::life)
            .chain(AntKind::all().map(AntKind::life))
            .max()
            .unwrap_or(0);
        let helps = |ant: &AntKind| {
            let doomed = shop.wounds < ant.life() && ant.life() <= wounds;
            match ant.ability() {
                // One that dies waiting still counts in later rounds, until every hit is a kill.
                AntAbility::Muster { each } => weak_hit || (doomed && each * self.field.armies < toughest),
                // Enough blasts leave nobody to hurt, with one to spare for armor.
                AntAbility::Blast { damage } => doomed && wounds < toughest + damage,
                AntAbility::Plain
                | AntAbility::Bane { .. }
                | AntAbility::CutDown
                | AntAbility::Harvest { .. }
                | AntAbility::Reflect
                | AntAbility::Reach => false,
            }
        };
        AntKind::all().filter(helps).collect()
    }

    fn rehearse(&self, sink: &mut impl FnMut(Event)) {
        let colony =
            self.field.colony.front(if musters(self.field.colony[0].kind()) { 1 } else { usize::MAX });
        Field { colony, horde: self.field.horde.front(1), ..self.field }.fight(sink);
    }

    /// Plays the coming fight, and all that follow it without a choice in this round.
    fn play_on(&mut self, hordes: &Hordes) {
        loop {
            self.field.fight(&mut |event| self.ledger.record(event));
            self.field.food = PLENTY;
            let wounds = self.ledger.current().wounds;
            self.retire_reserves(|ant| ant.life() <= wounds);
            if self.field.horde.is_empty() {
                return self.begin_round(self.round() + 1, hordes);
            }
            if self.needs_ant() || !self.helpers().is_empty() {
                return;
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

fn musters(ant: AntKind) -> bool {
    matches!(ant.ability(), AntAbility::Muster { .. })
}
