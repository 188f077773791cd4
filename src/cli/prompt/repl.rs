//! The prompt: reads lines from a terminal, and remembers the play as it goes.

use std::io;

use rustyline::error::ReadlineError;

use super::editor::{self, Editor};
use super::journal::{self, Journal};
use super::keyboard::Keyboard;
use super::memory::Memory;
use crate::cli::console::Console;
use crate::host::Interrupt;
use crate::interpreter::prompt::dialogue::{self, LastGame, interrupted};
use crate::interpreter::{Halt, Listener, Reply, Runner, Session, narrate};
use crate::render::diagnostic::TYPED;
use crate::render::format;
use crate::text::error::{Error, ErrorCode};

/// `resumed` is how `--resume` has fared, if it was asked for.
pub fn run(
    session: &mut Session,
    console: &mut Console,
    interrupt: &Interrupt,
    journal: Journal,
    resumed: Option<Result<(), Error>>,
) -> Result<(), Halt> {
    let mut editor = editor::open(console.color).map_err(io::Error::other)?;
    interrupt.set_fatal(false);
    session.output.guides = true;
    console.at_prompt = true;
    let last_game = match resumed {
        Some(Ok(())) => LastGame::Resumed,
        _ if journal::exists() => LastGame::Kept,
        _ => LastGame::None,
    };
    let memory = Memory::open(session, &mut editor, journal);
    console.fit(&mut session.output);
    let greets = session.output.narrates && !console.has_spoken();
    let way_back = if greets && resumed.is_some() { session.progress.left_off.clone() } else { Vec::new() };
    if let Some(Err(error)) = resumed
        && (way_back.is_empty() || error.code() != ErrorCode::NotFound)
    {
        console.error(&error)?;
    }
    let (mut prompt, mut keyboard) = (Prompt { console, memory }, Keyboard::new());
    let is_back = !way_back.is_empty()
        && dialogue::replay_way_back(session, &way_back)
            .is_some_and(|reminder| Runner::new(session, &mut prompt).line(TYPED, 1, reminder).is_ok());
    if greets && !is_back {
        prompt.console.page(&dialogue::greeting(session, last_game))?;
    } else if session.output.narrates && !greets && !prompt.console.has_given_tip() {
        let mut page = session.output.page();
        narrate::tip(session, &mut page);
        prompt.console.page(&page)?;
    }
    loop {
        prompt.memory.take_warnings().iter().try_for_each(|warning| prompt.console.note(warning))?;
        prompt.console.pause()?;
        prompt.console.fit(&mut session.output);
        let Some(typed) = read(&mut keyboard, &mut editor, session, prompt.console)? else { return Ok(()) };
        prompt.console.fit(&mut session.output);
        interrupt.clear();
        match prompt.run(session, &mut editor, &typed) {
            Ok(()) | Err(Halt::Failed | Halt::Unreadable) => {}
            Err(Halt::Interrupted) => prompt.console.note(&interrupted())?,
            Err(halt) => return Err(halt),
        }
    }
}

/// `None` at the end of input. Ctrl-C only clears the line.
fn read(
    keyboard: &mut Keyboard,
    editor: &mut Editor,
    session: &Session,
    console: &Console,
) -> io::Result<Option<String>> {
    editor::learn(editor, session);
    let markup = dialogue::label(session);
    // On a dumb terminal the label goes to standard output, which --json keeps for itself.
    let (raw, styled) = if session.output.json {
        Default::default()
    } else {
        (format::plain(&markup), format::ansi(&markup))
    };
    let styled = if console.color { styled } else { raw.clone() };
    loop {
        match keyboard.read(editor, &raw, &styled) {
            Ok(typed) => return Ok(Some(typed)),
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => {}
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                console.error(&Error::new(
                    ErrorCode::Unreadable,
                    "that line was not run, because we cannot read its characters (it is not UTF-8)",
                ))?;
            }
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Io(error)) => return Err(error),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

/// The console, with the play stored before each reply is shown.
struct Prompt<'a> {
    console: &'a mut Console,
    memory: Memory,
}

impl Prompt<'_> {
    fn run(&mut self, session: &mut Session, editor: &mut Editor, typed: &str) -> Result<(), Halt> {
        if typed.trim().is_empty() {
            return self.enter(session);
        }
        // The lines of a paste are echoed, each above its reply.
        self.console.at_prompt = !typed.trim().contains(['\n', '\r']);
        let flow = dialogue::run_typed(session, typed, self, |prompt, _, line| {
            prompt.memory.remember_line(editor, line)
        });
        self.console.at_prompt = true;
        flow
    }

    fn enter(&mut self, session: &mut Session) -> Result<(), Halt> {
        match dialogue::empty_line(session) {
            Ok(command) => Runner::new(session, self).line(TYPED, 1, command),
            Err(tip) => Ok(self.console.page(&tip)?),
        }
    }
}

impl Listener for Prompt<'_> {
    fn begin(&mut self, command: &str, alone: bool) -> io::Result<()> {
        self.console.begin(command, alone)
    }

    fn reply(&mut self, session: &Session, reply: Reply) -> io::Result<()> {
        self.memory.remember_play(session);
        self.console.reply(session, reply)
    }

    fn failure(&mut self, command: &str, error: &Error, is_repeat: bool) -> io::Result<()> {
        self.console.failure(command, error, is_repeat)
    }
}
