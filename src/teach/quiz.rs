//! Questions about the next fight or move. The answers come from playing it on a copy.

use serde::Serialize;

use super::answer::Answer;
use super::{Point, why};
use crate::ants::{self, Game, Phase};
use crate::error::{Error, ErrorCode, Result};
use crate::orcs;
use crate::pack::Rulebook;
use crate::render::words::{ant, unit, zombie};
use crate::timeline::{Action, Event, Mark, State};

#[derive(Clone)]
pub struct Question {
    /// In markup.
    pub text: String,
    pub explanation: Vec<Point>,
    answer: Answer,
    /// The kinds that it is about, an ant before a zombie.
    names: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Quiz {
    /// The question that is waiting for its answer, and the position that it is about.
    pub asked: Option<(Question, Mark)>,
    pub tally: Tally,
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
            (State::Ants(before), State::Ants(after)) => {
                fight(&state.rules(), before, after, &events, variant)
            }
            _ => march(&state.rules(), &events, variant),
        })
    }

    pub fn form(&self) -> &'static str {
        self.answer.form()
    }

    pub fn solution(&self) -> String {
        self.answer.text()
    }

    /// Whether the answer is right. One that is not understood is an error, and costs nothing.
    pub fn mark(&self, given: &str) -> Result<bool> {
        let read = self.answer.read(given, &self.names).ok_or_else(|| {
            Error::new(ErrorCode::Syntax, "that cannot be marked as an answer to this question")
                .advise(format!("type {}", self.form()))
                .blame(given)
        })?;
        Ok(read == self.answer)
    }
}

fn fight(rules: &Rulebook, before: &Game, after: &Game, events: &[Event], variant: usize) -> Question {
    let (front_ant, front_zombie) = (before.colony().next(), before.horde().next());
    let (Some(front_ant), Some(front_zombie)) = (front_ant, front_zombie) else {
        unreachable!("an invasion has two fronts")
    };
    // Whoever has not died is still at the front, though an ant may have healed.
    let died = |is_it: fn(ants::Event) -> bool| events.iter().filter_map(Event::of_ants).any(is_it);
    let zombie_died = died(|event| matches!(event, ants::Event::ZombieDied { place: 0, .. }));
    let zombie_life = after.horde().next().filter(|_| !zombie_died).map_or(0, |zombie| zombie.life());
    let mut unhealed = before.clone();
    let is_fighting = |event: &ants::Event| !matches!(event, ants::Event::Survived { .. });
    events.iter().filter_map(Event::of_ants).take_while(is_fighting).for_each(|event| unhealed.apply(event));
    let ant_died = died(|event| matches!(event, ants::Event::AntDied { place: 0, .. }));
    let ant_life = unhealed.colony().next().filter(|_| !ant_died).map_or(0, |ant| ant.life());
    let (one, other) = (ant(rules.ants(), front_ant.kind()), zombie(rules.ants(), front_zombie.kind()));
    let (question, answer) = match variant % 4 {
        0 => ("How much life has the ant left after it, before any healing?", Answer::Life(ant_life.into())),
        1 => ("Which of the two die?", Answer::Deaths { ant: ant_life == 0, zombie: zombie_life == 0 }),
        2 => ("How much food is there after it?", Answer::Food(after.food().into())),
        _ => ("How much life has that zombie left after it?", Answer::Life(zombie_life.into())),
    };
    let (ant_has, zombie_has, food) = (front_ant.life(), front_zombie.life(), before.food());
    let text = format!(
        "In the next fight, with {food} food in store, the {one} (life {ant_has}) \
         meets the {other} (life {zombie_has}). {question}"
    );
    let names =
        vec![rules.ants()[front_ant.kind()].name.clone(), rules.ants()[front_zombie.kind()].name.clone()];
    Question { text, answer, names, explanation: why::points(rules, events) }
}

/// Only moves are asked about or explained, since the attacks would give away the dice.
fn march(rules: &Rulebook, events: &[Event], variant: usize) -> Question {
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
        text: format!(
            "Where does the {} at {from} stand after the next turn's moves?",
            unit(rules.orcs(), side)
        ),
        answer: Answer::Square { from, to },
        names: vec![rules.orcs()[side].name.clone()],
        explanation: why::points(rules, &events[..=chosen + 1]).pop().into_iter().collect(),
    }
}
