//! Whether the right units attacked in a turn, and attacked whom they may.

use super::attack::Attack;
use super::battle::{Fate, Turn};
use super::board::{Unit, distance};
use super::fault::{Fault, Point};
use crate::orcs::{Rules, Side, Strikes};
use crate::teach::Rule;

/// A unit that has only just come beside an enemy may attack or not: the assignment leaves that open.
pub fn faults(turn: &Turn, rules: &Rules) -> Vec<Fault> {
    let engaged = turn.before.units().filter(|&unit| turn.attacks.is_some() && turn.before.is_engaged(unit));
    let of_units = engaged.filter_map(|unit| match turn.fate(unit) {
        Fate::Stayed => of_survivor(turn, unit, rules),
        Fate::Gone => of_the_killed(turn, unit, rules),
        Fate::Moved | Fate::Unclear => None,
    });
    let of_attacks: Vec<Fault> = turn.attacks().filter_map(|attack| of_attack(turn, attack)).collect();
    // An attack that went astray is also missed where it should have been.
    if of_attacks.is_empty() { of_units.collect() } else { of_attacks }
}

fn of_attack(turn: &Turn, attack: &Attack) -> Option<Fault> {
    let mut attackers = Side::BOTH.into_iter().filter(|&side| turn.may_hold(side, attack.from));
    let fault = match attackers.clone().next() {
        None => Fault::new(Point::Report, turn.before, "reports an attack from a square where nobody is"),
        Some(side) if distance(attack.from, attack.to) > 1 => {
            Fault::new(Point::Adjacent, turn.before, "attack those who are not adjacent").by(side)
        }
        Some(_)
            if attack.from != attack.to && attackers.any(|side| turn.may_hold(side.enemy(), attack.to)) =>
        {
            return None;
        }
        Some(side) => Fault {
            also: vec![Point::Adjacent],
            ..Fault::new(Point::Targets, turn.before, "attack a square on which there is no enemy").by(side)
        },
    };
    Some(fault.compared(quote(attack), "attacks on adjacent enemies only"))
}

/// Nobody is blamed for sparing an enemy that others have killed.
fn has_a_target(turn: &Turn, unit: Unit) -> bool {
    turn.before.enemies_beside(unit).any(|enemy| turn.fate(enemy) == Fate::Stayed)
}

fn of_survivor(turn: &Turn, unit: Unit, rules: &Rules) -> Option<Fault> {
    let fault = |point, what| Fault::new(point, turn.before.fight_of(unit), what).by(unit.side);
    let expected = format!("one attack by {}", unit.named(rules));
    match turn.attacks().filter(|attack| attack.from == unit.at).count() {
        0 if has_a_target(turn, unit) => {
            let fault = fault(Point::Adjacent, "do not always attack an adjacent enemy").under(Rule::Attack);
            Some(Fault {
                also: vec![Point::Targets, Point::Damage],
                ..fault.compared("none is reported", expected)
            })
        }
        0 | 1 => None,
        many => {
            let fault = fault(Point::Targets, "attack more than once in a turn");
            Some(Fault { also: vec![Point::Damage], ..fault.compared(format!("{many} attacks"), expected) })
        }
    }
}

fn of_the_killed(turn: &Turn, unit: Unit, rules: &Rules) -> Option<Fault> {
    let attacks = turn.attacks.as_ref()?;
    let last_wound = attacks.iter().rposition(|attack| attack.to == unit.at)?;
    let own = attacks.iter().position(|attack| attack.from == unit.at || Some(attack.from) == unit.ahead());
    let name = unit.named(rules);
    let fault = |what| {
        Fault::new(Point::Simultaneous, turn.before.fight_of(unit), what).by(unit.side).within(turn.number)
    };
    match (rules.strikes, own) {
        (Strikes::AtOnce, None) if has_a_target(turn, unit) => {
            Some(fault("do not strike in the turn in which they are killed").compared(
                format!("{name} is killed in turn {}, and makes no attack", turn.number),
                "it still attacks",
            ))
        }
        (Strikes::InOrder, Some(own)) if own > last_wound && attacks[own].from == unit.at => Some(
            fault("still strike after they have been killed")
                .compared(
                    format!("{name} is killed, and then {}", quote(&attacks[own])),
                    "it makes no attack",
                )
                .under(Rule::InOrder)
                .against_a_ruling(),
        ),
        _ => None,
    }
}

pub fn quote(attack: &Attack) -> String {
    format!("\"{:.200}\"", attack.text)
}
