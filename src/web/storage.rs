//! What the page stores for a reload: the game, the way back into a lesson, and the player's progress.

use super::journal::Journal;
use super::message::Message;
use crate::game::timeline::{Bookmark, reader};
use crate::interpreter::{LastGame, Progress, Session};
use crate::text::Lines;
use crate::text::error::Note;

/// No lesson needs more, and a script could run any number.
const LESSON_COMMANDS: usize = 500;

pub struct Storage {
    journal: Journal,
    progress: Progress,
    /// A lesson is no part of the journal, so these commands begin it again and play it up to `position`.
    lesson: Vec<String>,
    position: Bookmark,
}

/// Brings back the game of a stored journal, with a note if any of it is damaged.
pub fn resume(session: &mut Session, journal: &str) -> (LastGame, Option<Note>) {
    if journal.is_empty() {
        return (LastGame::None, None);
    }
    match reader::journal(Lines::new("<your last game>", journal.as_bytes())) {
        Ok((timeline, note)) => {
            session.resume(timeline);
            (LastGame::Resumed, note)
        }
        Err(error) => (LastGame::None, Some(Note(error).advise("a new game is set up instead"))),
    }
}

/// The command that starts the lesson under way. A teacher's own has none, since it would need its file.
pub fn lesson_start(session: &Session) -> Option<String> {
    let number = session.tutor.number().filter(|_| session.tutor.course().folder.is_none())?;
    Some(format!("tutorial {number}"))
}

impl Storage {
    pub fn open(session: &mut Session, progress: &str) -> Self {
        Self {
            journal: Journal::new(session.own_timeline()),
            progress: Progress::recall(session, progress.lines().map(str::to_owned)),
            lesson: Vec::new(),
            position: session.timeline.bookmark(),
        }
    }

    pub fn follow_lesson(&mut self, session: &Session, command: &str) {
        let has_moved = std::mem::replace(&mut self.position, session.timeline.bookmark()) != self.position;
        let start = lesson_start(session);
        if start.as_ref() != self.lesson.first() {
            self.lesson = start.into_iter().collect();
        } else if start.is_some() && has_moved && self.lesson.len() < LESSON_COMMANDS {
            // The page stores them with tabs between.
            self.lesson.push(command.replace('\t', " "));
        }
    }

    pub fn store(&mut self, session: &Session) {
        let (journal, progress) = (self.journal.record(session.own_timeline()), self.progress.news(session));
        Message::Store { journal, progress, lesson: &self.lesson }.post();
    }
}
