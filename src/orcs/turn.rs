//! The rules of one turn. This is their only copy: play and `odds` both come here.

use super::dice::Dice;
use super::{Event, Grid, Obstacle, Outcome, Side};

impl Grid {
    /// Plays one turn, and gives the outcome if that ends the battle.
    pub(super) fn turn(&mut self, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) -> Option<Outcome> {
        let moved = self.march(sink);
        let attacked = self.attack(dice, sink);
        self.decided().or((!moved && !attacked).then_some(Outcome::Ceasefire))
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

    /// The killed stay on the grid until all have struck, which makes the attacks simultaneous.
    fn attack(&mut self, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) -> bool {
        let [orcs, dwarves] = Side::BOTH.map(|side| self.army(side));
        let fighting = orcs.and(dwarves.spread()).or(dwarves.and(orcs.spread()));
        for from in fighting {
            let unit = self.side_at(from);
            let choices = self.army(unit.enemy()).around(from);
            let roll = dice.roll(choices.len());
            let (to, damage) = (choices.pick(roll.target), roll.damage);
            let before = self.life_at(to);
            let life = before.saturating_sub(damage);
            self.emit(Event::Attacked { unit, from, to, damage, before, life, choices }, sink);
        }
        for at in fighting {
            if self.life_at(at) == 0 {
                self.emit(Event::Eliminated { unit: self.side_at(at), at }, sink);
            }
        }
        !fighting.is_empty()
    }

    #[inline(always)]
    fn emit(&mut self, event: Event, sink: &mut impl FnMut(Event)) {
        self.apply(event);
        sink(event);
    }
}
