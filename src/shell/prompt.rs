//! The prompt: reads lines from a terminal, and remembers the play as it goes.

use std::io;

use rustyline::error::ReadlineError;

use super::console::Console;
use super::editor::{self, Editor};
use super::journal::{self, Journal};
use super::keyboard::Keyboard;
use super::memory::Memory;
use crate::ants::Phase;
use crate::error::{Error, ErrorCode, Note};
use crate::host::Interrupt;
use crate::interpreter::{Halt, Listener, Reply, Runner, Session};
use crate::orcs::Side;
use crate::render::Style::{Faint, Food, Heading};
use crate::render::diagnostic::TYPED;
use crate::render::words::{side_style, units};
use crate::render::{Literal, Page, Prose, format, say};
use crate::text::Lines;
use crate::timeline::State;

pub fn run(
    session: &mut Session,
    console: &mut Console,
    interrupt: &Interrupt,
    journal: Journal,
    resumed: bool,
) -> Result<(), Halt> {
    let mut editor = editor::open(console.color).map_err(io::Error::other)?;
    interrupt.set_fatal(false);
    session.output.guides = true;
    console.at_prompt = true;
    if session.output.narrates {
        console.page(&greeting(session, console.has_spoken(), resumed))?;
    }
    let memory = Memory::open(session, &mut editor, journal);
    let mut keyboard = Keyboard::new();
    let mut prompt = Prompt { console, memory };
    loop {
        prompt.memory.take_warnings().iter().try_for_each(|warning| prompt.console.note(warning))?;
        prompt.console.pause()?;
        let Some(typed) = read(&mut keyboard, &mut editor, session, prompt.console)? else { return Ok(()) };
        session.output.width = prompt.console.width();
        interrupt.clear();
        match prompt.run(session, &mut editor, &typed) {
            Ok(()) | Err(Halt::Failed | Halt::Unreadable) => {}
            Err(Halt::Interrupted) => prompt
                .console
                .note(&Note::new(ErrorCode::Interrupted, "stopped; the game is as it stands"))?,
            Err(halt) => return Err(halt),
        }
    }
}

fn greeting(session: &Session, after_script: bool, resumed: bool) -> Page {
    let mut page = session.output.page();
    if after_script {
        session.tip(&mut page);
        return page;
    }
    say!(page, "{} {}", Heading.of("skirmish"), Faint.of(env!("CARGO_PKG_VERSION")));
    let course = match session.tutor.passed.is_empty() {
        true => "New here? `tutorial` teaches both games, and `help` lists the commands.",
        false => "`tutorial` goes on with the course, and `help` lists the commands.",
    };
    say!(page, "{}", Prose(course));
    let opening = match session.state() {
        _ if resumed => "is back as you left it.",
        State::Ants(_) => "is set up. For Orcs vs. Dwarves, type `new orcs`.",
        State::Orcs(_) => "is set up.",
    };
    say!(page, "{} {}", Literal(session.state().title()), Prose(opening));
    if !resumed && journal::exists() {
        say!(page, "{}", Prose("To go on with your last game instead, start `skirmish --resume`."));
    }
    session.welcome(&mut page);
    page
}

/// `None` at the end of input. Ctrl-C only clears the line.
fn read(
    keyboard: &mut Keyboard,
    editor: &mut Editor,
    session: &Session,
    console: &Console,
) -> io::Result<Option<String>> {
    editor::learn(editor, session);
    let markup = label(session, console.width());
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
                console
                    .error(&Error::new(ErrorCode::Unreadable, "that line is not UTF-8, and was dropped"))?;
            }
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Io(error)) => return Err(error),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

/// Where the game stands, in few enough words to leave room for typing.
fn label(session: &Session, width: usize) -> String {
    let narrow = width < 60;
    let place = match session.state() {
        State::Ants(game) => {
            let (round, rounds, food) = (game.round(), game.rounds(), Food.of(game.food()));
            let phase = if narrow && game.phase() == Phase::Invasion { "fight" } else { game.phase().name() };
            if narrow {
                format!("{round}/{rounds} {phase} {food}")
            } else {
                format!("round {round}/{rounds} · {phase} · {food} food")
            }
        }
        State::Orcs(battle) => {
            let (turn, over) = (battle.turn(), if battle.outcome().is_some() { " · over" } else { "" });
            let [orcs, dwarves] = Side::BOTH.map(|side| match battle.grid.count(side) {
                count if narrow => {
                    side_style(side).of(format!("{count}{}", battle.rules()[side].letter)).to_string()
                }
                count => units(battle.rules(), count, side).to_string(),
            });
            if narrow {
                format!("turn {turn} {orcs} {dwarves}")
            } else {
                format!("turn {turn} · {orcs} · {dwarves}{over}")
            }
        }
    };
    match session.tutor.number() {
        Some(number) if narrow => format!("L{number} {place}> "),
        Some(number) => format!("lesson {number} · {place}> "),
        None => format!("{place}> "),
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
        // A paste arrives whole. Each of its lines runs as if typed, whatever became of the last.
        self.console.at_prompt = !typed.trim().contains(['\n', '\r']);
        let (mut lines, mut flow) = (Lines::new(TYPED, typed.as_bytes()), Ok(()));
        while matches!(flow, Ok(()) | Err(Halt::Failed)) {
            flow = match lines.advance() {
                Ok(false) => break,
                Ok(true) => {
                    self.memory.remember_line(editor, lines.text());
                    Runner::new(session, self).line(TYPED, lines.number(), lines.text())
                }
                Err(error) => self.console.failure(lines.text(), &error, false).map_err(Halt::Output),
            };
        }
        self.console.at_prompt = true;
        flow
    }

    fn enter(&mut self, session: &mut Session) -> Result<(), Halt> {
        if session.state().can_step() {
            return Runner::new(session, self).line(TYPED, 1, "step");
        }
        let mut page = session.output.page();
        if session.output.narrates {
            session.tip(&mut page);
        }
        Ok(self.console.page(&page)?)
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

    fn failure(&mut self, command: &str, error: &Error, heard: bool) -> io::Result<()> {
        self.console.failure(command, error, heard)
    }
}
