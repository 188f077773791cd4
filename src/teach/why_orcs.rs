//! Each event of a battle as a point of an explanation.

use super::Rule;
use super::why::Point;
use super::why_ants::loss;
use crate::orcs::{Event, Obstacle, Outcome, Square};
use crate::render::Style::Damage;
use crate::render::story::ending;
use crate::render::words::{listed, unit};
use crate::timeline;

/// `earlier` is what had happened in the same turn.
pub fn point(event: Event, earlier: &[timeline::Event]) -> Option<Point> {
    let earlier = |fits: &dyn Fn(Event) -> bool| {
        earlier.iter().any(|event| matches!(event, timeline::Event::Orcs(event) if fits(*event)))
    };
    let arrived = |at: Square| earlier(&|event| matches!(event, Event::Moved { to, .. } if to == at));
    Some(match event {
        Event::TurnBegan { .. } => return None,
        Event::Moved { unit: side, from, to } => {
            let vacated = earlier(&|event| matches!(event, Event::Moved { from, .. } if from == to));
            let way = if vacated { "which has just been left" } else { "which is free" };
            let text =
                format!("The {} at {from} has no enemy adjacent, and marches to {to}, {way}.", unit(side));
            Point::new(text, Rule::March).and(vacated, Rule::Order)
        }
        Event::Stayed { unit: side, at, obstacle } => {
            let stays = |reason: String| format!("The {} at {at} stays: {reason}.", unit(side));
            match obstacle {
                Obstacle::Edge => {
                    Point::new(stays(format!("{} is off the grid", side.heading())), Rule::Edge)
                }
                Obstacle::Occupied { ahead } => {
                    Point::new(stays(format!("a friend stands on {ahead}")), Rule::Order)
                }
                Obstacle::Enemy { enemies } => {
                    let just = enemies.squares().all(arrived);
                    let verb = if just { "has just moved next to it" } else { "is adjacent" };
                    let reason = format!("an enemy {verb}, at {}", listed(enemies.squares()));
                    Point::new(stays(reason), Rule::Adjacent).and(just, Rule::Order)
                }
            }
        }
        Event::Attacked { unit: side, from, to, damage, before, life, choices } => {
            let killed = earlier(&|event| matches!(event, Event::Attacked { to, life: 0, .. } if to == from));
            let choice = match choices.squares().count() {
                1 => format!("has one target, {to},"),
                _ => format!("picks {to} out of {},", listed(choices.squares())),
            };
            let (still, left) = (if killed { ", though killed," } else { "" }, loss(before, damage, life));
            let (by, target) = (unit(side), unit(side.enemy()));
            let text = format!(
                "The {by} at {from}{still} {choice} and rolls {}; that {target} has {left}.",
                Damage.of(damage)
            );
            Point::new(text, Rule::Attack).and(arrived(from), Rule::Charge).and(killed, Rule::Simultaneous)
        }
        Event::Eliminated { unit: side, at } => {
            Point::new(format!("The {} at {at} has no life left, and is removed.", unit(side)), Rule::Removal)
        }
        Event::BattleEnded { outcome } => {
            let rule = match outcome {
                Outcome::Orcs | Outcome::Dwarves => Rule::Victory,
                Outcome::Draw => Rule::Draw,
                Outcome::Ceasefire => Rule::Ceasefire,
            };
            Point::new(ending(outcome).to_owned(), rule)
        }
    })
}
