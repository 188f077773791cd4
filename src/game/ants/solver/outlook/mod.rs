//! What a position may yet be worth: a sure bound to prune by, and a guess to rank by.
//!
//! Every round has a rough [`Ceiling`] from the start. The tight [`Chart`]s take time, and each rests on
//! the next, so they are made from the last round back as the search goes on.

mod ceiling;
mod chart;
mod sketch;

use self::ceiling::{Ceiling, Opening};
use self::chart::{Allowance, Chart, STAGE_BYTES, Unfinished};
use self::sketch::Scene;
use super::ahead::Ahead;
use super::meter::Meter;
use super::position::Position;
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::queue::Queue;
use crate::game::ants::{Ant, AntAbility, AntKind, Rules, ZombieKind};

pub(super) struct Outlook<'a> {
    ahead: &'a Ahead<'a>,
    rounds: Vec<Round<'a>>,
    /// The rounds from this one on are charted.
    charted: usize,
    /// The chart of the round before, as far as it has come. `None` once charting is over.
    draft: Option<Chart<'a>>,
    allowance: Allowance,
}

struct Round<'a> {
    ceiling: Ceiling<'a>,
    chart: Option<Chart<'a>>,
    /// What the following round is worth at most, and at a guess.
    next: Opening,
    next_guess: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// No line from here scores more.
    pub bound: u32,
    /// Higher is likelier to end well.
    pub promise: i64,
}

impl<'a> Outlook<'a> {
    pub fn new(ahead: &'a Ahead, most_bytes: usize) -> Self {
        let next = Opening::GAME_WON;
        let round =
            |horde| Round { ceiling: Ceiling::of_horde(ahead, horde), chart: None, next, next_guess: 0 };
        let charted = ahead.hordes.len();
        let mut outlook = Self {
            ahead,
            rounds: ahead.hordes.iter().map(round).collect(),
            charted,
            draft: Some(Chart::new(ahead, charted - 1, next)),
            allowance: Allowance { stages: most_bytes / STAGE_BYTES, until: u64::MAX },
        };
        outlook.rough_out();
        outlook
    }

    /// Charts as many more rounds as this much work allows.
    pub fn sharpen(&mut self, work: u64, meter: &mut Meter) {
        self.allowance.until = meter.work().saturating_add(work);
        while let Some(mut chart) = self.draft.take() {
            match chart.opening(self.ahead, &mut self.allowance, meter) {
                Ok(opening) => self.adopt(chart, opening),
                Err(Unfinished::OutOfRoom | Unfinished::Endless) => self.allowance.stages += chart.stages(),
                Err(Unfinished::OutOfTime) => {
                    self.draft = Some(chart);
                    break;
                }
            }
        }
        // A position may still lead to the odd stage that is not on its chart, and that is explored then.
        self.allowance.until = u64::MAX;
        self.rough_out();
    }

    /// `None` if every line from here loses.
    pub fn appraise(&mut self, position: &Position, meter: &mut Meter) -> Option<Appraisal> {
        let (rules, Position { field, ledger, wear, .. }) = (self.ahead.rules, position);
        let (round, shop) = (&mut self.rounds[position.round()], ledger.current());
        let charted = round.chart.as_mut().and_then(|chart| {
            let field = Battlefield {
                colony: field.colony.front(1),
                horde: field.horde.clone(),
                food: shop.floor(),
                ..*field
            };
            chart.worth(Scene { field, wear: *wear }, !shop.mustered, &mut self.allowance, meter).ok()
        });
        // Both bounds suppose that the ants behind the front are yet to be bought.
        let price = |ant: AntKind| i64::from(rules[ant].cost);
        let waiting: i64 = field.colony.iter().skip(1).map(Ant::kind).map(price).sum();
        let reserves: i64 = ledger.reserves().map(price).sum();
        let (most, guess) = match charted {
            Some(most) => (most?, most? + waiting),
            None => {
                let beyond = round.ceiling.beyond(field.colony.iter().next(), &round.next)?;
                let most = round.ceiling.worth(field.horde.iter()) + beyond;
                (most, guess(rules, &field.colony, &field.horde) + round.next_guess)
            }
        };
        // A bound below zero is a loss too: the ants that it takes cannot be paid for.
        let bound = u32::try_from(i64::from(ledger.wealth()) + waiting + reserves + most).ok()?;
        Some(Appraisal { bound, promise: i64::from(ledger.food()?) + guess })
    }

    fn adopt(&mut self, chart: Chart<'a>, opening: Opening) {
        self.charted -= 1;
        self.rounds[self.charted].chart = Some(chart);
        if let Some(before) = self.charted.checked_sub(1) {
            self.rounds[before].next = opening;
            self.rounds[before].next_guess = opening.empty.unwrap_or(0);
            self.draft = Some(Chart::new(self.ahead, before, opening));
        }
    }

    /// Tells each round that has no chart what follows it.
    fn rough_out(&mut self) {
        for later in (1..self.charted).rev() {
            let (round, horde) = (&self.rounds[later], &self.ahead.hordes[later]);
            let next = round.ceiling.opening(horde, &round.next);
            self.rounds[later - 1].next_guess =
                guess(self.ahead.rules, &Queue::new(), horde) + round.next_guess;
            self.rounds[later - 1].next = next;
        }
    }
}

/// A point of a zombie's life costs about half a point of food to take. Blasts count before they go off,
/// or a chain of them would look like food thrown away.
fn guess(rules: &Rules, colony: &Queue<AntKind>, horde: &Queue<ZombieKind>) -> i64 {
    let blast = |ant: Ant| match rules[ant.kind()].ability {
        AntAbility::Blast { damage } => damage,
        _ => 0,
    };
    let blasts: u32 = colony.iter().map(blast).sum();
    let rewards: u32 = horde.iter().map(|zombie| rules[zombie.kind()].reward).sum();
    let life: u32 = horde.iter().map(|zombie| zombie.life().saturating_sub(blasts)).sum();
    i64::from(rewards) - i64::from(life / 2)
}
