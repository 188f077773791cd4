//! What the page stores for a reload: the game, the way back into a lesson or a drill, and the player's progress.

use super::journal::Journal;
use super::message::Message;
use crate::game::timeline::reader;
use crate::interpreter::Session;
use crate::interpreter::prompt::ProgressFile;
use crate::interpreter::prompt::dialogue::LastGame;
use crate::text::Lines;
use crate::text::error::Note;

pub struct Storage {
    journal: Journal,
    progress: ProgressFile,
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

impl Storage {
    pub fn open(session: &mut Session, progress: &str) -> Self {
        Self {
            journal: Journal::new(session.own_timeline()),
            progress: ProgressFile::recall(session, progress.lines().map(str::to_owned)),
        }
    }

    pub fn store(&mut self, session: &Session) {
        let (journal, progress) = (self.journal.record(session.own_timeline()), self.progress.news(session));
        Message::Store { journal, progress, lesson: &session.activity.way_back() }.post();
    }
}
