//! `quiz` and `answer`: one question at a time, and a tally.

use std::collections::HashSet;

use serde_json::json;

use super::{Deed, Reply, Session, deed};
use crate::error::{Error, ErrorCode, Result};
use crate::pack::Rulebook;
use crate::render::Style::{Bad, Good};
use crate::render::{format, quoted, say, scene};
use crate::teach::quiz::{Question, Tally};
use crate::teach::why;
use crate::timeline::Mark;

#[derive(Clone, Default)]
pub(super) struct Quiz {
    /// The question that is waiting for its answer, and the position that it is about.
    asked: Option<(Question, Mark)>,
    tally: Tally,
}

impl Session {
    pub(super) fn quiz<'a>(&self) -> Result<Deed<'a>> {
        let (state, fault) = self.state_in_view();
        let question = Question::about(&state, self.quiz.tally.answered)?;
        deed(move |session, reply| {
            reply.notes.extend(fault);
            say!(reply.page, "{}", question.text);
            scene::next(&mut reply.page, &format!("{}.", question.form()));
            reply.field("quiz", &json!({"question": format::plain(&question.text), "form": question.form()}));
            session.quiz.asked = Some((question, session.timeline.mark()));
        })
    }

    pub(super) fn answer<'a>(&self, given: &str) -> Result<Deed<'a>> {
        let refuse = |message| Err(Error::new(ErrorCode::WrongPhase, message).advise("`quiz` asks one"));
        let question = match &self.quiz.asked {
            Some((question, position)) if *position == self.timeline.mark() => question.clone(),
            Some(_) => return refuse("the game has moved on since that question"),
            None => return refuse("no question is waiting"),
        };
        let right = question.mark(given)?;
        deed(move |session, reply| {
            session.quiz.mark(reply, &session.timeline.state().rules(), &question, right)
        })
    }
}

impl Quiz {
    fn mark(&mut self, reply: &mut Reply, rules: &Rulebook, question: &Question, right: bool) {
        self.asked = None;
        self.tally.answered += 1;
        self.tally.right += usize::from(right);
        let verdict = if right { Good.of("Right:") } else { Bad.of("Not so:") };
        say!(reply.page, "{verdict} the answer is {}.", question.solution());
        why::write(&mut reply.page, rules, &question.explanation, &mut HashSet::new());
        let tally = format!("You have {} of {} right.", self.tally.right, self.tally.answered);
        say!(reply.page, "{tally} {} asks another.", quoted("quiz"));
        reply.field("answer", &json!({"right": right, "solution": question.solution(), "tally": self.tally}));
        reply.explanation(rules, &question.explanation);
    }
}
