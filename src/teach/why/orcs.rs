//! Each event of a battle as a point of an explanation.

use super::Point;
use super::point::loss;
use crate::game::orcs::{Event, Obstacle, Outcome, Rules, Square, Strikes, Targets};
use crate::game::timeline;
use crate::render::Style::Damage;
use crate::render::story::orcs::ending;
use crate::render::words::{listed, unit};
use crate::teach::Rule;

/// `earlier` is what had happened in the same turn.
pub fn point(rules: &Rules, event: Event, earlier: &[timeline::Event]) -> Option<Point> {
    let earlier = |fits: &dyn Fn(Event) -> bool| {
        earlier.iter().any(|event| matches!(event, timeline::Event::Orcs(event) if fits(*event)))
    };
    let arrived = |at: Square| earlier(&|event| matches!(event, Event::Moved { to, .. } if to == at));
    Some(match event {
        Event::TurnBegan { .. } => return None,
        Event::Moved { unit: side, from, to } => {
            let vacated = earlier(&|event| matches!(event, Event::Moved { from, .. } if from == to));
            let way = if vacated { "which another unit has just left" } else { "which is empty" };
            let text = format!(
                "The {} at {from} has no enemy next to it, and marches to {to}, {way}.",
                unit(rules, side)
            );
            Point::new(text, Rule::March).and(vacated, Rule::Order)
        }
        Event::Stayed { unit: side, at, obstacle } => {
            let stays = |reason: String| format!("The {} at {at} stays: {reason}.", unit(rules, side));
            match obstacle {
                Obstacle::Edge => Point::new(
                    stays(format!("the next square {} is outside the grid", side.heading())),
                    Rule::Edge,
                ),
                Obstacle::Occupied { ahead } => {
                    Point::new(stays(format!("a friend stands on {ahead}")), Rule::Order)
                }
                Obstacle::Enemy { enemies } => {
                    let just = enemies.squares().all(arrived);
                    let who = match (enemies.squares().count(), just) {
                        (1, true) => "an enemy has just moved",
                        (1, false) => "an enemy is",
                        (_, true) => "enemies have just moved",
                        (_, false) => "enemies are",
                    };
                    let reason = format!("{who} next to it, at {}", listed(enemies.squares()));
                    Point::new(stays(reason), Rule::Adjacent).and(just, Rule::Order)
                }
            }
        }
        Event::Attacked { unit: side, from, to, damage, before, life, choices } => {
            let killed = earlier(&|event| matches!(event, Event::Attacked { to, life: 0, .. } if to == from));
            let choice = match choices.squares().count() {
                1 => format!("attacks the only enemy next to it, at {to}."),
                _ if rules.targets == Targets::First => {
                    format!("attacks the first of its enemies at {}.", listed(choices.squares()))
                }
                _ => format!("attacks {to}, chosen from {}.", listed(choices.squares())),
            };
            let (still, left) = (if killed { " is dying but still" } else { "" }, loss(before, damage, life));
            let (by, target) = (unit(rules, side), unit(rules, side.enemy()));
            let does = if rules[side].damage.faces() > 1 { "rolls" } else { "does" };
            let text = format!(
                "The {by} at {from}{still} {choice} It {does} {} damage. The {target} has {left}.",
                Damage.of(damage)
            );
            let silences = rules.strikes == Strikes::InOrder && life == 0;
            let point = Point::new(text, Rule::Attack).and(arrived(from), Rule::Charge);
            point.and(killed, Rule::Simultaneous).and(silences, Rule::InOrder)
        }
        Event::Eliminated { unit: side, at } => Point::new(
            format!("The {} at {at} has no life left, and is removed.", unit(rules, side)),
            Rule::Removal,
        ),
        Event::BattleEnded { outcome } => {
            let rule = match outcome {
                Outcome::Orcs | Outcome::Dwarves => Rule::Victory,
                Outcome::Draw => Rule::Draw,
                Outcome::Ceasefire => Rule::Ceasefire,
            };
            Point::new(ending(rules, outcome), rule)
        }
    })
}
