//! What the replies have said that the buttons, a link or a reload will need.

use serde_json::Value;

use crate::interpreter::Session;
use crate::viewer::Said;

/// No lesson needs more, and a script could run any number.
const ERRAND_COMMANDS: usize = 500;

#[derive(Default)]
pub struct Heard {
    /// The choices of the latest question.
    pub answers: Vec<String>,
    /// How many lessons the latest reply has listed.
    pub listed: usize,
    /// The command that starts the puzzle under way.
    pub puzzle: Option<String>,
    /// That of the lesson under way: `open`, `failed` or `passed`.
    pub status: Option<String>,
    /// A lesson is no part of the journal, so these commands begin it again and play it up to here.
    pub errand: Vec<String>,
}

impl Heard {
    pub fn hear(&mut self, said: &Said, session: &Session) {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        if let Some(quiz) = said.fields.get("quiz") {
            self.answers = quiz["choices"].as_array().into_iter().flatten().filter_map(text).collect();
        }
        if let Some(puzzle) = said.fields.get("puzzle") {
            self.puzzle = text(&puzzle["level"]).map(|level| format!("puzzle {level} {}", puzzle["number"]));
        }
        if let Some(lesson) = said.fields.get("lesson") {
            self.status = text(&lesson["status"]);
        }
        self.listed = said.fields.get("lessons").and_then(Value::as_array).map_or(0, Vec::len);
        self.follow_lesson(said, session);
    }

    fn follow_lesson(&mut self, said: &Said, session: &Session) {
        // A teacher's lessons would need their file.
        let number = session.tutor.number().filter(|_| session.tutor.course().folder.is_none());
        let start = number.map(|number| format!("tutorial {number}"));
        if start.as_ref() != self.errand.first() {
            self.errand = start.into_iter().collect();
        } else if start.is_some() && said.has_moved && self.errand.len() < ERRAND_COMMANDS {
            self.errand.push(said.command.replace('\t', " "));
        }
    }
}
