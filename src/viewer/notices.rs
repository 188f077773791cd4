//! What the prompt has said, and still stands: a goal or a question until it is settled, and the latest reply.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Said;
use super::blocks::{self, Block};
use super::task::{Task, Verdict};
use crate::render::Literal;
use crate::render::Style::Heading;

/// How a command has changed the game on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shift {
    None,
    Recruited,
    Moved,
    NewGame,
}

/// `Notices` in `script/types.d.ts`.
#[derive(Default, Serialize)]
pub struct Notices {
    lesson: Option<Task>,
    puzzle: Option<Task>,
    question: Option<Task>,
    reply: Option<Reply>,
    #[serde(skip)]
    replies: u64,
}

#[derive(Serialize)]
struct Reply {
    after: usize,
    serial: u64,
    command: String,
    blocks: Vec<Block>,
    odds: Option<Value>,
}

impl Notices {
    /// Takes down whatever a change to the game has put out of date.
    pub fn outdate(&mut self, shift: Shift) {
        if shift != Shift::None {
            self.question = None;
        }
        // A hint or the shop is still wanted between two recruits.
        if matches!(shift, Shift::Moved | Shift::NewGame) {
            self.reply = None;
        }
    }

    /// Puts up what was said when the last frame was `now`.
    pub fn hear(&mut self, said: &Said, shift: Shift, now: usize) {
        let field = |name| said.fields.get(name);
        self.question.take_if(|question| question.verdict.is_some());
        if let Some(lesson) = field("lesson") {
            let earlier = self.lesson.take();
            self.lesson =
                lesson.is_object().then(|| Task::lesson(lesson, field("quiz"), said.markup, earlier, now));
        }
        if let Some(puzzle) = field("puzzle") {
            self.puzzle = puzzle.is_object().then(|| Task::puzzle(puzzle));
        }
        let presents_lesson = field("lesson").is_some_and(Value::is_object) && field("hint").is_none();
        match field("quiz") {
            Some(Value::Null) => self.question = None,
            Some(quiz) if !presents_lesson => return self.ask(quiz, said, now),
            _ => {}
        }

        let mut blocks = match shift {
            _ if !is_for_the_room(said.fields) => return,
            Shift::None | Shift::NewGame if presents_lesson => blocks::introduction(said.markup),
            Shift::None => blocks::all(said.markup),
            // A puzzle's opening has its later hordes, which the picture lacks.
            Shift::NewGame if field("puzzle").is_some_and(Value::is_object) => blocks::all(said.markup),
            // The frames tell of everything else.
            _ => return,
        };
        if blocks.is_empty() {
            return;
        }
        if let (Some(answer), Some(question)) = (field("answer"), &mut self.question) {
            let good = answer["right"] == true;
            question.verdict = Some(Verdict { after: now, good, text: blocks.remove(0).text });
        }
        self.put_up_reply(said, blocks, now);
    }

    fn ask(&mut self, quiz: &Value, said: &Said, now: usize) {
        // An older explanation may give this answer away.
        self.reply = None;
        let mut asking = said.markup;
        // A drill marks an answer and, after a blank line, asks again.
        if said.fields.contains_key("answer") {
            let marking;
            (marking, asking) = asking.split_once("\n\n").unwrap_or((asking, ""));
            self.put_up_reply(said, blocks::all(marking), now);
        }
        self.question = Some(Task::question(quiz, asking, now));
    }

    fn put_up_reply(&mut self, said: &Said, mut blocks: Vec<Block>, now: usize) {
        let odds = odds(said.fields);
        if odds.is_some() {
            // The chart takes the place of the tables, and any warning before them stays.
            blocks.truncate(blocks.iter().take_while(|block| !block.opens_with(Heading)).count());
        }
        self.replies += 1;
        let command = Literal(said.command).to_string();
        self.reply = Some(Reply { after: now, serial: self.replies, command, blocks, odds });
    }
}

/// A file's name and the view's address are private, and the picture shows a position better than `show` does.
fn is_for_the_room(fields: &Map<String, Value>) -> bool {
    let has = |name| fields.contains_key(name);
    has("kinds") || !(has("state") || has("file") || has("url"))
}

/// As lists, since a script reorders an object whose keys look like numbers, and a pack's names may.
fn odds(fields: &Map<String, Value>) -> Option<Value> {
    let counts = fields.get("odds")?;
    let outcomes = fields.get("intervals")?.as_object()?.iter();
    let outcomes =
        outcomes.map(|(name, interval)| json!({"name": name, "count": counts[name], "interval": interval}));
    let survivors = fields.get("survivors")?.as_object()?.iter();
    Some(json!({
        "battles": counts["battles"],
        "outcomes": outcomes.collect::<Value>(),
        "survivors": survivors.map(|(name, mean)| json!({"name": name, "mean": mean})).collect::<Value>(),
        "lengths": fields.get("lengths")?,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hear(notices: &mut Notices, shift: Shift, markup: &str, fields: Value) -> Value {
        let fields = fields.as_object().unwrap();
        notices.outdate(shift);
        notices.hear(&Said { command: "typed", markup, fields, has_moved: shift != Shift::None }, shift, 3);
        json!(notices)
    }

    fn words(blocks: &Value) -> Vec<&str> {
        blocks.as_array().unwrap().iter().map(|block| block["text"][0][1].as_str().unwrap()).collect()
    }

    #[test]
    fn a_par_stands_until_the_puzzle_is_left() {
        let notices = &mut Notices::default();
        let dealt = json!({"puzzle": {"level": "hard", "number": 17, "par": 85}});
        assert_eq!(
            words(&hear(notices, Shift::NewGame, "Two hordes.\n", dealt)["reply"]["blocks"]),
            ["Two hordes."]
        );
        for shift in [Shift::Recruited, Shift::None, Shift::Moved] {
            let puzzle = &hear(notices, shift, "Words.\n", json!({}))["puzzle"];
            assert_eq!(puzzle["heading"], "Puzzle: hard 17");
            assert_eq!(puzzle["text"][2], json!(["food", "85"]));
        }
        assert!(hear(notices, Shift::NewGame, "", json!({"puzzle": null}))["puzzle"].is_null());
    }

    #[test]
    fn a_drill_shows_its_own_position_and_the_marking_of_the_last_answer() {
        let notices = &mut Notices::default();
        let quiz = json!({"quiz": {"question": "Who dies?", "choices": ["ant", "both"]}});
        let first = hear(notices, Shift::None, "A fire ant.\n\nA giant.\nWho dies?\nNext: answer.\n", quiz);
        assert_eq!(words(&first["question"]["setting"]), ["A fire ant.", "A giant."]);
        assert_eq!(first["question"]["text"], json!([["plain", "Who dies?"]]));
        assert_eq!(first["question"]["choices"], json!(["ant", "both"]));

        let both = json!({"answer": {"right": false}, "quiz": {"question": "How much food?"}});
        let second = hear(notices, Shift::None, "Not so.\nBecause.\n\nA thief.\nHow much food?\n", both);
        assert_eq!(words(&second["reply"]["blocks"]), ["Not so.", "Because."]);
        assert_eq!(words(&second["question"]["setting"]), ["A thief."]);
        assert!(second["question"]["verdict"].is_null());

        let last = hear(notices, Shift::None, "Right.\n1 of 2.\n", json!({"answer": {"right": true}}));
        assert_eq!(last["question"]["verdict"]["good"], true);
        assert_eq!(words(&last["reply"]["blocks"]), ["1 of 2."]);
        assert!(hear(notices, Shift::None, "Onward.\n", json!({}))["question"].is_null());
    }

    #[test]
    fn a_drill_that_is_stopped_is_taken_down() {
        let notices = &mut Notices::default();
        assert!(
            hear(notices, Shift::None, "Who?\n", json!({"quiz": {"question": "Who?"}}))["question"]
                .is_object()
        );
        assert!(hear(notices, Shift::None, "No more.\n", json!({"quiz": null}))["question"].is_null());
    }

    #[test]
    fn a_reply_outlasts_recruits_and_silence_but_not_a_fight() {
        let notices = &mut Notices::default();
        let reply = hear(notices, Shift::None, "Try fire.\n", json!({}))["reply"].clone();
        assert_eq!(reply["blocks"], json!([{"table": false, "text": [["plain", "Try fire."]]}]));
        assert_eq!(hear(notices, Shift::Recruited, "Recruited.\n", json!({}))["reply"], reply);
        assert_eq!(hear(notices, Shift::None, "", json!({}))["reply"], reply);
        assert!(hear(notices, Shift::Moved, "Fight 1\n", json!({}))["reply"].is_null());
    }

    #[test]
    fn the_views_own_address_is_not_put_on_the_wall() {
        let heard = hear(&mut Notices::default(), Shift::None, "secret\n", json!({"url": "secret"}));
        assert!(heard["reply"].is_null());
    }
}
