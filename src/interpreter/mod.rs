//! Runs commands against a session.
//!
//! Each command is first *planned*, which may fail but can change nothing, and then done. So a
//! command happens whole or not at all, and `expect error` plans without doing.

mod analysis;
mod edits;
mod examples;
mod expect;
mod history;
mod interrupt;
mod lessons;
mod narrate;
mod play;
mod quiz;
mod reply;
mod runner;
mod session;
mod show;
mod start;
mod store;
mod teaching;
mod tutorial;
mod watch;

use std::path::Path;

pub(crate) use interrupt::Interrupt;
pub use reply::Reply;
pub(crate) use reply::failure_json;
pub(crate) use runner::{Halt, Listener, Runner};
pub use session::Session;
pub(crate) use session::Voice;

use crate::error::Result;
use crate::language::{self, Command, Target};

/// What is left of a command once it is known to be possible. Only the outside world can fail it.
type Deed<'a> = Box<dyn FnOnce(&mut Session, &mut Reply) -> Result<()> + 'a>;

fn deed<'a>(action: impl FnOnce(&mut Session, &mut Reply) + 'a) -> Result<Deed<'a>> {
    Ok(Box::new(|session, reply| {
        action(session, reply);
        Ok(())
    }))
}

impl Session {
    fn read<'a>(&self, text: &'a str) -> Result<Command<'a>> {
        language::read(text, &self.state().rules())
    }

    /// `beside` is the folder of the running command file.
    fn plan<'a>(&self, command: Command<'a>, beside: Option<&Path>) -> Result<Deed<'a>> {
        self.guard_command(&command)?;
        match command {
            Command::NewAnts(new) => self.new_ants(new, beside),
            Command::NewOrcs(new) => self.new_orcs(new, beside),
            Command::Horde { round, horde } => self.horde(round, horde),
            Command::Load(name) => self.load(name, beside),
            Command::Recruit(order) => self.recruit(order),
            Command::Done => self.done(),
            Command::Step(most) => self.step(most),
            Command::Seed(seed) => self.seed(seed),
            Command::Dice(roll) => self.dice(roll),
            Command::Move(direction, count) => self.travel(direction, count),
            Command::Show(subject) => self.show(subject),
            Command::Echo(text) => Self::echo(text),
            Command::Help(verb) => Self::help(verb),
            Command::Transcript(None) => Self::show_transcript(),
            Command::Transcript(Some(Target { name, force })) => self.write_transcript(name, force),
            Command::Save(Target { name, force }) => self.write_save(name, force),
            Command::Watch { port } => Self::watch(port),
            Command::WatchOff => self.watch_off(),
            Command::Expect(claim, written) => self.expect(&claim, written),
            Command::ExpectError(command) => self.expect_error(command, beside),
            Command::Why(number) => self.why(number),
            Command::Explain(on) => Self::explain(on),
            Command::Rules(topic) => self.rules(topic),
            Command::Quiz => self.quiz(),
            Command::Answer(given) => self.answer(given),
            Command::Tutorial(request) => self.tutorial(request, beside),
            Command::Hint if self.tutor.is_teaching() => Self::lesson_hint(),
            Command::Hint => self.hint(),
            Command::Solve { seconds } => self.solve(seconds),
            Command::Review => self.review(),
            Command::Odds(battles) => self.odds(battles),
            // These two act on the stream of commands, which is the runner's.
            Command::Source(name) => self.rehearse_source(name, beside),
            Command::Quit => deed(|_, _| {}),
        }
    }

    fn reply_to(&self, command: &str) -> Reply {
        Reply::new(command, self.voice, self.state().rules())
    }

    fn perform(&mut self, text: &str, deed: Deed) -> Result<Reply> {
        let (mut reply, before) = (self.reply_to(text), self.timeline.mark());
        deed(self, &mut reply)?;
        if self.timeline.mark() != before {
            self.follow_up(&mut reply);
        }
        Ok(reply)
    }
}
