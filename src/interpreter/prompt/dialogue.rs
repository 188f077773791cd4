//! What every prompt says, in a terminal or on a page: its greeting, its label, and what it makes of Enter.

use crate::game::ants::Phase;
use crate::game::orcs::Side;
use crate::game::timeline::State;
use crate::interpreter::{Halt, Listener, Runner, Session};
use crate::language::Command;
use crate::render::Style::{Faint, Food, Heading};
use crate::render::diagnostic::TYPED;
use crate::render::words::{side_style, units};
use crate::render::{Literal, Page, Prose, quoted, say};
use crate::teach::puzzles::view;
use crate::text::error::{Error, ErrorCode, Note};
use crate::text::{Lines, Word};

/// What has become of the player's last game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastGame {
    None,
    /// `--resume` would bring it back.
    Kept,
    Resumed,
}

pub(crate) fn interrupted() -> Note {
    Note::new(ErrorCode::Interrupted, "stopped; the game is as it stands")
}

impl Session {
    pub(crate) fn greeting(&self, last_game: LastGame) -> Page {
        let mut page = self.output.page();
        let course = match self.tutor.first_unpassed(&self.tutor.course()) {
            _ if self.tutor.passed.is_empty() => {
                "New here? `tutorial` teaches both games, `help` the commands.".to_owned()
            }
            Some(index) => {
                format!("`tutorial` goes on with lesson {}; `help` lists the commands.", index + 1)
            }
            None => "You have passed the course. `help` lists the commands.".to_owned(),
        };
        say!(page, "{} {}  {}", Heading.of("skirmish"), Faint.of(env!("CARGO_PKG_VERSION")), Prose(&course));
        if let (Some(dealt), LastGame::Resumed) = (self.puzzles.in_play(), last_game) {
            say!(page, "You are back in {}, whose par is {}.", dealt.id, Food.of(dealt.puzzle.par));
        } else {
            self.say_what_was_left(&mut page);
            self.say_what_is_set_up(&mut page, last_game);
        }
        self.draw(&mut page, None);
        self.tip(&mut page);
        page
    }

    fn say_what_was_left(&self, page: &mut Page) {
        if let Some(way_back) = &self.left_off {
            say!(page, "{} takes up where you left off.", quoted(way_back));
        } else if let Some(&last) = self.puzzles.scores.changes().last() {
            view::welcome_back(page, last);
        }
    }

    fn say_what_is_set_up(&self, page: &mut Page, last_game: LastGame) {
        let opening = match self.state() {
            _ if last_game == LastGame::Resumed => "is back as you left it.",
            _ if last_game == LastGame::Kept => "is set up. `skirmish --resume` brings back your last game.",
            State::Ants(_) => "is set up. `puzzle` and `new orcs` start other games.",
            State::Orcs(_) => "is set up.",
        };
        say!(page, "{} {}", Literal(self.state().title()), Prose(opening));
    }

    /// Where the game stands, in few enough words to leave room for typing.
    pub(crate) fn label(&self) -> String {
        let narrow = self.output.width < 60;
        let place = match self.state() {
            State::Ants(game) => {
                let (round, rounds, food) = (game.round(), game.rounds(), Food.of(game.food()));
                let phase =
                    if narrow && game.phase() == Phase::Invasion { "fight" } else { game.phase().name() };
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
        if let Some((number, of)) = self.quiz.drill_place() {
            return format!("question {number}/{of}> ");
        }
        match self.tutor.number() {
            Some(number) if narrow => format!("L{number} {place}> "),
            Some(number) => format!("lesson {number} · {place}> "),
            None => format!("{place}> "),
        }
    }

    /// The command that Enter on an empty line stands for, or else what to say to it.
    pub(crate) fn empty_line(&self) -> Result<&'static str, Page> {
        if self.quiz.drill_place().is_some() {
            return Ok("quiz");
        }
        if self.state().can_step() {
            return Ok("step");
        }
        let mut page = self.output.page();
        if self.output.narrates {
            self.tip(&mut page);
        }
        Err(page)
    }

    /// A paste arrives whole. Each of its lines runs as if typed, whatever became of the last.
    pub(crate) fn run_typed<L: Listener>(
        &mut self,
        typed: &str,
        listener: &mut L,
        mut before_each: impl FnMut(&mut L, &Session, &str),
    ) -> Result<(), Halt> {
        let asks_first = self.output.guides && !typed.trim().contains(['\n', '\r']);
        let (mut lines, mut flow) = (Lines::new(TYPED, typed.as_bytes()), Ok(()));
        while matches!(flow, Ok(()) | Err(Halt::Failed)) {
            flow = match lines.advance() {
                Ok(false) => break,
                Ok(true) => {
                    before_each(listener, self, lines.text());
                    let mut runner = Runner::new(self, listener);
                    runner.asks_first = asks_first;
                    runner.line(TYPED, lines.number(), lines.text())
                }
                Err(error) => listener.failure(lines.text(), &error, false).map_err(Halt::Output),
            };
        }
        flow
    }

    /// While a question waits, what is no command but would be marked is taken for its answer.
    pub(crate) fn bare_answer<'a>(&self, text: &'a str) -> Option<Command<'a>> {
        let is_answer = match self.tutor.open_prediction() {
            Some((_, prediction)) => prediction.read(text).is_ok(),
            None => self.quiz.waiting.as_ref().is_some_and(|(question, _)| question.key.read(text).is_ok()),
        };
        is_answer.then_some(Command::Answer(Word { text, start: 0 }))
    }

    /// Refuses, once, to bring the horde on an empty colony. Nobody who types that means it at first.
    pub(crate) fn ask_first(&mut self, command: &Command) -> Result<(), Error> {
        let is_defenceless = self.state().ants().is_ok_and(|game| {
            game.phase() == Phase::Recruit && game.colony().len() == 0 && game.affords_an_ant()
        }) && !self.tutor.is_teaching();
        let here = self.timeline.bookmark();
        if matches!(command, Command::Done | Command::Fight(_))
            && is_defenceless
            && self.warned_at.replace(here) != Some(here)
        {
            let error =
                Error::new(ErrorCode::WrongPhase, "there are no ants, so the horde would win at once");
            return Err(error.advise("`recruit` some first, or type `done` again to lose"));
        }
        Ok(())
    }
}
