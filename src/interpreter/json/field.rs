//! What a reply may hold besides its command, its events and its text.

use serde::{Serialize, Serializer};

use crate::game::ants::{AntStats, Trait, ZombieStats};
use crate::game::pack::Rulebook;
use crate::game::timeline::State;
use crate::language::Verb;
use crate::render::format;
use crate::teach::Topic;
use crate::teach::lessons::lesson::{Lesson, Status};
use crate::teach::lessons::state::Attempt;
use crate::teach::puzzles::scores::{PuzzleId, Score};
use crate::teach::quiz::question::Tally;
use crate::teach::why::Point;

/// Each becomes one key of the reply.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Field<'a> {
    File(&'a str),
    State(&'a State),
    Kinds(Vec<Kind<'a>>),
    Seed(u64),
    Commands(Vec<Usage>),
    Clear(bool),
    Hordes(Vec<&'a str>),
    Grids(Vec<&'a str>),
    Url(&'a str),
    Solution {
        score: Option<u32>,
        exact: bool,
        bound: Option<u32>,
        commands: Vec<String>,
    },
    Hint {
        command: Option<String>,
        reason: Option<String>,
        score: Option<u32>,
        exact: bool,
    },
    #[serde(rename = "hint")]
    NumberedHint {
        number: usize,
        of: usize,
        reason: String,
    },
    Review {
        best: Option<u32>,
        exact: bool,
        rounds: Vec<ReviewedRound<'a>>,
    },
    Odds(ByName<'a, u64>),
    Intervals(ByName<'a, [f64; 2]>),
    Survivors(ByName<'a, f64>),
    Lengths(&'a [u64]),
    Explanation(Vec<Explained<'a>>),
    Explain(bool),
    Rules(Vec<Stated<'a>>),
    Example(&'a str),
    /// `None` when it is withdrawn.
    Quiz(Option<Asked>),
    Answer {
        right: bool,
        solution: String,
        tally: Tally,
        misreading: Option<String>,
    },
    /// `None` on leaving.
    Lesson(Option<LessonUnderWay<'a>>),
    Lessons(Vec<ListedLesson<'a>>),
    /// `None` on leaving.
    Puzzle(Option<ParOf>),
    Puzzles(Vec<Score>),
    Files(&'a [String]),
}

impl<'a> Field<'a> {
    pub fn quiz(question: String, form: String, choices: Vec<String>) -> Self {
        Self::Quiz(Some(Asked { question, form, choices }))
    }

    pub fn lesson(attempt: &'a Attempt) -> Self {
        let Attempt { index, status, ref course, .. } = *attempt;
        let (Lesson { name, title, .. }, goal) = (attempt.lesson(), &attempt.task().goal);
        Self::Lesson(Some(LessonUnderWay {
            number: index + 1,
            of: course.lessons.len(),
            status,
            name,
            title,
            goal,
        }))
    }

    pub fn explanation(rules: &'a Rulebook, points: &[Point]) -> Self {
        let explained = |point: &Point| Explained {
            text: format::plain(&point.text),
            rules: point.rules.iter().map(|topic| topic.name(rules)).collect(),
        };
        Self::Explanation(points.iter().map(explained).collect())
    }

    pub fn rules(rules: &'a Rulebook, topics: impl IntoIterator<Item = Topic>) -> Self {
        let stated = |topic: Topic| Stated { topic: topic.name(rules), statement: topic.statement(rules) };
        Self::Rules(topics.into_iter().map(stated).collect())
    }
}

/// An object whose keys are names of the rules in force.
pub struct ByName<'a, T>(pub Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for ByName<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Kind<'a> {
    Ant { kind: &'a str, cost: u32, life: u32, attack: u32 },
    Zombie { kind: &'a str, letter: char, traits: &'a [Trait], life: u32, reward: u32, attack: u32 },
}

impl<'a> From<&'a AntStats> for Kind<'a> {
    fn from(&AntStats { ref name, cost, life, attack, .. }: &'a AntStats) -> Self {
        Self::Ant { kind: name, cost, life, attack }
    }
}

impl<'a> From<&'a ZombieStats> for Kind<'a> {
    fn from(
        &ZombieStats { ref name, letter, ref traits, life, reward, attack, .. }: &'a ZombieStats,
    ) -> Self {
        Self::Zombie { kind: name, letter, traits, life, reward, attack }
    }
}

#[derive(Serialize)]
pub struct Usage {
    name: &'static str,
    forms: &'static [&'static str],
    summary: &'static str,
    examples: &'static [&'static str],
}

impl From<&Verb> for Usage {
    fn from(&Verb { name, forms, summary, examples, .. }: &Verb) -> Self {
        Self { name, forms, summary, examples }
    }
}

#[derive(Serialize)]
pub struct ReviewedRound<'a> {
    pub round: u32,
    pub recruits: Vec<&'a str>,
    pub before: Option<u32>,
    pub after: Option<u32>,
    pub better: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
pub struct Explained<'a> {
    text: String,
    rules: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct Stated<'a> {
    topic: &'a str,
    statement: Option<String>,
}

#[derive(Serialize)]
pub struct LessonUnderWay<'a> {
    number: usize,
    of: usize,
    status: Status,
    name: &'a str,
    title: &'a str,
    goal: &'a str,
}

#[derive(Serialize)]
pub struct ListedLesson<'a> {
    pub number: usize,
    pub name: &'a str,
    pub title: &'a str,
    pub passed: bool,
}

#[derive(Serialize)]
pub struct ParOf {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub par: u32,
}

#[derive(Serialize)]
pub struct Asked {
    question: String,
    form: String,
    choices: Vec<String>,
}
