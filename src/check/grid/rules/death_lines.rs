//! Whether the line for a death names the side that has lost a unit.

use super::announcement::side_called;
use crate::check::grid::aspect::Aspect::Report;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::Turn;
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::game::orcs::{Rules, Side};

/// A program may tell of a death a turn late, so a few turns prove nothing.
const ENOUGH: usize = 12;

/// Whenever only this side loses units, the program says that the enemy does.
pub fn wrong_side(turns: &[&Turn], side: Side, rules: &Rules) -> Option<Violation> {
    let loses = |turn: &Turn, side| turn.after.count(side) < turn.before.count(side);
    let one_sided = turns.iter().filter(|turn| loses(turn, side) && !loses(turn, side.enemy()));
    let false_claims: Vec<(&Turn, &String)> =
        one_sided.map(|&turn| Some((turn, false_claim(turn, side, rules)?))).collect::<Option<_>>()?;
    if false_claims.len() < ENOUGH {
        return None;
    }
    let (turn, line) = false_claims.into_iter().min_by_key(|(turn, _)| turn.start.units().count())?;
    let expected = format!("only the {} lose a unit in turn {}", rules[side].plural, turn.number);
    let violation = Violation::new(&[Report], turn.start, Fault::WrongSideDies).within(turn.number);
    Some(violation.compared(format!("\"{line:.200}\""), expected))
}

/// A line about a dead enemy, in a turn with none about this side.
fn false_claim<'a>(turn: &'a Turn, side: Side, rules: &Rules) -> Option<&'a String> {
    let line_about = |side| turn.lines.iter().find(|line| dead_in(line, rules) == Some(side));
    line_about(side.enemy()).filter(|_| line_about(side).is_none())
}

/// Only the plainest lines count, since others may name the killer.
fn dead_in(line: &str, rules: &Rules) -> Option<Side> {
    let claim = pattern!(
        r"(?i)^\W*(?:the |an? )?(\w+)(?: at| on| in)?[\W\d]+(?:dies|(?:has )?died|is dead|(?:is|was|has been) (?:eliminated|slain|killed|removed|defeated|destroyed))\b"
    );
    side_called(&claim.captures(line)?[1], rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dead_side_is_read_from_a_line_and_the_killer_never() {
        let dead = |line| dead_in(line, Rules::classic());
        for line in ["Orc (3/4) dies.", "** The orc at 3,4 has been slain by a dwarf", "An ORC died"] {
            assert_eq!(dead(line), Some(Side::Orc), "{line}");
        }
        for line in ["Orc (3/4) killed a dwarf", "Target of Orc (3/4) is dead", "Orc hits (4/5), who dies"] {
            assert_eq!(dead(line), None, "{line}");
        }
    }
}
