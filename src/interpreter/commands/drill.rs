//! `quiz N`: a row of questions on positions of their own, while the game waits.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::language::{Command, Questions};
use crate::render::Style::Heading;
use crate::render::words::{distinct, listed};
use crate::render::{Prose, say, scene};
use crate::teach::quiz::drill::{Drill, Misses};
use crate::teach::quiz::question::{Question, Tally};
use crate::teach::quiz::state::{Drilling, Source};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

/// The questions of a drill that names only its topic.
const USUAL_DRILL: u32 = 5;

impl Session {
    pub(super) fn drill<'a>(&self, Questions { count, topic, seed }: Questions) -> Result<Plan<'a>> {
        // With `--seed`, a second drill must still differ from the first.
        let seed = seed.or(self.seed.map(|seed| seed + self.quiz.tally.answered as u64));
        let mut drill = self.new_drill(topic, seed.unwrap_or_else(|| self.draw_seed()))?;
        let question = self.draw_question(&mut drill, &self.quiz.misses)?;
        let length = count.unwrap_or(USUAL_DRILL) as usize;
        let drilling = Drilling { drill, length, tally: Tally::default(), missed: Vec::new() };
        planned(move |session, reply| session.pose(reply, question, Source::Drill(drilling.into())))
    }

    pub(super) fn new_drill(&self, topic: Option<Word>, seed: u64) -> Result<Drill> {
        let topic = topic.map(|word| self.topic(word)).transpose()?;
        Ok(Drill::new(&self.state().rules(), topic, seed))
    }

    pub(super) fn draw_question(&self, drill: &mut Drill, misses: &Misses) -> Result<Question> {
        match drill.question(misses, || !self.host.is_interrupted()) {
            _ if self.host.is_interrupted() => {
                Err(Error::new(ErrorCode::Interrupted, "stopped before the questions were found"))
            }
            Some(question) => Ok(question),
            None => Err(Error::new(ErrorCode::NotFound, "under these rules no small position turns on that")
                .advise("`rules topics` lists the others")),
        }
    }

    pub(super) fn drill_on(&mut self, reply: &mut Reply, mut drilling: Box<Drilling>) {
        let Tally { right, answered } = drilling.tally;
        reply.page.gap();
        if let Some(question) = (answered < drilling.length)
            .then(|| self.draw_question(&mut drilling.drill, &self.quiz.misses).ok())
            .flatten()
        {
            return self.pose(reply, question, Source::Drill(drilling));
        }
        say!(reply.page, "{} {right} of {answered} right.", Heading.of("The drill is over:"));
        let missed = distinct(&drilling.missed).into_iter().map(|topic| topic.name(&drilling.drill.rules));
        let tip = match missed.clone().next() {
            Some(first) => format!(
                "look again at {}. `rules {first}` explains, and `quiz {first}` drills.",
                listed(missed)
            ),
            None => "`quiz 10` asks more, and `puzzle` puts the rules to work.".to_owned(),
        };
        scene::next(&mut reply.page, &tip);
    }

    /// States the rule that the question turns on.
    pub(super) fn drill_hint<'a>(question: &Question) -> Result<Plan<'a>> {
        let (rules, topic) = (question.position.rules(), question.topics[0]);
        let reason = format!("{}: {}", topic.name(&rules), topic.statement(&rules).unwrap_or_default());
        planned(move |_, reply| {
            say!(reply.page, "It turns on {}", Prose(&reason));
            reply.add(Field::NumberedHint { number: 1, of: 1, reason });
        })
    }

    /// These would seem to be about the question, but act on the game behind it.
    pub(super) fn guard_drill(&self, command: &Command) -> Result<()> {
        if self.quiz.drilled().is_some() && matches!(command, Command::Why(_) | Command::Travel(..)) {
            let error = Error::new(ErrorCode::WrongPhase, "that is for your game, and this is a drill");
            return Err(
                error.advise("each `answer` is explained, and stands; `hint` helps; `quiz stop` leaves")
            );
        }
        Ok(())
    }

    /// Whoever goes back to playing has left the drill.
    pub(super) fn leave_drill(&mut self, reply: &mut Reply) {
        let Some((number, of)) = self.quiz.drill_place() else { return };
        self.quiz.waiting = None;
        reply.add(Field::Quiz(None));
        if self.output.narrates {
            say!(reply.page, "That ends the drill, at question {number} of {of}.");
        }
    }
}
