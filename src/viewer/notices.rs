//! What stands beside the picture: a goal or a question until it is settled, and the latest reply.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::challenge::{Challenge, Verdict};
use super::situation::{LastReply, Situation};
use super::text::{Paragraph, paragraphs};
use crate::render::{Literal, Part};

/// What a command has done to the game on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    None,
    Recruited,
    Moved,
}

/// `Notices` in `script/types.d.ts`. They are sent whole whenever they change.
#[derive(Default, Serialize)]
pub struct Notices {
    lesson: Option<Challenge>,
    puzzle: Option<Challenge>,
    question: Option<Challenge>,
    reply: Option<ShownReply>,
    /// `back 2` makes `step 5` into `step 3`. By the id of its first frame, which spares sending them all again.
    pub reworded: BTreeMap<usize, String>,
    #[serde(skip)]
    replies: u64,
}

#[derive(Serialize)]
struct ShownReply {
    after: usize,
    serial: u64,
    command: String,
    paragraphs: Vec<Paragraph>,
    odds: Option<Value>,
}

impl Notices {
    /// `now` is the id of the last frame.
    pub fn update(&mut self, situation: &Situation, effect: Effect, now: usize) {
        let &Situation { timeline, lesson, puzzle, quiz, reply } = situation;
        let field = |name| reply?.fields.get(name);
        let verdict = reply.map(|reply| reply.page.parts(&[Part::Verdict])).filter(|text| !text.is_empty());

        self.lesson =
            lesson.map(|attempt| Challenge::lesson(attempt, verdict.as_deref(), self.lesson.take(), now));
        self.puzzle = puzzle.map(|dealt| Challenge::puzzle(dealt, timeline.state(), now));
        self.question =
            match (quiz.posed(timeline.bookmark()), self.question.take(), field("answer").zip(verdict)) {
                (Some(question), ..) => Some(Challenge::question(question, quiz, now)),
                (None, Some(mut asked), Some((answer, verdict))) if effect == Effect::None => {
                    asked.verdict = Some(Verdict::new(answer["right"] == true, &verdict, now));
                    Some(asked)
                }
                _ => None,
            };

        // A hint or the shop is still wanted between two recruits, but may give a new question away.
        if effect == Effect::Moved || field("quiz").is_some() {
            self.reply = None;
        }
        if let Some(reply) = reply.filter(|reply| is_for_the_room(reply.fields)) {
            self.put_up(reply, effect, now);
        }
    }

    fn put_up(&mut self, LastReply { command, page, fields }: LastReply, effect: Effect, now: usize) {
        let parts: &[Part] = match &self.question {
            // The frames tell of a move.
            _ if effect != Effect::None => &[Part::Briefing],
            Some(question) if question.verdict.is_some() => &[Part::Body],
            _ => &[Part::Briefing, Part::Verdict, Part::Body],
        };
        let (paragraphs, odds) = (paragraphs(&page.parts(parts)), odds(fields));
        if !paragraphs.is_empty() || odds.is_some() {
            self.replies += 1;
            let command = Literal(command).to_string();
            self.reply = Some(ShownReply { after: now, serial: self.replies, command, paragraphs, odds });
        }
    }
}

/// Files, the view's address and the list of lessons are the teacher's affair, and the picture outdoes `show`.
fn is_for_the_room(fields: &Map<String, Value>) -> bool {
    let has_any = |names: &[&str]| names.iter().any(|&name| fields.contains_key(name));
    has_any(&["kinds", "hordes"]) || !has_any(&["state", "file", "files", "url", "lessons"])
}

/// As lists, since a script reorders an object whose keys look like numbers, and a pack's names may.
fn odds(fields: &Map<String, Value>) -> Option<Value> {
    let counts = fields.get("odds")?;
    let outcomes = fields.get("intervals")?.as_object()?.iter();
    let outcomes =
        outcomes.map(|(name, interval)| json!({"name": name, "count": counts[name], "interval": interval}));
    let survivors = fields.get("survivors")?.as_object()?.iter();
    Some(json!({
        "battles": counts["battles"],
        "outcomes": outcomes.collect::<Value>(),
        "survivors": survivors.map(|(name, mean)| json!({"name": name, "mean": mean})).collect::<Value>(),
        "lengths": fields.get("lengths")?,
    }))
}
