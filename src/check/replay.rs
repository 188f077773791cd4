//! What the prompt itself says of a finding, so that no rule is worded or worked out again here.

use serde::Deserialize;

use crate::Session;
use crate::pack::Rulebook;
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
    #[derive(Deserialize)]
    struct Why {
        explanation: Vec<Point>,
    }
    #[derive(Deserialize)]
    struct Point {
        text: String,
    }
    let reply = Session::new().run(commands).ok().and_then(|mut replies| replies.pop());
    let why = reply.and_then(|reply| serde_json::from_str::<Why>(&reply.json()).ok());
    why.into_iter().flat_map(|why| why.explanation).map(|point| point.text).collect()
}
