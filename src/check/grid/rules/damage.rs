//! Whether the damage that one side reports could come from its die.

use super::chance;
use crate::check::grid::aspect::Aspect;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Attack, Origin};
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Rules, Side};
use crate::render::words::{listed, range};

/// A pack's die may have hundreds.
const MOST_FACES_SHOWN: usize = 12;

pub fn violation(attacks: &[(Attack, Origin)], side: Side, rules: &Rules) -> Option<Violation> {
    let (least, most) = (rules[side].damage.least.cast_signed(), rules[side].damage.most.cast_signed());
    let rolls: Vec<i32> = attacks.iter().map(|(attack, _)| attack.damage).collect();
    let counts: Vec<usize> =
        (least..=most).map(|face| rolls.iter().filter(|&&roll| roll == face).count()).collect();
    let impossible = attacks.iter().find(|(attack, _)| !(least..=most).contains(&attack.damage));
    let (example, origin) = impossible.or(attacks.last())?;
    // What only shows in a count has the grid on which the count was made.
    let violation = |fault| match impossible {
        Some(_) => Violation::new(&[Aspect::Damage], example.fight(side), fault).by(side).seen_at(*origin),
        None => Violation::new(&[Aspect::Damage], origin.start, fault).by(side).within(origin.turn),
    };

    if impossible.is_none() && !chance::is_uneven(&counts) {
        let (repeats, pairs) = chance::uneven_repeats(&rolls, counts.len())?;
        let got = format!("two attacks in a row did the same damage {repeats} times out of {pairs}");
        return Some(violation(Fault::RollReused).compared(got, format!("about 1 in {}", counts.len())));
    }
    let (seen, right) = ([*rolls.iter().min()?, *rolls.iter().max()?], [least, most]);
    let violation =
        violation(if seen == right { Fault::UnevenDamage } else { Fault::WrongDamage { seen, right } });
    let due = range(least, most);
    let tally = (least..)
        .zip(&counts)
        .take(MOST_FACES_SHOWN)
        .map(|(face, count)| format!("{face} came {count} times"));
    let got =
        impossible.map_or(format!("in {} attacks, {}", rolls.len(), listed(tally)), |_| example.quoted());
    let expected = if least == most {
        format!("{due} damage")
    } else {
        format!("{due}, and each number about equally often")
    };
    Some(violation.compared(got, expected))
}
