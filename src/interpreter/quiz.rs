//! `quiz` and `answer`: one question at a time, and a tally.

use std::collections::HashSet;

use serde_json::json;

use super::{Deed, Reply, Session, deed};
use crate::error::{Error, ErrorCode, Result};
use crate::render::Style::{Bad, Good};
use crate::render::words::quoted;
use crate::render::{format, say, scene};
use crate::teach::quiz::{Question, Tally};
use crate::teach::why;

#[derive(Default)]
pub(super) struct Quiz {
    /// The position at which a question is waiting for its answer.
    asked_at: Option<(u64, usize)>,
    tally: Tally,
}

impl Session {
    pub(super) fn quiz<'a>(&self) -> Result<Deed<'a>> {
        let question = Question::about(self.state(), self.quiz.tally.answered)?;
        deed(move |session, reply| {
            session.quiz.asked_at = Some(session.timeline.mark());
            say!(reply.page, "{}", question.text);
            scene::next(&mut reply.page, &format!("{}.", question.form()));
            reply.field("quiz", &json!({"question": format::plain(&question.text), "form": question.form()}));
        })
    }

    pub(super) fn answer<'a>(&self, given: &str) -> Result<Deed<'a>> {
        if self.quiz.asked_at != Some(self.timeline.mark()) {
            let moved_on = self.quiz.asked_at.is_some();
            let message =
                if moved_on { "the game has moved on since that question" } else { "no question is waiting" };
            return Err(Error::new(ErrorCode::WrongPhase, message).advise("`quiz` asks one"));
        }
        let question = Question::about(self.state(), self.quiz.tally.answered)?;
        let right = question.mark(given)?;
        deed(move |session, reply| session.quiz.mark(reply, &question, right))
    }
}

impl Quiz {
    fn mark(&mut self, reply: &mut Reply, question: &Question, right: bool) {
        self.asked_at = None;
        self.tally.answered += 1;
        self.tally.right += usize::from(right);
        let verdict = if right { Good.of("Right:") } else { Bad.of("Not so:") };
        say!(reply.page, "{verdict} the answer is {}.", question.solution());
        why::write(&mut reply.page, &question.explanation, &mut HashSet::new());
        let tally = format!("You have {} of {} right.", self.tally.right, self.tally.answered);
        say!(reply.page, "{tally} {} asks another.", quoted("quiz"));
        reply.field("answer", &json!({"right": right, "solution": question.solution(), "tally": self.tally}));
        reply.field("explanation", &question.explanation);
    }
}
