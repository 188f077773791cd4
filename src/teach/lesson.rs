//! Lesson files: set-up commands, text, a goal in `expect` lines, hints and a solution.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use crate::error::{Error, ErrorCode, Result};
use crate::language::{self, Command, Seed, Verb};
use crate::limits;
use crate::pack::Rulebook;
use crate::text::tidy::is_blank;
use crate::text::{Lines, did_you_mean, nearest};

const BUILT_IN: [(&str, &str); 2] = [
    ("ants.lesson", include_str!("lessons/ants.lesson")),
    ("orcs.lesson", include_str!("lessons/orcs.lesson")),
];

const KEYWORDS: [&str; 7] = ["lesson", "say", "goal", "hint", "solution", "moral", "allow"];

/// Commands that rewrite the position, which a learner may use only where `allow` says so.
const GUARDED: [&str; 5] = ["new", "load", "horde", "seed", "dice"];

pub fn guarded_verb(command: &Command) -> Option<&'static str> {
    match command {
        Command::NewAnts { .. } | Command::NewOrcs { .. } => Some("new"),
        Command::Load(_) => Some("load"),
        Command::Horde { .. } => Some("horde"),
        Command::Seed(Seed::Set(_) | Seed::Random) => Some("seed"),
        Command::Dice(_) => Some("dice"),
        _ => None,
    }
}

#[derive(Debug)]
pub struct Course {
    /// What progress is filed under.
    pub name: String,
    /// Where its set-up commands look for files.
    pub folder: Option<PathBuf>,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Default)]
pub struct Lesson {
    pub heading: Quoted,
    pub name: String,
    pub title: String,
    pub setup: Vec<Quoted>,
    /// Paragraphs, shown before the goal.
    pub text: Vec<String>,
    pub goal: String,
    pub claims: Vec<Quoted>,
    pub allowed: Vec<&'static str>,
    pub hints: Vec<String>,
    pub solution: Vec<Quoted>,
    /// Shown once it is passed.
    pub moral: String,
}

/// How a try at a lesson stands.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Failed,
    Passed,
}

/// A command, with its place in the lesson file.
#[derive(Debug, Default)]
pub struct Quoted {
    file: String,
    number: usize,
    line: Arc<str>,
    span: Range<usize>,
}

impl Quoted {
    pub fn text(&self) -> &str {
        &self.line[self.span.clone()]
    }

    pub fn locate(&self, error: Error) -> Error {
        error.recode(ErrorCode::BadLesson).within(&self.file, self.number, &self.line, self.span.clone())
    }
}

impl Course {
    pub fn built_in() -> Arc<Self> {
        static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
            let file = |(name, text): (&str, &str)| {
                read(Lines::new(name, text.as_bytes())).expect("the tests take the course")
            };
            Arc::new(Course {
                name: "builtin".to_owned(),
                folder: None,
                lessons: BUILT_IN.into_iter().flat_map(file).collect(),
            })
        });
        COURSE.clone()
    }

    /// The line that stands for a passed lesson in the progress file.
    pub fn key(&self, index: usize) -> String {
        format!("{}/{}", self.name, self.lessons[index].name).replace(char::is_control, "?")
    }
}

pub fn read(lines: Lines) -> Result<Vec<Lesson>> {
    let (mut lines, mut lessons) = (lines.limit(limits::LINE_BYTES), Vec::<Lesson>::new());
    let mut names = std::collections::HashSet::new();
    while lines.advance()? {
        lines.must_be_text()?;
        if !lines.has_content() {
            continue;
        }
        let text = lines.text().trim_start_matches(is_blank);
        let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim_start_matches(is_blank));
        match lessons.last_mut() {
            _ if word == "lesson" => {
                let lesson = Lesson::begin(&lines, rest)?;
                if !names.insert(lesson.name.clone()) {
                    return Err(lines.locate(faulty(format!("there is already a lesson `{}`", lesson.name))));
                }
                lessons.push(lesson);
            }
            Some(lesson) => lesson.add(&lines, &word, rest)?,
            None => return Err(lines.locate(no_heading())),
        }
    }
    lessons.iter().try_for_each(Lesson::check_whole)?;
    if lessons.is_empty() { Err(lines.locate(no_heading())) } else { Ok(lessons) }
}

impl Lesson {
    fn begin(lines: &Lines, rest: &str) -> Result<Self> {
        let (name, title) =
            rest.split_once(':').map(|(name, title)| (name.trim(), title.trim())).unwrap_or_default();
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|mark| mark.is_alphanumeric() || mark == '-');
        if !is_word || title.is_empty() {
            return Err(lines.locate(no_heading()));
        }
        let heading = Quoted {
            file: lines.name().to_owned(),
            number: lines.number(),
            line: lines.text().into(),
            span: 0..lines.text().len(),
        };
        Ok(Self { heading, name: name.to_lowercase(), title: title.to_owned(), ..Self::default() })
    }

    fn add(&mut self, lines: &Lines, word: &str, rest: &str) -> Result<()> {
        let append = |text: &mut String| {
            text.push_str(if text.is_empty() { "" } else { " " });
            text.push_str(rest.trim_end());
        };
        match word {
            "say" if rest.is_empty() => self.text.push(String::new()),
            _ if rest.is_empty() && KEYWORDS.contains(&word) => {
                return Err(lines.locate(faulty(format!("nothing follows `{word}`"))));
            }
            "say" => match self.text.last_mut() {
                Some(paragraph) => append(paragraph),
                None => self.text.push(rest.trim_end().to_owned()),
            },
            "goal" => append(&mut self.goal),
            "moral" => append(&mut self.moral),
            "hint" => self.hints.push(rest.trim_end().to_owned()),
            "allow" => {
                for name in rest.split([' ', '\t', ',']).filter(|name| !name.is_empty()) {
                    let unknown = || faulty(format!("`allow` takes {}", GUARDED.join(", "))).blame(name);
                    let known = GUARDED.into_iter().find(|guarded| guarded.eq_ignore_ascii_case(name));
                    self.allowed.push(known.ok_or_else(|| lines.locate(unknown()))?);
                }
            }
            "solution" => {
                for quoted in commands(lines, rest) {
                    check_play(&quoted)?;
                    self.solution.push(quoted);
                }
            }
            _ if Verb::named(word.split(';').next().unwrap_or_default()).is_none() => {
                let meant = nearest(word, KEYWORDS).or_else(|| Some(Verb::nearest(word)?.name));
                let advice = meant.map_or("each line of text begins with `say`".to_owned(), did_you_mean);
                let error = faulty(format!("`{word}` is neither a command nor a word of the lesson format"));
                return Err(lines.locate(error.advise(advice)));
            }
            _ => {
                for quoted in commands(lines, lines.text()) {
                    match language::parse(quoted.text()) {
                        Ok(Command::ExpectError(_)) => {
                            return Err(quoted.locate(faulty(
                                "a goal is a state of the game, so it has no `expect error`",
                            )));
                        }
                        Ok(Command::Expect(..)) => self.claims.push(quoted),
                        _ => check_play(&quoted).map(|()| self.setup.push(quoted))?,
                    }
                }
            }
        }
        Ok(())
    }

    fn check_whole(&self) -> Result<()> {
        let lack = match (self.goal.is_empty(), self.claims.is_empty()) {
            (true, _) => "a `goal` line, which tells the learner what to do",
            (_, true) => "an `expect` line, which judges the goal",
            _ => return Ok(()),
        };
        Err(self.heading.locate(faulty(format!("this lesson lacks {lack}"))))
    }
}

/// The commands in `tail`, which is the end of the current line.
fn commands(lines: &Lines, tail: &str) -> Vec<Quoted> {
    let (line, offset): (Arc<str>, _) = (lines.text().into(), lines.text().len() - tail.len());
    let quote = |span: Range<usize>| Quoted {
        file: lines.name().to_owned(),
        number: lines.number(),
        line: line.clone(),
        span: offset + span.start..offset + span.end,
    };
    language::split(tail).map(quote).collect()
}

/// A lesson may come from anyone, so it only plays: it never writes a file or starts a server.
fn check_play(quoted: &Quoted) -> Result<()> {
    let command =
        language::read(quoted.text(), &Rulebook::default()).map_err(|error| quoted.locate(error))?;
    let plays = matches!(command, Command::Recruit(_) | Command::Done | Command::Step(_) | Command::Move(..));
    if plays || guarded_verb(&command).is_some() {
        return Ok(());
    }
    let error = faulty("a lesson runs only commands that play or set up a game");
    Err(quoted.locate(error.advise("text goes on a `say` line")))
}

fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadLesson, message)
}

fn no_heading() -> Error {
    faulty("a lesson begins with a line such as `lesson first-steps: First steps`")
        .advise("its name is one word, which starts with a letter; its title follows the colon")
}
