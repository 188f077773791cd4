//! One run of the program: a subcommand, or else scripts and the prompt.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;

use super::arguments::{Arguments, Input, Subcommand};
use super::console::Console;
use super::prompt::{self, journal, journal::Journal};
use super::{check, exit, kit, mark, test, web};
use crate::check::run::sandbox::run_role;
use crate::cli::streams::Streams;
use crate::host::{Interrupt, System};
use crate::interpreter::{Halt, Listener, Output, Runner, Session};
use crate::render::diagnostic::TYPED;
use crate::text::Lines;

/// Runs the `skirmish` program, with this process's arguments and standard streams.
pub fn main() -> ExitCode {
    if let Some(status) = run_role() {
        return status;
    }
    exit::outlive_file_size_limit();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let streams = Streams(arguments.color);
    if let Some(subcommand) = &arguments.subcommand {
        let status = match subcommand {
            Subcommand::Check(call) => check::run(call, arguments.json, streams),
            Subcommand::Kit(call) => kit::run(call, arguments.json, streams),
            Subcommand::Test(call) => test::run(call, arguments.json, streams),
            Subcommand::Mark(call) => mark::run(call, arguments.json, streams),
            Subcommand::Web(call) => web::run(call, arguments.json, streams),
        };
        return status.unwrap_or_else(|error| streams.fail(&error));
    }
    let mut console = Console::new(&arguments);
    let ending = run(&arguments, &mut console);
    let ending = console.pause().map_err(Halt::Output).and(ending);
    exit::status(ending, streams)
}

fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Halt> {
    let narrates = !arguments.json && !arguments.quiet;
    let output = Output {
        narrates,
        json: arguments.json,
        color: console.color,
        width: Streams::width(),
        ..Output::SILENT
    };
    let interrupt = Interrupt::default();
    let (mut session, notes) =
        Session::open(Arc::new(System::with_terminal(interrupt.clone())), output, arguments.seed);
    // A pack starts a game of its own, and reads the horde files again in its own letters.
    if !arguments.inputs.first().is_some_and(Input::is_pack) {
        notes.iter().try_for_each(|note| console.note(note))?;
    }
    // Without the handler Ctrl-C still works, only less gently.
    let _ = interrupt.install();

    let at_terminal = io::stdin().is_terminal();
    let resumed = arguments.resume.then(|| journal::resume(&mut session));
    match &resumed {
        Some(Ok(Some(note))) => console.note(note)?,
        // Commands that were meant for the old game must not run on a new one.
        Some(Err(error)) if !(at_terminal && arguments.inputs.is_empty()) => {
            console.error(error)?;
            return Err(Halt::Failed);
        }
        _ => {}
    }

    // It begins here, so that moves made on the way to the prompt are kept too.
    let journal = Journal::new(session.own_timeline());
    let mut runner = Runner::new(&mut session, console);
    runner.keep_going = arguments.keep_going;
    let mut ran_commands = false;
    let mut flow = inputs(arguments, &mut runner, &mut ran_commands);
    // A live view that ended with the script would be gone before anyone had seen it.
    let stay = arguments.interactive || (arguments.watch && at_terminal);
    let goes_on = match flow {
        Ok(()) => stay || !ran_commands,
        Err(Halt::Failed | Halt::Interrupted) => stay && at_terminal,
        Err(_) => false,
    };
    if goes_on && at_terminal {
        return prompt::run(
            &mut session,
            console,
            &interrupt,
            journal,
            resumed.map(|outcome| outcome.map(drop)),
        );
    }
    if goes_on {
        flow = runner.script(Lines::new("<stdin>", io::stdin().lock()), None);
    }
    let has_failed = runner.first_failure.is_some();
    match flow {
        // A command that Ctrl-C stopped reports a failure, but that is an interruption.
        Err(Halt::Failed) if interrupt.is_pressed() => Err(Halt::Interrupted),
        Ok(()) | Err(Halt::Quit) if has_failed => Err(Halt::Failed),
        flow => flow,
    }
}

fn inputs(arguments: &Arguments, runner: &mut Runner, ran_commands: &mut bool) -> Result<(), Halt> {
    if arguments.watch {
        runner.line(
            TYPED,
            1,
            &arguments.port.as_ref().map_or("watch".to_owned(), |port| format!("watch {port}")),
        )?;
    }
    for input in &arguments.inputs {
        match input {
            Input::File(path) => *ran_commands |= runner.argument(path)?,
            Input::Pack(path) => runner.pack(path)?,
            Input::Commands(text) => {
                *ran_commands = true;
                runner.script(Lines::new("<-e>", text.as_encoded_bytes()), None)?;
            }
            Input::Stdin => {
                *ran_commands = true;
                runner.script(Lines::new("<stdin>", io::stdin().lock()), None)?;
            }
        }
    }
    Ok(())
}
