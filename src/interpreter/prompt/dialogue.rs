//! What every prompt says, in a terminal or on a page: its greeting, its label, and what it makes of Enter.

use crate::game::ants::Phase;
use crate::game::orcs::Side;
use crate::game::timeline::State;
use crate::interpreter::{Halt, Listener, Nobody, Runner, Session, narrate};
use crate::render::Style::{Faint, Food, Heading};
use crate::render::diagnostic::TYPED;
use crate::render::words::{side_style, units};
use crate::render::{Literal, Page, Prose, quoted, say};
use crate::teach::lessons::attempt::Attempt;
use crate::teach::puzzles::view;
use crate::teach::quiz::state::Drilling;
use crate::text::Lines;
use crate::text::error::{ErrorCode, Note};

/// What has become of the player's last game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastGame {
    None,
    /// `--resume` would bring it back.
    Kept,
    Resumed,
}

pub(crate) fn interrupted() -> Note {
    Note::new(ErrorCode::Interrupted, "stopped; you can go on with the game")
}

pub fn greeting(session: &Session, last_game: LastGame) -> Page {
    let mut page = session.output.page();
    let course = match session.progress.first_unpassed(&session.activity.course()) {
        _ if session.progress.passed.is_empty() => {
            "New here? Type `tutorial` to learn, or `help` for commands.".to_owned()
        }
        // The next line names the lesson, which may be another.
        Some(_) if session.progress.left_off.first().is_some_and(|way| way.starts_with("tutorial")) => {
            "`help` lists the commands.".to_owned()
        }
        Some(index) => {
            format!("`tutorial` opens lesson {}. `help` lists the commands.", index + 1)
        }
        None => "You have passed every lesson. `help` lists the commands.".to_owned(),
    };
    say!(page, "{} {}  {}", Heading.of("skirmish"), Faint.of(env!("CARGO_PKG_VERSION")), Prose(&course));
    if let (Some(current), LastGame::Resumed) = (session.activity.puzzle(), last_game) {
        say!(page, "You are back in {}. The goal is a score of {}.", current.id, Food.of(current.puzzle.par));
    } else {
        say_what_was_left(session, &mut page);
        say_what_is_set_up(session, &mut page, last_game);
    }
    narrate::draw(session, &mut page, None);
    narrate::tip(session, &mut page);
    page
}

fn say_what_was_left(session: &Session, page: &mut Page) {
    if let Some(way_back) = session.progress.left_off.first() {
        say!(page, "{} continues from where you stopped.", quoted(way_back));
    } else if let Some(&last) = session.progress.scores.changes().last() {
        view::welcome_back(page, last);
    }
}

fn say_what_is_set_up(session: &Session, page: &mut Page, last_game: LastGame) {
    let opening = match session.state() {
        _ if last_game == LastGame::Resumed => "is back as you left it.",
        _ if last_game == LastGame::Kept => "is ready. `skirmish --resume` brings back your last game.",
        State::Ants(_) => "is ready. `puzzle` and `new orcs` start other games.",
        State::Orcs(_) => "is ready.",
    };
    say!(page, "{} {}", Literal(session.state().title()), Prose(opening));
}

/// Where the game stands, in few enough words to leave room for typing.
pub fn label(session: &Session) -> String {
    let narrow = session.output.width < 60;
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
                    side_style(side).of(format!("{}:{count}", battle.rules()[side].letter)).to_string()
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
    if let Some((number, of)) = session.activity.drill().map(Drilling::place) {
        return format!("question {number}/{of}> ");
    }
    match session.activity.lesson().map(Attempt::number) {
        Some(number) if narrow => format!("L{number} {place}> "),
        Some(number) => format!("lesson {number} · {place}> "),
        None => format!("{place}> "),
    }
}

/// The command that Enter on an empty line stands for, or else what to say to it.
pub fn empty_line(session: &Session) -> Result<&'static str, Page> {
    if session.activity.drill().is_some() {
        return Ok("quiz");
    }
    if session.state().can_step() {
        return Ok("step");
    }
    let mut page = session.output.page();
    if session.output.narrates {
        narrate::tip(session, &mut page);
    }
    Err(page)
}

/// A paste arrives whole. Each of its lines runs as if typed, whatever became of the last.
pub fn run_typed<L: Listener>(
    session: &mut Session,
    typed: &str,
    listener: &mut L,
    mut before_each: impl FnMut(&mut L, &Session, &str),
) -> Result<(), Halt> {
    let is_one_line = session.output.guides && !typed.trim().contains(['\n', '\r']);
    let (mut lines, mut flow) = (Lines::new(TYPED, typed.as_bytes()), Ok(()));
    while matches!(flow, Ok(()) | Err(Halt::Failed)) {
        flow = match lines.advance() {
            Ok(false) => break,
            Ok(true) => {
                before_each(listener, session, lines.text());
                let mut runner = Runner::new(session, listener);
                runner.is_typed = is_one_line;
                runner.line(TYPED, lines.number(), lines.text())
            }
            Err(error) => listener.failure(lines.text(), &error, false).map_err(Halt::Output),
        };
    }
    flow
}

/// Plays the way back into a lesson or a drill, without a word. Gives the command that then shows it.
pub fn replay_way_back(session: &mut Session, way_back: &[String]) -> Option<&'static str> {
    let mut nobody = Nobody;
    let mut runner = Runner::new(session, &mut nobody);
    // A prediction may have been typed without its `answer`.
    runner.is_typed = true;
    // If a teacher's file has changed, the try is kept as far as it still goes.
    let _ = way_back.iter().try_for_each(|command| runner.line(TYPED, 1, command));
    session.activity.reminder()
}
