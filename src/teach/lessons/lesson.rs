//! A lesson: some text, and a position with a goal to reach or a prediction to make.

use super::excerpt::Excerpt;
use crate::language::{Command, Move};
use crate::teach::quiz::answer::AnswerKey;
use crate::text::Word;

/// Commands that rewrite the position, which a learner may use only where `allow` says so.
pub const GUARDED: [&str; 5] = ["new", "load", "horde", "seed", "dice"];

pub fn guarded_verb(change: &Move) -> Option<&'static str> {
    match change {
        Move::NewAnts(_) | Move::NewOrcs(_) | Move::Place(..) => Some("new"),
        Move::Load(_) => Some("load"),
        Move::Horde { .. } => Some("horde"),
        Move::Seed(_) => Some("seed"),
        Move::Dice(..) => Some("dice"),
        Move::Recruit(_)
        | Move::Dismiss(_)
        | Move::Done
        | Move::Step(_)
        | Move::RunUntil(..)
        | Move::Fight(_)
        | Move::Travel(..) => None,
    }
}

#[derive(Debug, Default)]
pub struct Lesson {
    pub name: String,
    pub title: String,
    /// Paragraphs, shown before the position.
    pub text: Vec<String>,
    /// The names of the ants whose numbers are shown with it.
    pub shop: Vec<Excerpt>,
    pub allowed: Vec<&'static str>,
    /// Whether the learner can take back what the set-up has played.
    pub is_undoable: bool,
    pub hints: Vec<String>,
    /// What to type once it is passed.
    pub tip_when_passed: String,
    /// At least one. A prediction is spent once it is seen, so a retry moves on to the next.
    pub tasks: Vec<Task>,
}

#[derive(Debug, Default)]
pub struct Task {
    /// The line that begins it.
    pub heading: Excerpt,
    pub setup: Vec<Excerpt>,
    /// The goal or the question, in words.
    pub goal: String,
    pub claims: Vec<Excerpt>,
    pub prediction: Option<AnswerKey>,
    /// Commands that make the claims hold. For a prediction, the program plays them.
    pub solution: Vec<Excerpt>,
    pub traps: Vec<Trap>,
    pub moral: String,
}

/// A tempting wrong answer, and what to tell a learner who gives it.
#[derive(Debug)]
pub struct Trap {
    /// At least one.
    pub commands: Vec<Excerpt>,
    pub remark: String,
}

/// How a try at a lesson stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Failed,
    Passed,
}

impl Task {
    /// What the learner types to pass.
    pub fn way_to_pass(&self) -> String {
        match &self.prediction {
            Some(prediction) => format!("answer {}", prediction.solution()),
            None => self.solution.iter().map(Excerpt::text).collect::<Vec<_>>().join("; "),
        }
    }
}

impl Trap {
    /// What it answers to a prediction.
    pub fn answer(&self) -> Option<Word<'_>> {
        let [only] = &self.commands[..] else { return None };
        if let Some(Command::Answer(given)) = only.command() { Some(given) } else { None }
    }
}
