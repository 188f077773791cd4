//! `quiz` and `answer`: one question at a time about the game, and a tally. A drill marks in the same way.

use crate::interpreter::edits::state_in_view;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::render::Style::{Bad, Good};
use crate::render::{Part, Prose, format, say, scene};
use crate::teach::quiz::answer::Answer;
use crate::teach::quiz::question::{Question, Tally};
use crate::teach::quiz::state::Asked;
use crate::teach::{Topic, why};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

/// A player's first question is any of this many. A script gets the same ones on every run.
const FIRST_QUESTIONS: u64 = 4;

pub fn ask<'a>(session: &Session) -> Result<Plan<'a>> {
    let (state, fault) = state_in_view(session);
    let is_players_first = session.output.guides && session.quiz.asked == 0;
    let skipped = if is_players_first { (session.host.chance() % FIRST_QUESTIONS) as usize } else { 0 };
    let asked = with_choices(session, Question::about(&state, session.quiz.asked + skipped)?);
    planned(move |session, reply| {
        reply.note(fault);
        reply.page.part(Part::Question, |page| say!(page, "{}", asked.question.text));
        scene::next(&mut reply.page, &format!("Type {}.", asked.question.key.form()));
        reply.add(field(&asked));
        session.quiz.asked += skipped + 1;
        session.quiz.waiting = Some((asked, session.timeline.bookmark()));
    })
}

pub fn stop<'a>(session: &Session) -> Result<Plan<'a>> {
    if session.quiz.waiting.is_none() && session.activity.drill().is_none() {
        return Err(Error::new(ErrorCode::WrongPhase, "there is no quiz to stop"));
    }
    planned(|session, reply| {
        session.quiz.waiting = None;
        session.activity.end_drill();
        reply.add(Field::Quiz(None));
        say!(reply.page, "No more questions.");
    })
}

pub fn answer<'a>(session: &Session, given: Word) -> Result<Plan<'a>> {
    let question = match &session.quiz.waiting {
        None if session.activity.lesson().is_some_and(|attempt| attempt.task().prediction.is_some()) => {
            return Err(Error::new(ErrorCode::WrongPhase, "you have already answered this question")
                .advise("`retry` lets you try again"));
        }
        None => return Err(refusal("there is no question to answer")),
        Some((asked, position)) if *position == session.timeline.bookmark() => asked.question.clone(),
        Some(_) => return Err(refusal("the game has changed since that question")),
    };
    let given = given.read(|given| question.key.read(given))?;
    planned(move |session, reply| {
        session.quiz.waiting = None;
        mark(session, reply, &question, given);
        let Tally { right, answered } = session.quiz.tally;
        say!(reply.page, "So far, you have {right} of {answered} right. {}", Prose("`quiz` asks another."));
    })
}

pub fn with_choices(session: &Session, question: Question) -> Asked {
    // A script must print the same on every run.
    let shuffle =
        if session.output.guides { session.host.chance() } else { session.quiz.tally.answered as u64 };
    Asked { choices: question.choices(shuffle), question }
}

pub fn field(Asked { question, choices }: &Asked) -> Field {
    Field::quiz(format::plain(&question.text), question.key.form(), choices.clone())
}

/// Counts an answer, and explains it. Tells whether it was right.
pub fn mark(session: &mut Session, reply: &mut Reply, question: &Question, given: Answer) -> bool {
    let (rules, right, solution) =
        (question.position.rules(), given == question.key.answer, question.key.solution());
    session.quiz.tally.count(right);
    session.progress.count_answer(question, right);
    let verdict = if right { Good.of("Right:") } else { Bad.of("Wrong:") };
    reply
        .page
        .part(Part::Verdict { is_good: right }, |page| say!(page, "{verdict} the answer is {solution}."));
    let misreading = question.misreading(given);
    if let Some(misreading) = &misreading {
        say!(reply.page, "Did you think that {misreading}? That is not the rule.");
    }
    // Only the rules that were missed are spelt out.
    let mut known = Topic::all(&rules).filter(|topic| right || !question.topics.contains(topic)).collect();
    why::write(&mut reply.page, &rules, &question.explanation, &mut known);
    reply.add(Field::Answer { right, solution, tally: session.quiz.tally, misreading });
    reply.add(Field::explanation(&rules, &question.explanation));
    right
}

fn refusal(message: &str) -> Error {
    Error::new(ErrorCode::WrongPhase, message).advise("`quiz` asks one")
}
