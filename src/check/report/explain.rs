//! What the prompt itself says of a finding, so that no rule is worded or worked out again here.

use crate::game::pack::Rulebook;
use crate::interpreter::{Session, last_explanation};
use crate::render::format;
use crate::teach::Topic;

pub fn rule(rules: &Rulebook, topic: Topic) -> String {
    let statement = topic.statement(rules).unwrap_or_default();
    match topic {
        Topic::Ant(_) => format!("The {} ant. {statement}", topic.name(rules)),
        Topic::Zombie(_) => format!("The {} zombie. {statement}", topic.name(rules)),
        _ => statement,
    }
}

/// The arithmetic, if these commands end in `why`.
pub fn why(commands: &str) -> Vec<String> {
    let mut session = Session::isolated();
    let points =
        commands.ends_with("why").then(|| session.run(commands).and_then(|_| last_explanation(&session)));
    points.into_iter().flatten().flatten().map(|point| format::plain(&point.text)).collect()
}
