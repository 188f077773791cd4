//! What a reply may hold besides its command, its events and its text.

use serde::{Serialize, Serializer};

use crate::game::ants::solver::{Limit, Solution};
use crate::game::ants::{AntStats, Game, Trait, ZombieStats};
use crate::game::pack::Rulebook;
use crate::game::timeline::State;
use crate::language::Verb;
use crate::render::chart::Chart;
use crate::render::{analysis, format};
use crate::teach::Topic;
use crate::teach::lessons::attempt::Attempt;
use crate::teach::lessons::lesson::{Lesson, Status};
use crate::teach::puzzles::scores::{PuzzleId, Score};
use crate::teach::quiz::question::Tally;
use crate::teach::why::Point;

/// Each becomes one key of the reply.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    File(String),
    State(Box<State>),
    Kinds(Vec<Kind>),
    Seed(u64),
    Commands(Vec<Usage>),
    Clear(bool),
    Hordes(Vec<String>),
    Grids(Vec<String>),
    Url(String),
    Solution {
        score: Option<u32>,
        exact: bool,
        bound: Option<u32>,
        commands: Vec<String>,
        stopped_by: Option<Limit>,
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
        rounds: Vec<ReviewedRound>,
    },
    Dismissed {
        ant: String,
        refund: u32,
        food: u32,
    },
    Odds(ByName<u64>),
    Intervals(ByName<[f64; 2]>),
    Survivors(ByName<f64>),
    Lengths(Vec<u64>),
    Explanation(Vec<Explained>),
    Explain(bool),
    Rules(Vec<Stated>),
    Example(String),
    /// `None` when it is withdrawn.
    Quiz(Option<OpenQuestion>),
    Answer {
        right: bool,
        solution: String,
        tally: Tally,
        misreading: Option<String>,
    },
    /// `None` on leaving.
    Lesson(Option<LessonUnderWay>),
    Lessons(Vec<ListedLesson>),
    /// `None` on leaving.
    Puzzle(Option<ParOf>),
    Puzzles(Vec<Score>),
    Files(Vec<String>),
}

impl Field {
    pub fn quiz(question: String, form: String, choices: Vec<String>) -> Self {
        Self::Quiz(Some(OpenQuestion { question, form, choices }))
    }

    pub fn lesson(attempt: &Attempt) -> Self {
        let Attempt { index, status, ref course, .. } = *attempt;
        let (Lesson { name, title, .. }, goal) = (attempt.lesson(), &attempt.task().goal);
        Self::Lesson(Some(LessonUnderWay {
            number: index + 1,
            of: course.lessons.len(),
            status,
            name: name.clone(),
            title: title.clone(),
            goal: goal.clone(),
        }))
    }

    pub fn explanation(rules: &Rulebook, points: &[Point]) -> Self {
        let explained = |point: &Point| Explained {
            text: format::plain(&point.text),
            rules: point.rules.iter().map(|topic| topic.name(rules).to_owned()).collect(),
        };
        Self::Explanation(points.iter().map(explained).collect())
    }

    pub fn solution(game: &Game, solution: &Solution) -> Self {
        let Solution { score, exact, bound, stopped_by, .. } = *solution;
        Self::Solution { score, exact, bound, commands: analysis::line(game, solution).concat(), stopped_by }
    }

    pub fn odds(chart: &Chart) -> [Self; 4] {
        let counts = chart.outcomes.iter().map(|share| (share.name.clone(), share.count));
        let intervals = chart.outcomes.iter().map(|share| (share.name.clone(), share.interval));
        let survivors = chart.survivors.iter().map(|side| (side.name.clone(), side.mean));
        [
            Self::Odds(ByName([("battles".to_owned(), chart.battles)].into_iter().chain(counts).collect())),
            Self::Intervals(ByName(intervals.collect())),
            Self::Survivors(ByName(survivors.collect())),
            Self::Lengths(chart.lengths.clone()),
        ]
    }

    pub fn rules(rules: &Rulebook, topics: impl IntoIterator<Item = Topic>) -> Self {
        let stated =
            |topic: Topic| Stated { topic: topic.name(rules).to_owned(), statement: topic.statement(rules) };
        Self::Rules(topics.into_iter().map(stated).collect())
    }
}

/// An object whose keys are names of the rules in force.
#[derive(Clone, Debug)]
pub struct ByName<T>(pub Vec<(String, T)>);

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Kind {
    Ant { kind: String, cost: u32, life: u32, attack: u32 },
    Zombie { kind: String, letter: char, traits: Vec<Trait>, life: u32, reward: u32, attack: u32 },
}

impl From<&AntStats> for Kind {
    fn from(ant: &AntStats) -> Self {
        Self::Ant { kind: ant.name.clone(), cost: ant.cost, life: ant.life, attack: ant.attack() }
    }
}

impl From<&ZombieStats> for Kind {
    fn from(&ZombieStats { ref name, letter, ref traits, life, reward, attack, .. }: &ZombieStats) -> Self {
        Self::Zombie { kind: name.clone(), letter, traits: traits.to_vec(), life, reward, attack }
    }
}

#[derive(Clone, Debug, Serialize)]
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

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedRound {
    pub round: u32,
    pub recruits: Vec<String>,
    pub before: Option<u32>,
    pub after: Option<u32>,
    pub better: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Explained {
    text: String,
    rules: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stated {
    topic: String,
    statement: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct LessonUnderWay {
    number: usize,
    of: usize,
    status: Status,
    name: String,
    title: String,
    goal: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedLesson {
    pub number: usize,
    pub name: String,
    pub title: String,
    pub passed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct ParOf {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub par: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct OpenQuestion {
    question: String,
    form: String,
    choices: Vec<String>,
}
