//! `quiz` and `answer`: one question at a time, and a tally.

use std::collections::HashSet;

use super::{Plan, Reply, Session, planned};
use crate::error::{Error, ErrorCode, Result};
use crate::json::Field;
use crate::render::Style::{Bad, Good};
use crate::render::{format, quoted, say, scene};
use crate::teach::quiz::Question;
use crate::teach::why;

impl Session {
    pub(super) fn quiz<'a>(&self) -> Result<Plan<'a>> {
        let (state, fault) = self.state_in_view();
        let question = Question::about(&state, self.quiz.tally.answered)?;
        planned(move |session, reply| {
            reply.notes.extend(fault);
            say!(reply.page, "{}", question.text);
            scene::next(&mut reply.page, &format!("{}.", question.form()));
            reply.add(Field::Quiz { question: format::plain(&question.text), form: question.form() });
            session.quiz.asked = Some((question, session.timeline.mark()));
        })
    }

    pub(super) fn answer<'a>(&self, given: &str) -> Result<Plan<'a>> {
        let refuse = |message| Err(Error::new(ErrorCode::WrongPhase, message).advise("`quiz` asks one"));
        let question = match &self.quiz.asked {
            Some((question, position)) if *position == self.timeline.mark() => question.clone(),
            Some(_) => return refuse("the game has moved on since that question"),
            None => return refuse("no question is waiting"),
        };
        let right = question.mark(given)?;
        planned(move |session, reply| session.mark_answer(reply, &question, right))
    }

    fn mark_answer(&mut self, reply: &mut Reply, question: &Question, right: bool) {
        let (rules, tally) = (self.state().rules(), &mut self.quiz.tally);
        self.quiz.asked = None;
        tally.answered += 1;
        tally.right += usize::from(right);
        let verdict = if right { Good.of("Right:") } else { Bad.of("Not so:") };
        say!(reply.page, "{verdict} the answer is {}.", question.solution());
        why::write(&mut reply.page, &rules, &question.explanation, &mut HashSet::new());
        say!(
            reply.page,
            "You have {} of {} right. {} asks another.",
            tally.right,
            tally.answered,
            quoted("quiz")
        );
        reply.add(Field::Answer { right, solution: question.solution(), tally: *tally });
        reply.add(Field::explanation(&rules, &question.explanation));
    }
}
