//! What the prompt itself says of a finding, so that no rule is worded or worked out again here.

use super::replay::Replay;
use crate::game::orcs::{Battle, Event, Square};
use crate::game::pack::Rulebook;
use crate::game::timeline;
use crate::interpreter::{Session, last_explanation};
use crate::render::format;
use crate::teach::{Topic, why};

pub fn rule(rules: &Rulebook, topic: Topic) -> String {
    let statement = topic.statement(rules).unwrap_or_default();
    match topic {
        Topic::Ant(_) => format!("The {} ant. {statement}", topic.name(rules)),
        Topic::Zombie(_) => format!("The {} zombie. {statement}", topic.name(rules)),
        _ => statement,
    }
}

/// The arithmetic of the replay's last fight.
pub fn last_fight(replay: &Replay) -> Vec<String> {
    let mut session = Session::isolated();
    let points = session.run(&replay.to_string()).and_then(|_| last_explanation(&session));
    points.unwrap_or_default().iter().map(|point| format::plain(&point.text)).collect()
}

/// Why the unit on this square marches or stays, in this turn of the battle.
pub fn last_move(rules: &Rulebook, mut battle: Battle, turns: usize, square: Square) -> Option<String> {
    let mut events = Vec::new();
    for _ in 0..turns {
        if battle.outcome().is_none() {
            events.clear();
            battle.play_turn(&mut |event| events.push(event));
        }
    }
    let is_its_move = |event: &Event| match *event {
        Event::Moved { from: at, .. } | Event::Stayed { at, .. } => at == square,
        _ => false,
    };
    let place = events.iter().position(is_its_move)?;
    let step: Vec<_> = events.into_iter().map(timeline::Event::Orcs).collect();
    why::point(rules, &step, place).map(|point| format::plain(&point.text))
}
