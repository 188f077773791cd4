//! Questions about the next fight or move. The answers come from playing it on a copy.

use serde::Serialize;

use super::why::{self, Point};
use crate::ants::{self, Game, Phase};
use crate::error::{Error, ErrorCode, Result};
use crate::orcs::{self, Square};
use crate::render::words::{ant, unit, zombie};
use crate::timeline::{Action, Event, State};

pub struct Question {
    /// In markup.
    pub text: String,
    pub explanation: Vec<Point>,
    answer: Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Number(u32),
    /// Whether the ant dies, and whether the zombie does.
    Deaths(bool, bool),
    Square {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub right: usize,
    pub answered: usize,
}

impl Question {
    /// Each `variant` asks something else of the same position.
    pub fn about(state: &State, variant: usize) -> Result<Self> {
        let mut copy = state.clone();
        if state.ants().is_ok_and(|game| game.phase() == Phase::Recruit && game.colony().len() > 0) {
            copy.play(&Action::Invade, &mut Vec::new());
        }
        if !copy.can_step() {
            let advice = if state.is_over() {
                "`undo` goes back, and `new` starts a game"
            } else {
                "`recruit` an ant first"
            };
            return Err(Error::new(ErrorCode::WrongPhase, "there is no coming fight or turn to ask about")
                .advise(advice));
        }
        let (before, mut events) = (copy.clone(), Vec::new());
        copy.play(&Action::Step, &mut events);
        Ok(match (&before, &copy) {
            (State::Ants(before), State::Ants(after)) => fight(before, after, &events, variant),
            _ => march(&events, variant),
        })
    }

    pub fn form(&self) -> &'static str {
        match self.answer {
            Answer::Number(_) => "`answer` and a number",
            Answer::Deaths(..) => "`answer ant`, `answer zombie`, `answer both` or `answer neither`",
            Answer::Square { .. } => "`answer` and a square such as 3/4",
        }
    }

    pub fn solution(&self) -> String {
        match self.answer {
            Answer::Number(number) => number.to_string(),
            Answer::Deaths(ant, zombie) => {
                [["neither", "zombie"], ["ant", "both"]][usize::from(ant)][usize::from(zombie)].to_owned()
            }
            Answer::Square { to, .. } => to.to_string(),
        }
    }

    /// Whether the answer is right. One of the wrong shape is an error, and costs nothing.
    pub fn mark(&self, given: &str) -> Result<bool> {
        let lower = given.to_lowercase();
        let words: Vec<&str> =
            lower.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let says = |any: &[&str]| words.iter().any(|word| any.contains(word));
        let read = match (self.answer, words.as_slice()) {
            // Life never goes below 0, but working it out to -5 is no mistake.
            (Answer::Number(_), [number] | [number, "life" | "food"]) => number
                .parse()
                .ok()
                .map(|number| Answer::Number(if lower.starts_with(['-', '−']) { 0 } else { number })),
            (Answer::Deaths(..), _) if says(&["both", "ant", "zombie", "neither", "none", "nobody"]) => {
                let some = !says(&["neither", "none", "nobody"]);
                Some(Answer::Deaths(some && says(&["both", "ant"]), some && says(&["both", "zombie"])))
            }
            (Answer::Square { from, .. }, _) if says(&["stay", "stays", "same"]) => {
                Some(Answer::Square { from, to: from })
            }
            (Answer::Square { from, .. }, [row, column]) => {
                Square::parse(&format!("{row}/{column}")).map(|to| Answer::Square { from, to })
            }
            _ => None,
        };
        let unfit = || {
            Error::new(ErrorCode::Syntax, "that does not answer this question")
                .advise(format!("type {}", self.form()))
        };
        read.map(|read| read == self.answer).ok_or_else(|| unfit().blame(given))
    }
}

fn fight(before: &Game, after: &Game, events: &[Event], variant: usize) -> Question {
    let (front_ant, front_zombie) = (before.colony().next(), before.horde().next());
    let (Some(front_ant), Some(front_zombie)) = (front_ant, front_zombie) else {
        unreachable!("an invasion has two fronts")
    };
    let (mut ant_life, mut zombie_life) =
        (front_ant.life(), after.horde().next().map_or(0, |zombie| zombie.life()));
    for event in events {
        match event {
            Event::Ants(ants::Event::ZombieAttacked { life, .. }) => ant_life = *life,
            Event::Ants(ants::Event::ZombieDied { place: 0, .. }) => zombie_life = 0,
            _ => {}
        }
    }
    let (one, other) = (ant(front_ant.kind()), zombie(front_zombie.kind()));
    let (question, answer) = match variant % 4 {
        0 => ("How much life has the ant left after it, before any healing?", Answer::Number(ant_life)),
        1 => ("Which of the two die?", Answer::Deaths(ant_life == 0, zombie_life == 0)),
        2 => ("How much food is there after it?", Answer::Number(after.food())),
        _ => ("How much life has that zombie left after it?", Answer::Number(zombie_life)),
    };
    let (ant_has, zombie_has, food) = (front_ant.life(), front_zombie.life(), before.food());
    let text = format!(
        "In the next fight, with {food} food in store, the {one} (life {ant_has}) \
         meets the {other} (life {zombie_has}). {question}"
    );
    Question { text, answer, explanation: why::points(events) }
}

/// Only moves are asked about or explained, since the attacks would give away the dice.
fn march(events: &[Event], variant: usize) -> Question {
    let step = |event: &Event| match *event {
        Event::Orcs(orcs::Event::Moved { unit, from, to }) => Some((unit, from, to)),
        Event::Orcs(orcs::Event::Stayed { unit, at, .. }) => Some((unit, at, at)),
        _ => None,
    };
    let moves: Vec<_> = events.iter().filter_map(step).collect();
    // A large prime stride visits every unit, and skips about between the armies.
    let chosen = variant.wrapping_mul(7919) % moves.len();
    let (side, from, to) = moves[chosen];
    Question {
        text: format!("Where does the {} at {from} stand after the next turn's moves?", unit(side)),
        answer: Answer::Square { from, to },
        explanation: why::points(&events[..=chosen + 1]).pop().into_iter().collect(),
    }
}
