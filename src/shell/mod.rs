//! The program round a session: its arguments, its scripts, its prompt and its exit status.

mod arguments;
mod complete;
mod console;
mod editor;
mod journal;
mod memory;
mod prompt;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use arguments::{Arguments, Input};
use console::Console;

use crate::error::{Error, ErrorCode};
use crate::files::{self, Lines};
use crate::interpreter::{Halt, Listener, Runner, Session, Voice};
use crate::render::WIDTH;
use crate::render::diagnostic::TYPED;

const FAILED: u8 = 1;
const WRONG_CALL: u8 = 2;
/// What a shell reports for a program that SIGINT or SIGPIPE has ended.
const INTERRUPTED: u8 = 130;
const PIPE_CLOSED: u8 = 141;

/// Runs the `skirmish` program, with this process's arguments and standard streams.
pub fn main() -> ExitCode {
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let mut console = Console::new(&arguments);
    let ending = run(&arguments, &mut console);
    let status = match console.pause().map_err(Halt::Output).and(ending) {
        Ok(()) | Err(Halt::Quit) => 0,
        Err(Halt::Failed) => FAILED,
        Err(Halt::Unreadable) => WRONG_CALL,
        Err(Halt::Interrupted) => INTERRUPTED,
        Err(Halt::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => PIPE_CLOSED,
        Err(Halt::Output(error)) => {
            let error = Error::new(
                ErrorCode::Unwritable,
                format!("cannot write the output: {}", files::cause(&error)),
            );
            let _ = console.error(&error);
            FAILED
        }
    };
    status.into()
}

fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Halt> {
    let narrates = !arguments.json && !arguments.quiet;
    let voice =
        Voice { narrates, guides: false, json: arguments.json, color: console.color, width: console.width() };
    let (mut session, notes) = Session::open(voice, arguments.seed);
    notes.iter().try_for_each(|note| console.note(note))?;
    // Without the handler Ctrl-C still works, only less gently.
    let _ = session.interrupt.install();

    let at_terminal = io::stdin().is_terminal();
    let resumed = arguments.resume.then(|| journal::resume(&mut session));
    match &resumed {
        Some(Ok(note)) => note.iter().try_for_each(|note| console.note(note))?,
        Some(Err(error)) => console.error(error)?,
        None => {}
    }
    // Commands that were meant for the old game must not run on a new one.
    if matches!(resumed, Some(Err(_))) && !(at_terminal && arguments.inputs.is_empty()) {
        return Err(Halt::Failed);
    }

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
        return prompt::run(&mut session, console, matches!(resumed, Some(Ok(_))));
    }
    if goes_on {
        flow = runner.script(Lines::new("<stdin>", io::stdin().lock()), None);
    }
    match flow {
        Ok(()) | Err(Halt::Quit) if runner.first_failure.is_some() => Err(Halt::Failed),
        flow => flow,
    }
}

fn inputs(arguments: &Arguments, runner: &mut Runner, ran_commands: &mut bool) -> Result<(), Halt> {
    if arguments.watch {
        runner.line(TYPED, 1, "watch")?;
    }
    for input in &arguments.inputs {
        match input {
            Input::File(path) => *ran_commands |= runner.argument(path)?,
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

/// The width of the terminal that shows the output, up to the usual one.
fn terminal_width() -> usize {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map_or(WIDTH, |(width, _)| usize::from(width.0).clamp(20, WIDTH))
}
