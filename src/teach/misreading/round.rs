//! What comes before and after the fights of a round, with a fork wherever a rule can be misread.

use std::iter;

use super::battlefield::{Ant, Battlefield};
use super::list::Misreading::*;
use super::snapshot::Ending;
use super::stat::Stat::{AntLife, Cost, Food, Rounds};
use crate::game::ants::AntKind;

impl Battlefield<'_> {
    /// Tells whether the ant joined.
    pub fn recruit(&mut self, kind: AntKind) -> bool {
        let cost = self.number(Cost(kind));
        let joins = self.has(RecruitsOnCredit)
            || (self.has(RecruitsOnAnyFood) && self.food > 0)
            || cost < self.food
            || (cost == self.food && !self.has(ExactFoodRefused));
        if (joins || self.has(RefusalsAreCharged)) && !self.has(RecruitsAreFree) {
            self.food -= cost;
        }
        let musters = self.reading.rules.musters(kind);
        if (musters || self.has(MusterCountsEveryAnt)) && (joins || self.has(MusterCountsRefusals)) {
            self.armies += 1;
        }
        if joins {
            let place = if self.has(RecruitsJoinAtFront) { 0 } else { self.colony.len() };
            let life = self.number(AntLife(kind));
            self.colony.insert(place, Ant { kind, life, armies: self.armies, place: None });
        }
        joins
    }

    pub fn invade(&mut self, horde: &str) {
        let letters = horde.matches(char::is_alphabetic).flat_map(str::chars);
        for (letter, digits) in iter::zip(letters, horde.split(char::is_alphabetic).skip(1)) {
            if let Some(kind) = self.reading.rules.zombie_lettered(letter) {
                self.horde.extend(iter::repeat_n(self.new_zombie(kind), 1 + self.zombies_added(digits)));
            }
        }
        if self.has(HordeReversed) {
            self.horde.reverse();
        }
        if self.has(HealsOnArrival) && !self.has(NoHealing) {
            self.heal();
        }
    }

    /// The zombies that the digits after a letter add.
    fn zombies_added(&self, digits: &str) -> usize {
        let added = |digit: usize| {
            if self.has(DigitIgnored) {
                0
            } else if self.has(DigitIsTotal) {
                digit.saturating_sub(1)
            } else if self.has(DigitAddsOneTooMany) {
                digit + 1
            } else if self.has(DigitAddsOne) {
                1
            } else {
                digit
            }
        };
        if self.has(DigitsAreOneNumber) {
            return digits.parse().map_or(0, added);
        }
        digits.bytes().map(|digit| added(usize::from(digit - b'0'))).sum()
    }

    /// Closes an invasion in which a queue is empty. Gives the ending, if the game ends with it.
    pub fn end_invasion(&mut self) -> Option<Ending> {
        let won = Ending::Won { score: Some(self.food) };
        let is_last = self.survived + 1 >= self.number(Rounds);
        if !self.horde.is_empty() || (self.colony.is_empty() && self.has(LastAntLoses)) {
            if self.has(NeverLost) {
                return None;
            }
            let is_scored = self.has(LossIsWin) || (is_last && self.has(LastRoundLossIsWin));
            return Some(if is_scored { won } else { Ending::Lost });
        }
        if !self.has(NoHealing) && !self.has(HealsOnArrival) {
            self.heal();
        }
        if is_last && !self.has(NeverWon) {
            let is_called_a_loss = self.has(WinIsLoss) || (self.colony.is_empty() && self.has(WinNeedsAnAnt));
            return Some(if is_called_a_loss { Ending::Lost } else { won });
        }
        self.begin_round();
        None
    }

    fn begin_round(&mut self) {
        if !self.has(RoundStands) {
            self.survived += 1;
        }
        if self.has(SurvivorsLeave) {
            self.colony.clear();
        }
        if self.has(FoodStartsAgain) {
            self.food = self.number(Food);
        }
        if self.has(MusterCountsThisRound) {
            self.armies = 0;
        }
    }

    pub fn heal(&mut self) {
        let healed = if self.has(HealsFrontOnly) { 1 } else { usize::MAX };
        for ant in self.colony.iter_mut().take(healed) {
            ant.life = self.reading.number(AntLife(ant.kind));
        }
    }
}
