//! A try at a lesson: how it stands, what it refuses, and what it suggests.

use std::sync::Arc;

use super::course::Course;
use super::lesson::{Lesson, Status, Task, guarded_verb};
use crate::game::ants::Phase;
use crate::game::timeline::{Bookmark, Change, Event, State, Timeline};
use crate::language::{Command, Move};
use crate::render::script;
use crate::teach::quiz::answer::AnswerKey;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::quotes;

/// No lesson needs more, and a script could run any number.
const MOST_MOVES_KEPT: usize = 500;

#[derive(Clone)]
pub struct Attempt {
    pub course: Arc<Course>,
    pub index: usize,
    /// Which of the lesson's tasks is set, and the position that it began in.
    pub task: usize,
    pub start: Bookmark,
    pub status: Status,
    /// A lesson stays passed, even when later moves lead to a position in which its goal does not hold.
    pub has_left_goal: bool,
    pub hints_given: usize,
    /// The commands that have led here from the start of the lesson.
    pub moves: Vec<String>,
    /// The player's own game.
    pub own_game: Timeline,
}

impl Attempt {
    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.index]
    }

    pub fn task(&self) -> &Task {
        &self.lesson().tasks[self.task]
    }

    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn is_built_in(&self) -> bool {
        Arc::ptr_eq(&self.course, &Course::built_in())
    }

    /// The prediction that the learner has yet to make.
    pub fn open_prediction(&self) -> Option<&AnswerKey> {
        self.task().prediction.as_ref().filter(|_| self.status == Status::Open)
    }

    /// `events` are those of the command, which has led to `state`.
    pub fn keep_move(&mut self, command: &str, events: &[Event], state: &State) {
        if self.moves.len() < MOST_MOVES_KEPT {
            let command = self.with_its_seed(events, state).unwrap_or_else(|| command.to_owned());
            // They are stored on one line, with tabs or semicolons between them.
            self.moves.push(command.replace(char::is_control, " "));
        }
    }

    /// A command that may have drawn a seed, in words that give the same one again.
    fn with_its_seed(&self, events: &[Event], state: &State) -> Option<String> {
        let Event::Setup(setup) = events.first()? else { return None };
        let verb = match *setup.0 {
            Change::BattleStarted { .. } => "new",
            Change::SeedSet { .. } => "seed",
            _ => return None,
        };
        self.allow_verb(verb).ok()?;
        let rules = state.rules();
        let [command] = script::command(&script::opening(&rules), rules.ants(), events).try_into().ok()?;
        Some(command)
    }

    /// The commands that bring this try back or, once it is passed, start the next lesson.
    pub fn way_back(&self) -> Vec<String> {
        let (number, moves) = match self.status {
            Status::Passed => (self.number() + 1, &[][..]),
            Status::Open | Status::Failed => (self.number(), &self.moves[..]),
        };
        if number > self.course.lessons.len() || self.course.name.contains(char::is_control) {
            return Vec::new();
        }
        let file = (!self.is_built_in()).then(|| format!("tutorial {}", quotes::typed(&self.course.name)));
        file.into_iter().chain([format!("tutorial {number}")]).chain(moves.iter().cloned()).collect()
    }

    pub fn allow(&self, command: &Command, state: &State) -> Result<()> {
        if let Some(prediction) = self.open_prediction()
            && spoils_prediction(command)
        {
            return Err(refusal("answer the question first, and then you will see what happens")
                .advise(format!("type {}; `tutorial` shows the question again", prediction.form())));
        }
        match command {
            Command::Move(change) => self.allow_move(change, state),
            Command::Autoplay if state.is_over() => Err(self.game_is_over(state)),
            Command::Review => {
                Err(refusal("`review` does not work in a lesson").advise("use `hint` or `why` here"))
            }
            _ => Ok(()),
        }
    }

    fn allow_move(&self, change: &Move, state: &State) -> Result<()> {
        match (change, state) {
            (Move::NewOrcs(_), State::Ants(_)) | (Move::NewAnts(_), State::Orcs(_)) => {
                Err(spoils_lesson("new"))
            }
            (Move::Place(..), _) => self.allow_verb("new").map_err(|_| spoils_lesson("place")),
            (
                Move::Recruit(_)
                | Move::Dismiss(_)
                | Move::Done
                | Move::Step(_)
                | Move::RunUntil(..)
                | Move::Fight(_),
                _,
            ) if state.is_over() => Err(self.game_is_over(state)),
            _ => guarded_verb(change).map_or(Ok(()), |verb| self.allow_verb(verb)),
        }
    }

    /// The game's own advice would be `new`, which a lesson refuses.
    fn game_is_over(&self, state: &State) -> Error {
        refusal("the lesson's game is over").advise(self.tip(state).unwrap_or_default().trim_end_matches('.'))
    }

    /// A goal would mean nothing if the position could simply be replaced.
    pub fn allow_verb(&self, verb: &str) -> Result<()> {
        if self.lesson().allowed.contains(&verb) && self.open_prediction().is_none() {
            Ok(())
        } else {
            Err(spoils_lesson(verb))
        }
    }

    /// What to type next, where the lesson knows better than the game.
    pub fn tip(&self, state: &State) -> Option<String> {
        let (lesson, is_battle) = (self.lesson(), state.battle().is_ok());
        let is_shopping =
            state.ants().is_ok_and(|game| game.phase() == Phase::Recruit && game.affords_an_ant());
        let has_ants = state.ants().is_ok_and(|game| game.colony().len() > 0);
        let tip = match (self.status, &self.task().prediction) {
            (Status::Passed, _) if !lesson.tip_when_passed.is_empty() => &lesson.tip_when_passed,
            (Status::Passed, _) => "`next` opens the next lesson. `why` explains what happened.",
            (Status::Open, Some(prediction)) => &format!("Type {}.", prediction.form()),
            (Status::Failed, Some(_)) if lesson.tasks.len() > 1 => {
                "`retry` asks another question. `why` explains this one."
            }
            (Status::Failed, Some(_)) => "`retry` asks again. `why` explains what happened.",
            (Status::Failed, None) if is_battle => {
                "`retry` starts again. `back` takes back a turn. `hint` helps."
            }
            (Status::Failed, None) => "`retry` starts again. `undo` goes back. `why` and `hint` help.",
            (Status::Open, None) if state.is_over() => "`undo` takes back one command. `hint` helps.",
            (Status::Open, None) if !lesson.allowed.is_empty() && is_battle => {
                "Use the commands above, then `step` or `run`. `hint` helps."
            }
            (Status::Open, None) if is_battle => {
                "`step` plays one turn. `hint` helps. `tutorial` shows the goal again."
            }
            (Status::Open, None) if is_shopping && has_ants => {
                "`recruit` buys more ants. `done` starts the invasion. `hint` helps."
            }
            (Status::Open, None) if is_shopping => {
                "Type `recruit` and an ant's name, then `done`. `hint` helps."
            }
            (Status::Open, None) if lesson.is_undoable && state.can_step() => {
                "`step` plays one fight. `undo` takes back one more command."
            }
            (Status::Open, None) if lesson.is_undoable => {
                "`done` starts the invasion. `undo` takes back one more command."
            }
            (Status::Open, None) if !lesson.allowed.is_empty() && !state.can_step() => {
                "Use the commands above, then `done`. `hint` helps."
            }
            (Status::Open, None) => return None,
        };
        Some(tip.to_owned())
    }
}

/// Whether it would change the question, or give its answer away.
fn spoils_prediction(command: &Command) -> bool {
    match command {
        // The guarded ones set a game up, and are refused on their own account.
        Command::Move(change) => guarded_verb(change).is_none(),
        Command::Autoplay
        | Command::ExpectBest
        | Command::Quiz
        | Command::Drill(_)
        | Command::Odds(_)
        | Command::Solve { .. } => true,
        _ => false,
    }
}

fn spoils_lesson(verb: &str) -> Error {
    refusal(format!("this would change the lesson's game, so `{verb}` is not allowed here"))
        .advise("`retry` starts the lesson again, and `tutorial leave` goes back to your own game")
}

fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::WrongPhase, message)
}
