//! From a command to its plan, and from the plan to the reply.

use crate::game::ants::Phase;
use crate::host::files::Finder;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::language::{self, Command, Target, Tutorial};
use crate::text::error::Result;

impl Session {
    pub(crate) fn read<'a>(&self, text: &'a str) -> Result<Command<'a>> {
        language::read(text, &self.state().rules())
    }

    pub(crate) fn plan<'a>(&self, command: Command<'a>, finder: &Finder) -> Result<Plan<'a>> {
        self.guard_command(&command)?;
        self.guard_drill(&command)?;
        match command {
            Command::NewAnts(new) => self.new_ants(new, finder),
            Command::NewOrcs(new) => self.new_orcs(new, finder),
            Command::Horde { round, horde } => self.horde(round, horde),
            Command::Load(name) => name.read(|name| self.load(name, finder)),
            Command::Place(unit, squares) => self.place(unit, &squares),
            Command::Export(Target { name, force }) => name.read(|name| self.export(name, force, finder)),
            Command::Puzzle(None, None) => self.go_on_with_puzzles(),
            Command::Puzzle(level, number) => self.start_puzzle(self.choose_puzzle(level, number)),
            Command::PuzzleList => Self::list_puzzles(),
            Command::Next if self.tutor.is_teaching() => self.tutorial(Tutorial::Next, finder),
            Command::Retry if self.tutor.is_teaching() => self.tutorial(Tutorial::Retry, finder),
            Command::Next => self.start_puzzle(self.puzzle_under_way()?.next()),
            Command::Retry if let Some(dealt) = self.puzzles.in_play() => self.start_puzzle(dealt.id),
            Command::Retry => self.start_again(finder),
            Command::Recruit(order) => self.recruit(order),
            Command::Done => self.done(),
            Command::Fight(_) if self.state().ants().is_ok_and(|game| game.phase() == Phase::Recruit) => {
                self.done()
            }
            Command::Step(most) | Command::Fight(most) => self.step(most),
            Command::Seed(seed) => self.seed(seed),
            Command::Dice(roll, written) => self.dice(roll, written),
            Command::Travel(direction, count) => self.travel(direction, count),
            Command::Show(subject) => self.show(subject),
            Command::ShowKind(name) => self.show_kind(name),
            Command::Clear => Self::clear(),
            Command::Echo(text) => Self::echo(text),
            Command::Help(verb) => self.help(verb),
            Command::Transcript(None) => self.show_transcript(),
            Command::Transcript(Some(target)) => target.name.read(|_| self.write_transcript(target, finder)),
            Command::Save(target) => target.name.read(|_| self.write_save(target, finder)),
            Command::Watch { port } => Self::watch(port),
            Command::WatchOff => self.watch_off(),
            Command::Expect(claim, written) => self.expect(&claim, written),
            Command::ExpectError(command) => self.expect_error(command, finder),
            Command::Why(number) => self.why(number),
            Command::Explain(on) => Self::explain(on),
            Command::Rules(topic) => self.rules(topic),
            Command::Quiz => self.quiz(),
            Command::Drill(questions) => self.drill(questions),
            Command::StopQuiz => self.stop_quiz(),
            Command::Worksheet(target, questions) => self.worksheet(target, questions, finder),
            Command::Answer(given) if self.tutor.awaits_prediction() => self.predict(given),
            Command::Answer(given) => self.answer(given),
            Command::Tutorial(request) => self.tutorial(request, finder),
            Command::Hint if let Some(question) = self.quiz.drilled() => Self::drill_hint(question),
            Command::Hint if self.tutor.is_teaching() => Self::lesson_hint(),
            Command::Hint => self.hint(),
            Command::Solve { seconds } => self.solve(seconds),
            Command::Review => self.review(),
            Command::Odds(battles) => self.odds(battles),
            // These two act on the stream of commands, which is the runner's.
            Command::Source(name) => name.read(|name| self.rehearse_source(name, finder)),
            Command::Quit => planned(|_, _| {}),
        }
    }

    pub(crate) fn reply_to(&self, command: &str) -> Reply {
        Reply::new(command, self.output_now(), self.state().rules())
    }

    pub(crate) fn perform(&mut self, text: &str, plan: Plan) -> Result<Reply> {
        let (mut reply, before) = (self.reply_to(text), self.timeline.bookmark());
        plan(self, &mut reply)?;
        let has_moved = self.timeline.bookmark() != before;
        if has_moved {
            self.leave_drill(&mut reply);
            self.judge_lesson(&mut reply);
            self.judge_puzzle(&mut reply);
        }
        self.publish(Some(&reply));
        if has_moved {
            self.tip_after(&mut reply);
        }
        Ok(reply)
    }
}
