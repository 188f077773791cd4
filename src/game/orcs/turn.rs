//! The rules of one turn. This is their only copy: play and `odds` both come here.

use super::dice::Dice;
use super::{Event, Grid, Obstacle, Outcome, Rules, Side, Strikes, Targets};

impl Grid {
    /// Plays the turn that has begun, and gives the outcome if that ends the battle.
    pub(super) fn turn(
        &mut self,
        rules: &Rules,
        dice: &mut impl Dice,
        sink: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        let moved = self.march(sink);
        self.attack(rules, dice, sink);
        let is_calm = match rules.ceasefire {
            Some(turns) => self.quiet_turns >= turns,
            None => !moved && self.quiet_turns > 0,
        };
        match self.decided() {
            None if is_calm => Some(Outcome::Ceasefire),
            outcome => outcome,
        }
    }

    /// The outcome, if at most one side is left.
    pub(super) fn decided(&self) -> Option<Outcome> {
        match Side::BOTH.map(|side| !self.army(side).is_empty()) {
            [true, true] => None,
            [true, false] => Some(Outcome::Orcs),
            [false, true] => Some(Outcome::Dwarves),
            [false, false] => Some(Outcome::Draw),
        }
    }

    fn march(&mut self, sink: &mut impl FnMut(Event)) -> bool {
        let mut moved = false;
        // The loop holds a copy of the starting squares, so nobody moves twice.
        for at in self.occupied() {
            let unit = self.side_at(at);
            let enemies = self.army(unit.enemy());
            let obstacle = match unit.ahead(at) {
                _ if enemies.touch(at) => Obstacle::Enemy { enemies: enemies.around(at) },
                None => Obstacle::Edge,
                Some(ahead) if self.life_at(ahead) > 0 => Obstacle::Occupied { ahead },
                Some(to) => {
                    self.emit(Event::Moved { unit, from: at, to }, sink);
                    moved = true;
                    continue;
                }
            };
            self.emit(Event::Stayed { unit, at, obstacle }, sink);
        }
        moved
    }

    /// The killed stay on the grid until all have had their turn to strike.
    fn attack(&mut self, rules: &Rules, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) {
        let [orcs, dwarves] = Side::BOTH.map(|side| self.army(side));
        let fighting = orcs.and(dwarves.spread()).or(dwarves.and(orcs.spread()));
        let mut in_the_fight = fighting;
        for from in fighting {
            let unit = self.side_at(from);
            let choices = self.army(unit.enemy()).and(in_the_fight).around(from);
            if !in_the_fight.contains(from) || choices.len() == 0 {
                continue;
            }
            let targets = match rules.targets {
                Targets::Random => choices.len(),
                Targets::First => 1,
            };
            let roll = dice.roll(targets, rules[unit].damage);
            let (to, damage) = (choices.pick(roll.target), roll.damage);
            let before = self.life_at(to);
            let life = before.saturating_sub(damage);
            self.emit(Event::Attacked { unit, from, to, damage, before, life, choices }, sink);
            if rules.strikes == Strikes::InOrder && life == 0 {
                in_the_fight.toggle(to);
            }
        }
        for at in fighting {
            if self.life_at(at) == 0 {
                self.emit(Event::Eliminated { unit: self.side_at(at), at }, sink);
            }
        }
    }

    #[inline(always)]
    fn emit(&mut self, event: Event, sink: &mut impl FnMut(Event)) {
        self.apply(event);
        sink(event);
    }
}
