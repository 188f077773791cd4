//! What stands beside the picture: a goal or a question until it is settled, and the latest reply.

use std::collections::BTreeMap;

use serde::Serialize;

use super::challenge::{Challenge, ShownVerdict};
use super::situation::{LastReply, Situation};
use super::text::{Paragraph, paragraphs};
use crate::render::chart::Chart;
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
    odds: Option<Box<Chart>>,
    #[serde(skip)]
    is_advice: bool,
}

impl Notices {
    /// `now` is the id of the last frame.
    pub fn update(&mut self, situation: &Situation, effect: Effect, now: usize) {
        let &Situation { timeline, activity, question, reply } = situation;
        let verdict = || ShownVerdict::on(reply?.page, now);

        self.lesson =
            activity.lesson().map(|attempt| Challenge::lesson(attempt, verdict(), self.lesson.take(), now));
        self.puzzle = activity.puzzle().map(|puzzle| Challenge::puzzle(puzzle, timeline.state(), now));
        self.question = match (question, self.question.take(), verdict()) {
            (Some(question), ..) => Some(Challenge::question(question, activity, now)),
            (None, Some(mut asked), Some(verdict)) if effect == Effect::None => {
                asked.verdict = Some(verdict);
                Some(asked)
            }
            // The game stays out of sight while a drill's next question waits.
            (None, marked, _) if activity.drill().is_some() => marked,
            _ => None,
        };

        // A rule or the shop is still wanted between two recruits, but may give a new question away.
        let asks = reply.is_some_and(|reply| reply.page.has(Part::Question));
        self.reply.take_if(|shown| match effect {
            Effect::None => asks,
            Effect::Recruited => shown.is_advice,
            Effect::Moved => true,
        });
        // The marking of one question would mislead beside the next.
        if let Some(reply) = reply.filter(|_| !asks) {
            self.put_up(reply, effect, now);
        }
    }

    fn put_up(&mut self, LastReply { command, page }: LastReply, effect: Effect, now: usize) {
        // The frames tell of a move, and the picture shows a position.
        let is_told = effect != Effect::None || page.has(Part::Position);
        let has_briefing = page.has(Part::Briefing);
        let is_marked = self.question.as_ref().is_some_and(|question| question.verdict.is_some());
        let is_for_the_room = |part| match part {
            Part::Briefing => true,
            Part::Shop => has_briefing,
            Part::Text | Part::Command | Part::Outcome | Part::Table | Part::Advice => !is_told,
            Part::Verdict { .. } => !is_told && !is_marked,
            // Each of these has a place of its own.
            Part::Position | Part::Goal | Part::Question | Part::Chart => false,
            // These are for the teacher, who is at the keyboard.
            Part::Lessons | Part::Notice | Part::Tip => false,
        };
        let (paragraphs, odds) =
            (paragraphs(page.lines().filter(|line| is_for_the_room(line.part))), page.chart.clone());
        if !paragraphs.is_empty() || odds.is_some() {
            self.replies += 1;
            let (command, is_advice) = (Literal(command).to_string(), page.has(Part::Advice));
            self.reply =
                Some(ShownReply { after: now, serial: self.replies, command, paragraphs, odds, is_advice });
        }
    }
}
