//! `quiz` and `answer`: one question at a time, about the game or from a drill, and a tally.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::render::Style::{Bad, Good, Heading};
use crate::render::{Page, Part, Prose, format, say, scene};
use crate::teach::quiz::answer::Answer;
use crate::teach::quiz::question::{Question, Tally};
use crate::teach::quiz::state::Source;
use crate::teach::quiz::view;
use crate::teach::{Topic, why};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

impl Session {
    pub(super) fn quiz<'a>(&self) -> Result<Plan<'a>> {
        if let Some((question, Source::Drill(drilling))) = self.quiz.waiting.clone() {
            return planned(move |session, reply| session.pose(reply, question, Source::Drill(drilling)));
        }
        let (state, fault) = self.state_in_view();
        // A script gets the same questions on every run; a player does not.
        let skipped =
            if self.output.guides && self.quiz.asked == 0 { self.host.chance() as usize % 4 } else { 0 };
        let question = Question::about(&state, self.quiz.asked + skipped)?;
        planned(move |session, reply| {
            reply.note(fault);
            session.quiz.asked += skipped + 1;
            session.pose(reply, question, Source::Game(session.timeline.bookmark()));
        })
    }

    pub(super) fn stop_quiz<'a>(&self) -> Result<Plan<'a>> {
        self.quiz.waiting.as_ref().ok_or_else(|| refusal("no question is waiting"))?;
        planned(|session, reply| {
            session.quiz.waiting = None;
            reply.add(Field::Quiz(None));
            say!(reply.page, "No more questions.");
        })
    }

    pub(super) fn answer<'a>(&self, given: Word) -> Result<Plan<'a>> {
        let (question, source) = match self.quiz.waiting.clone() {
            Some((_, Source::Game(position))) if position != self.timeline.bookmark() => {
                return Err(refusal("the game has moved on since that question"));
            }
            waiting => waiting.ok_or_else(|| refusal("no question is waiting"))?,
        };
        if self.quiz.is_held_back {
            return self.quiz();
        }
        let given = given.read(|given| question.key.read(given))?;
        planned(move |session, reply| {
            let right = session.mark_answer(reply, &question, given);
            match source {
                Source::Drill(mut drilling) => {
                    drilling.tally.count(right);
                    drilling.missed.extend(question.topics.iter().filter(|_| !right));
                    session.drill_on(reply, drilling);
                }
                Source::Game(_) => {
                    let Tally { right, answered } = session.quiz.tally;
                    say!(
                        reply.page,
                        "You have {right} of {answered} right. {}",
                        Prose("`quiz` asks another.")
                    );
                }
            }
        })
    }

    /// After an answer, the next question waits for Enter if it would push the marking off the screen.
    pub(super) fn pose(&mut self, reply: &mut Reply, question: Question, source: Source) {
        self.quiz.waiting = Some((question.clone(), source));
        let (place, mut is_posed) = (self.quiz.drill_place(), true);
        let whole = |page: &mut Page| {
            page.part(Part::Question, |page| {
                if let Some((number, of)) = place {
                    say!(page, "{}", Heading.of(format_args!("Question {number} of {of}")));
                    view::picture(page, &question);
                    view::sentences(page, &question);
                }
                say!(page, "{}", question.text);
            });
            let stop = if matches!(place, Some((1, _))) { "; `quiz stop` ends the drill" } else { "" };
            scene::next(page, &format!("{}{stop}.", question.key.form()));
        };
        if reply.page.is_empty() {
            whole(&mut reply.page);
        } else {
            reply.page.fit(whole, |page| {
                is_posed = false;
                scene::next(page, "Enter brings the next question.");
            });
        }
        self.quiz.is_held_back = !is_posed;
        if is_posed {
            // A script must print the same on every run.
            let shuffle =
                if self.output.guides { self.host.chance() } else { self.quiz.tally.answered as u64 };
            self.quiz.choices = question.choices(shuffle);
            reply.add(Field::quiz(
                format::plain(&question.text),
                question.key.form(),
                self.quiz.choices.clone(),
            ));
        }
    }

    fn mark_answer(&mut self, reply: &mut Reply, question: &Question, given: Answer) -> bool {
        let (rules, right) = (question.position.rules(), given == question.key.answer);
        self.quiz.count(question, right);
        let verdict = if right { Good.of("Right:") } else { Bad.of("Not so:") };
        reply.page.part(Part::Verdict { is_good: right }, |page| {
            say!(page, "{verdict} the answer is {}.", question.key.solution())
        });
        let misreading = question.misreading(given);
        misreading.iter().for_each(|misreading| say!(reply.page, "You may be thinking that {misreading}."));
        // Only the rules that were missed are spelt out.
        let mut known =
            Topic::all(&rules).filter(|topic| right || !question.topics.contains(topic)).collect();
        why::write(&mut reply.page, &rules, &question.explanation, &mut known);
        reply.add(Field::Answer {
            right,
            solution: question.key.solution(),
            tally: self.quiz.tally,
            misreading,
        });
        reply.add(Field::explanation(&rules, &question.explanation));
        right
    }
}

fn refusal(message: &str) -> Error {
    Error::new(ErrorCode::WrongPhase, message).advise("`quiz` asks one")
}
