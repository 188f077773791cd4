//! From a command to its plan, and from the plan to the reply.

use super::activity::{self, drill, lesson, puzzle, quiz};
use super::commands::{
    autoplay, expect, export, moves, odds, rules, save, show, solve, watch, why, worksheet,
};
use super::{Plan, Reply, Session, narrate, planned};
use crate::host::files::Finder;
use crate::language::{self, Command, FileToWrite};
use crate::text::error::Result;
use crate::viewer::LiveView;

pub(crate) fn read<'a>(session: &Session, text: &'a str) -> Result<Command<'a>> {
    language::read(text, &session.state().rules())
}

pub(crate) fn plan<'a>(session: &Session, command: Command<'a>, finder: &Finder) -> Result<Plan<'a>> {
    session.activity.allow(&command, session.state())?;
    match command {
        Command::Move(change) => moves::plan(session, change, finder),
        Command::Autoplay => autoplay::autoplay(session, finder),

        Command::Hint => activity::hint(session),
        Command::Next => activity::next(session, finder),
        Command::Retry => activity::retry(session, finder),
        Command::Answer(given) => activity::answer(session, given),
        Command::Tutorial(request) => lesson::tutorial(session, request, finder),
        Command::Puzzle(level, number) => puzzle::puzzle(session, level, number),
        Command::PuzzleList => puzzle::list(),
        Command::Quiz if session.activity.drill().is_some() => drill::show_again(),
        Command::Quiz => quiz::ask(session),
        Command::Drill(questions) => drill::start(session, questions),
        Command::StopQuiz => quiz::stop(session),

        Command::Show(subject) => show::show(session, subject),
        Command::ShowKind(name) => show::show_kind(session, name),
        Command::ShowSeed => show::show_seed(session),
        Command::Clear => show::clear(),
        Command::Echo(text) => show::echo(text),
        Command::Help(verb) => show::help(session, verb),
        Command::Why(number) => why::why(session, number),
        Command::Explain(on) => why::explain(on),
        Command::Rules(topic) => rules::rules(session, topic),
        Command::Solve { seconds } => solve::solve(session, seconds),
        Command::Review => solve::review(session),
        Command::Odds(battles) => odds::odds(session, battles),
        Command::ExpectBest => solve::expect_best(session),
        Command::Expect(claim, written) => expect::expect(session, &claim, written),

        Command::Transcript(None) => show::show_transcript(session),
        Command::Transcript(Some(target)) => {
            target.name.read(|_| save::write_transcript(session, target, finder))
        }
        Command::Save(target) => target.name.read(|_| save::write_save(session, target, finder)),
        Command::Export(FileToWrite { name, force }) => {
            name.read(|name| export::export(session, name, force, finder))
        }
        Command::Worksheet(target, questions) => worksheet::worksheet(session, target, questions, finder),
        Command::Watch { port } => watch::watch(port),
        Command::WatchOff => watch::watch_off(session),

        // These act on the stream of commands, so the runner sees to them.
        Command::Source(_) | Command::ExpectError(_) | Command::Quit => planned(|_, _| {}),
    }
}

pub(crate) fn perform(session: &mut Session, text: &str, plan: Plan) -> Result<Reply> {
    let (mut reply, before) = (session.reply_to(text), activity::Before::of(session));
    plan(session, &mut reply)?;
    if before.position != session.timeline.bookmark() {
        activity::follow_move(session, &before, &mut reply);
        narrate::tip_after(session, &mut reply);
    }
    if session.live_view.is_on() {
        session.show_live(Some(&reply), LiveView::show);
    }
    Ok(reply)
}
