//! Reads a file of lessons, in the format that `docs/teaching.md` describes.

use std::collections::HashSet;

use super::excerpt::Excerpt;
use super::lesson::{GUARDED, Lesson, Task, Trap, guarded_verb};
use super::prediction;
use crate::game::pack::Rulebook;
use crate::language::{self, Command, Move, Verb};
use crate::teach::quiz::answer::AnswerKey;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;
use crate::text::tidy::is_blank;
use crate::text::{Lines, did_you_mean, nearest};

/// The words that begin a line, and that something must follow.
const KEYWORDS: [&str; 12] =
    ["lesson", "say", "goal", "hint", "solution", "moral", "allow", "shop", "ask", "trap", "because", "then"];

pub fn read(lines: Lines) -> Result<Vec<Lesson>> {
    let (mut lines, mut drafts) = (lines.limit(limits::LINE_BYTES), Vec::<Draft>::new());
    let mut names = HashSet::new();
    while lines.advance()? {
        lines.must_be_text()?;
        if !lines.has_content() {
            continue;
        }
        let text = lines.text().trim_start_matches(is_blank);
        let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim_start_matches(is_blank));
        match drafts.last_mut() {
            _ if word == "lesson" => {
                let draft = Draft::begin(&lines, rest)?;
                let name = &draft.lesson.name;
                if !names.insert(name.clone()) {
                    return Err(lines.locate(faulty(format!("there is already a lesson `{name}`"))));
                }
                drafts.push(draft);
            }
            Some(draft) => draft.add(&lines, &word, rest)?,
            None => return Err(lines.locate(no_heading())),
        }
    }
    if drafts.is_empty() {
        return Err(lines.locate(no_heading()));
    }
    drafts.into_iter().map(|mut draft| draft.end_task().map(|()| draft.lesson)).collect()
}

/// A lesson as far as it has been read.
struct Draft {
    lesson: Lesson,
    task: Task,
    /// Whether the task's words came on an `ask` line.
    asks: bool,
}

impl Draft {
    fn begin(lines: &Lines, rest: &str) -> Result<Self> {
        let (name, title) =
            rest.split_once(':').map(|(name, title)| (name.trim(), title.trim())).unwrap_or_default();
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|character| character.is_alphanumeric() || character == '-');
        if !is_word || title.is_empty() {
            return Err(lines.locate(no_heading()));
        }
        Ok(Self {
            lesson: Lesson { name: name.to_lowercase(), title: title.to_owned(), ..Lesson::default() },
            task: Task { heading: Excerpt::tail(lines, lines.text()), ..Task::default() },
            asks: false,
        })
    }

    fn add(&mut self, lines: &Lines, word: &str, rest: &str) -> Result<()> {
        let (lesson, task) = (&mut self.lesson, &mut self.task);
        let refuse = |message: &str| Err(lines.locate(faulty(message)));
        let append = |text: &mut String| {
            text.push_str(if text.is_empty() { "" } else { " " });
            text.push_str(rest.trim_end());
        };
        match word {
            "say" if rest.is_empty() => lesson.text.push(String::new()),
            _ if rest.is_empty() && KEYWORDS.contains(&word) => {
                return refuse(&format!("`{word}` needs some text after it"));
            }
            "say" => match lesson.text.last_mut() {
                Some(paragraph) => append(paragraph),
                None => lesson.text.push(rest.trim_end().to_owned()),
            },
            "goal" | "ask" if !task.goal.is_empty() && self.asks != (word == "ask") => {
                return refuse("a lesson has a `goal` or an `ask`, not both");
            }
            "goal" | "ask" => {
                self.asks = word == "ask";
                append(&mut task.goal);
            }
            "moral" => append(&mut task.moral),
            "then" => append(&mut lesson.tip_when_passed),
            "hint" => lesson.hints.push(rest.trim_end().to_owned()),
            "shop" => lesson.shop.extend(Excerpt::tail(lines, rest).words()),
            "allow" => Excerpt::tail(lines, rest).words().try_for_each(|verb| allow(lesson, &verb))?,
            "solution" => {
                for command in Excerpt::tail(lines, rest).commands() {
                    // The last hint tells the learner to type it.
                    lesson.allowed.extend(command.as_move().as_ref().and_then(guarded_verb));
                    task.solution.push(playing(command)?);
                }
            }
            "trap" => {
                let commands: Vec<Excerpt> = Excerpt::tail(lines, rest).commands().collect();
                if commands.is_empty() {
                    return refuse("no command follows `trap`");
                }
                task.traps.push(Trap { commands, remark: String::new() });
            }
            "because" => match task.traps.last_mut() {
                Some(trap) => append(&mut trap.remark),
                None => return refuse("a `because` line must come after a `trap` line"),
            },
            "another" if !self.asks || !rest.is_empty() => {
                return refuse("`another` must be alone on its line, after a question that has an `ask`");
            }
            "another" => {
                self.end_task()?;
                self.task.heading = Excerpt::tail(lines, lines.text());
            }
            _ if Verb::named(word.split(';').next().unwrap_or_default()).is_none() => {
                return Err(lines.locate(unknown(word)));
            }
            _ => Excerpt::tail(lines, lines.text()).commands().try_for_each(|one| add_command(task, one))?,
        }
        Ok(())
    }

    fn end_task(&mut self) -> Result<()> {
        let (task, asks) = (std::mem::take(&mut self.task), std::mem::take(&mut self.asks));
        let needs_ask = task.prediction.is_some() || !self.lesson.tasks.is_empty();
        let lack = match &task.prediction {
            _ if needs_ask && !asks => "an `ask` line, which asks the question",
            _ if task.goal.is_empty() => "a `goal` line, which tells the learner what to do",
            None if asks => "a claim with the answer in brackets, such as `expect food [25]`",
            None if task.claims.is_empty() => "an `expect` line, which checks the goal",
            Some(_) if !is_one_step(&task.solution) => {
                "a `solution` of one `step` or `run`, which shows the answer"
            }
            _ => {
                task.traps.iter().try_for_each(|trap| check_trap(trap, task.prediction.as_ref()))?;
                self.lesson.tasks.push(task);
                return Ok(());
            }
        };
        Err(task.heading.fault(format!("this lesson needs {lack}")))
    }
}

fn allow(lesson: &mut Lesson, verb: &Excerpt) -> Result<()> {
    match GUARDED.into_iter().find(|guarded| guarded.eq_ignore_ascii_case(verb.text())) {
        Some(guarded) => lesson.allowed.push(guarded),
        None if verb.text().eq_ignore_ascii_case("undo") => lesson.is_undoable = true,
        None => return Err(verb.fault(format!("`allow` takes {}, undo", GUARDED.join(", ")))),
    }
    Ok(())
}

fn add_command(task: &mut Task, mut command: Excerpt) -> Result<()> {
    let is_claim =
        command.text().split(is_blank).next().is_some_and(|verb| verb.eq_ignore_ascii_case("expect"));
    if is_claim && let Some((prediction, claim)) = prediction::cut_from(&command)? {
        if task.prediction.replace(prediction).is_some() {
            return Err(command.fault("a question has one answer, so only one `expect` can have brackets"));
        }
        command = claim;
    }
    match command.command() {
        Some(Command::ExpectError(_)) => {
            return Err(command.fault("you cannot use `expect error` in a lesson"));
        }
        Some(Command::Expect(..)) => task.claims.push(command),
        _ => task.setup.push(playing(command)?),
    }
    Ok(())
}

fn is_one_step(commands: &[Excerpt]) -> bool {
    matches!(commands, [only] if matches!(only.as_move(), Some(Move::Step(_))))
}

fn check_trap(trap: &Trap, prediction: Option<&AnswerKey>) -> Result<()> {
    let Some(prediction) = prediction else {
        return trap.commands.iter().try_for_each(|command| playing(command.clone()).map(drop));
    };
    let place = &trap.commands[0];
    let given =
        trap.answer().ok_or_else(|| place.fault("in a question, a `trap` must be one `answer` command"))?;
    if given.read(|given| prediction.read(given)).map_err(|error| place.locate(error))? == prediction.answer {
        return Err(place.fault("this trap is the right answer"));
    }
    Ok(())
}

/// A lesson may come from anyone, so it only plays: it never writes a file or starts a server.
fn playing(excerpt: Excerpt) -> Result<Excerpt> {
    let command =
        language::read(excerpt.text(), &Rulebook::default()).map_err(|error| excerpt.locate(error))?;
    if let Command::Move(_) = command {
        return Ok(excerpt);
    }
    let error = faulty("a lesson runs only commands that play or set up a game");
    Err(excerpt.locate(error.advise("text goes on a `say` line")))
}

fn unknown(word: &str) -> Error {
    let meant =
        nearest(word, KEYWORDS.into_iter().chain(["another"])).or_else(|| Some(Verb::nearest(word)?.name));
    faulty(format!("a line of a lesson cannot begin with `{word}`"))
        .advise(meant.map_or("each line of text begins with `say`".to_owned(), did_you_mean))
}

fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadLesson, message)
}

fn no_heading() -> Error {
    faulty("a lesson begins with a line such as `lesson first-steps: First steps`")
        .advise("write a name of one word, then a colon, then the title. The name must start with a letter")
}
