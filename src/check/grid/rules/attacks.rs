//! Whether the right units attacked in a turn, and attacked whom they may.

use crate::check::grid::aspect::Aspect::{Adjacent, Damage, Report, Simultaneous, Targets};
use crate::check::grid::board::{Occupant, distance};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Attack, Fate, Turn};
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Rules, Side, Strikes};
use crate::teach::Rule;

/// A unit that has only just come beside an enemy may attack or not: the assignment leaves that open.
pub fn violations(turn: &Turn, rules: &Rules) -> Vec<Violation> {
    in_turn(turn, rules).into_iter().map(|violation| violation.seen_at(turn.origin())).collect()
}

fn in_turn(turn: &Turn, rules: &Rules) -> Vec<Violation> {
    let astray: Vec<Violation> = turn.attacks().filter_map(|attack| of_attack(turn, attack)).collect();
    // An attack that went astray would also be missed where it should have been.
    if turn.attacks.is_none() || !astray.is_empty() {
        return astray;
    }
    let of_unit = |unit| match turn.fate(unit) {
        Fate::Stayed => of_survivor(turn, unit, rules),
        Fate::Gone => of_the_killed(turn, unit, rules),
        Fate::Moved | Fate::Unclear => None,
    };
    turn.before.units().filter(|&unit| turn.before.is_fighting(unit)).filter_map(of_unit).collect()
}

fn of_attack(turn: &Turn, attack: &Attack) -> Option<Violation> {
    let &Attack { from, to, .. } = attack;
    let is_on_enemy = |side: Side| from != to && turn.may_hold(side, from) && turn.may_hold(side.enemy(), to);
    let violation = match Side::BOTH.into_iter().find(|&side| turn.may_hold(side, from)) {
        None => {
            let violation = Violation::new(&[Report], turn.before, Fault::AttackFromEmptySquare);
            return Some(violation.compared(attack.quoted(), "each attack starts on the attacker's square"));
        }
        Some(side) if distance(from, to) > 1 => {
            Violation::new(&[Adjacent], attack.fight(side), Fault::DistantAttack).by(side)
        }
        Some(_) if Side::BOTH.into_iter().any(is_on_enemy) => return None,
        Some(side) => Violation::new(&[Targets, Adjacent], turn.before, Fault::AttackOnNoEnemy).by(side),
    };
    Some(violation.compared(attack.quoted(), "a unit attacks only an enemy next to it"))
}

/// Nobody is blamed for sparing an enemy that others have killed.
fn has_a_target(turn: &Turn, unit: Occupant) -> bool {
    turn.before.enemies_of(unit).any(|enemy| turn.fate(enemy) == Fate::Stayed)
}

fn of_survivor(turn: &Turn, unit: Occupant, rules: &Rules) -> Option<Violation> {
    let (about, fault, got) = match turn.attacks().filter(|attack| attack.from == unit.at).count() {
        0 if has_a_target(turn, unit) => {
            (&[Adjacent, Targets, Damage][..], Fault::NoAttack, "no attack is printed".into())
        }
        0 | 1 => return None,
        many => (&[Targets, Damage][..], Fault::SeveralAttacks, format!("{many} attacks")),
    };
    let violation =
        Violation::new(about, turn.before.fight_of(unit), fault).by(unit.side).under(Rule::Attack);
    Some(violation.compared(got, format!("one attack by {}", unit.named(rules))))
}

fn of_the_killed(turn: &Turn, unit: Occupant, rules: &Rules) -> Option<Violation> {
    let attacks = turn.attacks.as_ref()?;
    let last_wound = attacks.iter().rposition(|attack| attack.to == unit.at)?;
    let own =
        attacks.iter().position(|attack| attack.from == unit.at || Some(attack.from) == turn.step(unit));
    let name = unit.named(rules);
    let violation = |fault| {
        Violation::new(&[Simultaneous], turn.before.fight_of(unit), fault).by(unit.side).within(turn.number)
    };
    match (rules.strikes, own) {
        (Strikes::AtOnce, None) if has_a_target(turn, unit) => {
            let got = format!("{name} is killed in turn {}, and makes no attack", turn.number);
            Some(violation(Fault::NoAttackWhenKilled).compared(got, "it still attacks"))
        }
        (Strikes::InOrder, Some(own)) if own > last_wound && attacks[own].from == unit.at => {
            let got = format!("{name} is killed, and then {}", attacks[own].quoted());
            let violation = violation(Fault::AttackAfterDeath).compared(got, "it makes no attack");
            Some(violation.under(Rule::InOrder).against_a_ruling())
        }
        _ => None,
    }
}
