//! What a room is to work on: a lesson's goal, a puzzle's par, or a question.

use std::iter;

use serde::Serialize;
use serde_json::Value;

use super::blocks::{self, Block, Line};
use crate::render::Style::{Bad, Food, Good, Heading, Plain};
use crate::render::{Literal, Prose};

#[derive(Default, Serialize)]
pub struct Task {
    /// The frame that the picture must have shown before this is.
    after: usize,
    heading: String,
    /// The position that a drill asks about, which is not the picture's.
    setting: Vec<Block>,
    text: Line,
    choices: Vec<String>,
    pub verdict: Option<Verdict>,
    /// A lesson's goal, as its field has it.
    #[serde(skip)]
    goal: String,
}

#[derive(Serialize)]
pub struct Verdict {
    pub after: usize,
    pub good: bool,
    pub text: Line,
}

impl Task {
    /// The prompt poses a `prediction` and gives a verdict only once, so those of the `earlier` task may stand.
    pub fn lesson(
        lesson: &Value,
        prediction: Option<&Value>,
        markup: &str,
        earlier: Option<Self>,
        now: usize,
    ) -> Self {
        let text = |name: &str| lesson[name].as_str().unwrap_or_default();
        let (goal, good) = (text("goal"), text("status") == "passed");
        let mut task =
            earlier.filter(|earlier| earlier.goal == goal && prediction.is_none()).unwrap_or_else(|| {
                let label = Heading.of(if prediction.is_some() { "Predict:" } else { "Goal:" });
                Self {
                    text: blocks::line(&format!("{label} {}", Prose(goal))),
                    choices: prediction.map(choices).unwrap_or_default(),
                    goal: goal.to_owned(),
                    ..Self::default()
                }
            });
        task.heading = format!("Lesson {} of {}: {}", lesson["number"], lesson["of"], Literal(text("title")));
        task.verdict = (good || text("status") == "failed").then(|| match task.verdict.take() {
            Some(earlier) if earlier.good == good => Verdict { after: earlier.after.min(now), ..earlier },
            _ => Verdict { after: now, good, text: verdict_in(markup, good) },
        });
        task
    }

    pub fn puzzle(puzzle: &Value) -> Self {
        let level = Literal(puzzle["level"].as_str().unwrap_or_default());
        let goal = format!("{} {}, the best score possible.", Heading.of("Par:"), Food.of(&puzzle["par"]));
        Self {
            heading: format!("Puzzle: {level} {}", puzzle["number"]),
            text: blocks::line(&goal),
            ..Self::default()
        }
    }

    /// What `markup` says before the question is its setting. What comes after only tells what to type.
    pub fn question(quiz: &Value, markup: &str, now: usize) -> Self {
        let asked = quiz["question"].as_str().and_then(|asked| asked.lines().last()).unwrap_or_default();
        let mut rest = blocks::all(markup).into_iter().peekable();
        let title = rest.next_if(|block| matches!(block.text[..], [(Heading, _)]));
        let heading = title.map_or("Question".to_owned(), |mut title| title.text.remove(0).1);
        let setting = iter::from_fn(|| rest.next_if(|block| !block.says(asked))).collect();
        let text = rest.next().map_or_else(|| vec![(Plain, asked.to_owned())], |block| block.text);
        Self { after: now, heading, setting, text, choices: choices(quiz), ..Self::default() }
    }
}

fn choices(quiz: &Value) -> Vec<String> {
    quiz["choices"].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}

/// The prompt's own words, unless they were said before the view began.
fn verdict_in(markup: &str, good: bool) -> Line {
    let (style, in_short) = if good { (Good, "✓ Goal reached.") } else { (Bad, "✗ Not this time.") };
    blocks::last_in(style, markup).map_or_else(|| vec![(style, in_short.to_owned())], |block| block.text)
}
