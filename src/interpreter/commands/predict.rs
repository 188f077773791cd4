//! A lesson that asks for a prediction: nothing is played until the learner has answered.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session};
use crate::language::Command;
use crate::render::{Prose, format};
use crate::teach::lessons::lesson::Status;
use crate::teach::lessons::view;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

impl Session {
    pub(super) fn pose_prediction(&self, reply: &mut Reply) {
        if let Some((attempt, prediction)) = self.tutor.open_prediction() {
            let question = format::plain(&Prose(&attempt.task().goal).to_string());
            reply.add(Field::quiz(question, prediction.form(), prediction.names.clone()));
        }
    }

    /// Refuses whatever would change the question, or give its answer away.
    pub(super) fn guard_prediction(&self, command: &Command) -> Result<()> {
        use Command::*;
        let is_early = matches!(
            command,
            Recruit(_) | Done | Step(_) | Fight(_) | Travel(..) | Quiz | Drill(_) | Odds(_) | Solve { .. }
        );
        match self.tutor.open_prediction() {
            Some((_, prediction)) if is_early => {
                Err(Error::new(ErrorCode::WrongPhase, "predict first, and then you will see it played")
                    .advise(format!("type {}; `tutorial` shows the question again", prediction.form())))
            }
            _ => Ok(()),
        }
    }

    /// `answer`: takes the prediction, plays what it was about, and marks it.
    pub(super) fn predict<'a>(&self, given: Word) -> Result<Plan<'a>> {
        let (attempt, prediction) = self.tutor.open_prediction().expect("`answer` comes here only then");
        let (given, task) = (given.read(|given| prediction.read(given))?, attempt.task());
        let trap = task.traps.iter().filter(|trap| !trap.remark.is_empty()).find(|trap| {
            trap.answer()
                .is_some_and(|answer| prediction.read(answer.text).is_ok_and(|answer| answer == given))
        });
        let remark = trap.map_or(&task.moral, |trap| &trap.remark).clone();
        let (given, truth) = (prediction.text(given), prediction.solution());
        let Some(Command::Step(most)) = task.solution[0].command() else {
            unreachable!("the reader has seen to it")
        };
        let (play, played) = (self.step(most)?, task.solution[0].text().to_owned());
        Ok(Box::new(move |session, reply| {
            // The log takes the command that was played, so that a transcript runs outside the lesson.
            let typed = std::mem::replace(&mut reply.command, played);
            play(session, reply)?;
            reply.command = typed;
            let right = given == truth;
            view::predicted(&mut reply.page, &given, &truth, &remark);
            session.tutor.settle(if right { Status::Passed } else { Status::Failed });
            reply.add(Field::Answer { right, solution: truth, tally: session.quiz.tally, misreading: None });
            Ok(())
        }))
    }
}
