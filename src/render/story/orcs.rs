//! One plain sentence for each event of a battle.

use std::fmt;

use crate::game::orcs::{Event, Outcome, Rules, Side};
use crate::render::Style::{Bad, Damage, Good, Heading};
use crate::render::words::{count, listed, unit, units, wound};
use crate::render::{Page, Part, say};

pub(super) fn step(page: &mut Page, rules: &Rules, events: impl Iterator<Item = Event> + Clone) {
    if let Some(Event::TurnBegan { turn }) = events.clone().next() {
        say!(page, "{}", Heading.of(format_args!("Turn {turn}")));
        Side::BOTH.into_iter().for_each(|side| marches(page, rules, events.clone(), side));
    }
    events.for_each(|event| tell(page, rules, event));
}

/// A side's moves share a sentence, which leaves the screen to the attacks and the grid.
fn marches(page: &mut Page, rules: &Rules, events: impl Iterator<Item = Event> + Clone, side: Side) {
    let moves = events.filter_map(|event| match event {
        Event::Moved { unit, from, to } if unit == side => Some((from, to)),
        _ => None,
    });
    match (moves.clone().count(), moves.clone().next()) {
        (_, None) => {}
        (1, Some((from, to))) => say!(page, "  The {} at {from} marches to {to}.", unit(rules, side)),
        (number, _) => {
            let arrows = moves.map(|(from, to)| fmt::from_fn(move |f| write!(f, "{from}→{to}")));
            say!(page, "  {} march: {}.", units(rules, number, side), listed(arrows));
        }
    }
}

fn tell(page: &mut Page, rules: &Rules, event: Event) {
    use Event::*;
    match event {
        TurnBegan { .. } | Moved { .. } | Stayed { .. } => {}
        Attacked { unit: side, from, to, damage, before, life, .. } => {
            let (by, target) = (unit(rules, side), unit(rules, side.enemy()));
            let (damage, wound) = (Damage.of(damage), wound(damage, before, life));
            match before {
                0 => say!(page, "  The {by} at {from} hits the dying {target} at {to} for {damage} damage."),
                _ => say!(page, "  The {by} at {from} hits the {target} at {to} for {wound}."),
            }
        }
        Eliminated { unit: side, at } => {
            say!(page, "  The {} at {at} {}.", unit(rules, side), Bad.of("dies"))
        }
        BattleEnded { outcome } => announce(page, rules, outcome),
    }
}

pub(super) fn announce(page: &mut Page, rules: &Rules, outcome: Outcome) {
    page.part(Part::Outcome, |page| say!(page, "{}", Good.of(ending(rules, outcome))));
}

pub fn ending(rules: &Rules, outcome: Outcome) -> String {
    match (outcome.winner(), outcome, rules.ceasefire) {
        (Some(side), ..) => {
            format!("The {} win: no {} is left.", rules[side].plural, rules[side.enemy()].name)
        }
        (_, Outcome::Draw, _) => "It is a draw: nobody is left.".to_owned(),
        (.., Some(turns)) => format!("Ceasefire: there has been no attack for {}.", count(turns, "turn")),
        (.., None) => "Ceasefire: nobody moved or attacked for a whole turn, so nobody wins.".to_owned(),
    }
}

/// What must be added to "every roll is N", if one side's die has no such face.
pub fn as_near(rules: &Rules, roll: u32) -> &'static str {
    let can_roll = |side| (rules[side].damage.least..=rules[side].damage.most).contains(&roll);
    if Side::BOTH.into_iter().all(can_roll) {
        ""
    } else if !rules.is_rolled() {
        ", but the damage in this game never changes"
    } else {
        ", or the nearest number that each side can roll"
    }
}
