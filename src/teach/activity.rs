//! What the player is doing: free play, a lesson, a puzzle or a drill.
//!
//! This says what each refuses, shows and suggests. `interpreter/activity/` carries out its commands.

use std::mem;
use std::sync::Arc;

use super::lessons::attempt::Attempt;
use super::lessons::course::Course;
use super::puzzles::state::PuzzleTry;
use super::quiz::answer::AnswerKey;
use super::quiz::state::{Asked, Drilling, Quiz};
use crate::game::timeline::{Bookmark, State, Timeline};
use crate::language::{Command, Move};
use crate::text::error::{Error, ErrorCode, Result};

#[derive(Clone, Default)]
pub enum Activity {
    #[default]
    FreePlay,
    Lesson(Box<Attempt>),
    Puzzle(PuzzleTry),
    /// It has positions of its own. The activity `behind` it waits, and is never another drill.
    Drill {
        drilling: Box<Drilling>,
        behind: Box<Activity>,
    },
}

impl Activity {
    /// The activity that the game on the timeline belongs to, even during a drill.
    pub fn of_game(&self) -> &Self {
        if let Self::Drill { behind, .. } = self { behind } else { self }
    }

    pub fn of_game_mut(&mut self) -> &mut Self {
        if let Self::Drill { behind, .. } = self { behind } else { self }
    }

    pub fn lesson(&self) -> Option<&Attempt> {
        if let Self::Lesson(attempt) = self.of_game() { Some(attempt) } else { None }
    }

    pub fn lesson_mut(&mut self) -> Option<&mut Attempt> {
        if let Self::Lesson(attempt) = self.of_game_mut() { Some(attempt) } else { None }
    }

    pub fn puzzle(&self) -> Option<&PuzzleTry> {
        if let Self::Puzzle(puzzle) = self.of_game() { Some(puzzle) } else { None }
    }

    pub fn drill(&self) -> Option<&Drilling> {
        if let Self::Drill { drilling, .. } = self { Some(drilling) } else { None }
    }

    pub fn begin_drill(&mut self, drilling: Box<Drilling>) {
        let behind = mem::take(self.of_game_mut()).into();
        *self = Self::Drill { drilling, behind };
    }

    /// Goes back to what was behind a drill, and gives the drill.
    pub fn end_drill(&mut self) -> Option<Box<Drilling>> {
        let (drilling, behind) = match mem::take(self) {
            Self::Drill { drilling, behind } => (Some(drilling), *behind),
            other => (None, other),
        };
        *self = behind;
        drilling
    }

    /// The course under way, or else the built-in one.
    pub fn course(&self) -> Arc<Course> {
        self.lesson().map_or_else(Course::built_in, |attempt| attempt.course.clone())
    }

    /// Refuses a command that does not belong in it.
    pub fn allow(&self, command: &Command, state: &State) -> Result<()> {
        match self {
            Self::FreePlay | Self::Puzzle(_) => Ok(()),
            Self::Lesson(attempt) => attempt.allow(command, state),
            Self::Drill { behind, .. } => {
                behind.allow(command, state)?;
                // These would seem to be about the question, but act on the game behind it.
                if matches!(command, Command::Why(_) | Command::Move(Move::Travel(..))) {
                    let error = Error::new(
                        ErrorCode::WrongPhase,
                        "that command is for your game, and you are in a quiz",
                    );
                    return Err(error
                        .advise("each answer is final, and is explained after you give it. `hint` helps, and `quiz stop` ends the quiz"));
                }
                Ok(())
            }
        }
    }

    /// The same for a file that is loaded without a command.
    pub fn allow_loading(&self) -> Result<()> {
        self.lesson().map_or(Ok(()), |attempt| attempt.allow_verb("load"))
    }

    /// The position to show, where that is not the game's.
    pub fn own_position(&self) -> Option<&State> {
        self.drill().map(|drilling| &drilling.asked.question.position)
    }

    /// The player's own game, even while a lesson has taken its place.
    pub fn own_timeline<'a>(&'a self, on_show: &'a Timeline) -> &'a Timeline {
        self.lesson().map_or(on_show, |attempt| &attempt.own_game)
    }

    /// The question of a drill or of `quiz` that has been shown, and can be answered with the game at `now`.
    pub fn question<'a>(&'a self, quiz: &'a Quiz, now: Bookmark) -> Option<&'a Asked> {
        match self.drill() {
            Some(drilling) => drilling.is_shown.then_some(&drilling.asked),
            None => quiz.waiting.as_ref().filter(|&&(_, asked_at)| asked_at == now).map(|(asked, _)| asked),
        }
    }

    /// What `answer` would be marked by.
    pub fn key<'a>(&'a self, quiz: &'a Quiz) -> Option<&'a AnswerKey> {
        match self {
            Self::Drill { drilling, .. } => Some(&drilling.asked.question.key),
            Self::Lesson(attempt) if let Some(key) = attempt.open_prediction() => Some(key),
            _ => quiz.waiting.as_ref().map(|(asked, _)| &asked.question.key),
        }
    }

    /// What to type next, where the activity knows better than the game.
    pub fn tip(&self, state: &State) -> Option<String> {
        match self {
            Self::FreePlay => None,
            Self::Lesson(attempt) => attempt.tip(state),
            Self::Puzzle(puzzle) => puzzle.tip(state).map(String::from),
            Self::Drill { behind, .. } => behind.tip(state),
        }
    }

    /// The commands that take it up again in a later session. A game, and so a puzzle, is in the journal.
    pub fn way_back(&self) -> Vec<String> {
        match self {
            Self::FreePlay | Self::Puzzle(_) => Vec::new(),
            Self::Lesson(attempt) => attempt.way_back(),
            Self::Drill { drilling, behind } => [behind.way_back(), vec![drilling.rest()]].concat(),
        }
    }

    /// The command that shows it again, where the position alone does not.
    pub fn reminder(&self) -> Option<&'static str> {
        match self {
            Self::FreePlay | Self::Puzzle(_) => None,
            Self::Lesson(_) => Some("tutorial"),
            Self::Drill { .. } => Some("quiz"),
        }
    }
}
