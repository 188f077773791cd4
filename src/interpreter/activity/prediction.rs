//! A lesson that asks for a prediction: nothing is played until the learner has answered.

use super::lesson;
use crate::interpreter::commands::play;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session};
use crate::language::Move;
use crate::teach::lessons::lesson::{Status, Task};
use crate::teach::lessons::view;
use crate::teach::quiz::answer::AnswerKey;
use crate::text::Word;
use crate::text::error::Result;

/// Takes the prediction, plays what it was about, and marks it.
pub fn answer<'a>(session: &Session, task: &Task, key: &AnswerKey, given: Word) -> Result<Plan<'a>> {
    let given = given.read(|given| key.read(given))?;
    let trap = task.traps.iter().filter(|trap| !trap.remark.is_empty()).find(|trap| {
        trap.answer().is_some_and(|answer| key.read(answer.text).is_ok_and(|answer| answer == given))
    });
    let remark = trap.map_or(&task.moral, |trap| &trap.remark).clone();
    let (given, truth) = (key.text(given), key.solution());
    let Some(Move::Step(most)) = task.solution[0].as_move() else {
        unreachable!("the reader has seen to it")
    };
    let (play, played) = (play::step(session, most)?, task.solution[0].text().to_owned());
    Ok(Box::new(move |session, reply| {
        // The log takes the command that was played, so that a transcript runs outside the lesson.
        let typed = std::mem::replace(&mut reply.command, played);
        play(session, reply)?;
        reply.command = typed;
        let right = given == truth;
        view::predicted(&mut reply.page, &given, &truth, &remark);
        lesson::settle(session, if right { Status::Passed } else { Status::Failed });
        reply.add(Field::Answer { right, solution: truth, tally: session.quiz.tally, misreading: None });
        Ok(())
    }))
}
