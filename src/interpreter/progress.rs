//! What a player has achieved, as lines for a prompt to keep. They are only ever added to, so two
//! prompts can share them, and a line that means nothing here is harmless.

use std::collections::BTreeSet;

use super::Session;

/// The lines that are kept already.
#[derive(Default)]
pub(crate) struct Progress {
    lessons: BTreeSet<String>,
}

impl Progress {
    /// Tells the session what was achieved before it began.
    pub fn recall(session: &mut Session, lines: impl IntoIterator<Item = String>) -> Self {
        let lessons: BTreeSet<String> = lines.into_iter().collect();
        session.tutor.passed.extend(lessons.iter().cloned());
        Self { lessons }
    }

    /// The lines to add, each with its line break; mostly none.
    pub fn news(&mut self, session: &Session) -> String {
        let passed: Vec<String> = session.tutor.passed.difference(&self.lessons).cloned().collect();
        let news = passed.iter().flat_map(|key| [key, "\n"]).collect();
        self.lessons.extend(passed);
        news
    }
}
