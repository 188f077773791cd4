//! Reads attack lines that name no squares, such as `The orc hits the dwarf for 4`.

use super::notation::{self, Attack};
use super::run::Turn;
use crate::check::grid::board::Board;
use crate::game::orcs::{Rules, Side};

/// How a program words them.
#[derive(Clone, Copy)]
pub struct Blows {
    pub target_first: bool,
}

impl Blows {
    /// The attacks of this side, as if each were made in this duel.
    pub fn by(self, side: Side, lines: &[String], duel: Board, rules: &Rules) -> Vec<Attack> {
        let square = |side| duel.units().find(|unit| unit.side == side).map(|unit| unit.at);
        let named = if self.target_first { side.enemy() } else { side };
        let attack = |line: &String| {
            let damage = notation::damage_alone(line)?;
            Some(Attack { from: square(side)?, to: square(side.enemy())?, damage, text: line.clone() })
        };
        lines.iter().filter(|line| first_side(line, rules) == Some(named)).filter_map(attack).collect()
    }

    /// In a duel the squares go without saying. This stops at the first turn whose lines leave a doubt.
    pub fn placed(self, duel: &[Turn], rules: &Rules) -> Vec<Turn> {
        let place = |turn: &Turn| {
            let attacks = Side::BOTH.map(|side| self.by(side, &turn.lines, turn.start, rules));
            let is_clear = |side: Side| match attacks[side as usize].len() {
                0 => turn.after.count(side) == 0 && turn.after.count(side.enemy()) == 1,
                lines => lines == 1,
            };
            let is_read = turn.before == turn.start && Side::BOTH.into_iter().all(is_clear);
            is_read.then(|| Turn { attacks: Some(attacks.concat()), ..turn.clone() })
        };
        duel.iter().map_while(place).collect()
    }
}

fn first_side(line: &str, rules: &Rules) -> Option<Side> {
    line.split(|character: char| !character.is_alphabetic()).find_map(|word| {
        let names =
            |&side: &Side| word.to_lowercase() == rules[side].name || word.chars().eq([rules[side].letter]);
        Side::BOTH.into_iter().find(names)
    })
}
