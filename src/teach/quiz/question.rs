//! A question about what comes next in a position. Its answer comes from playing that on a copy.

use serde::Serialize;

use super::answer::{Answer, AnswerKey};
use super::ask::{self, Ask};
use super::solution;
use crate::game::ants::{Game, Phase};
use crate::game::orcs::{Outcome, Side, Square};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Action, Event, State};
use crate::render::words::{ant, distinct, zombie};
use crate::teach::why::{self, Point};
use crate::teach::{Rule, Topic};
use crate::text::error::{Error, ErrorCode, Result};

const BOOL_PAIRS: [(bool, bool); 4] = [(false, false), (true, true), (true, false), (false, true)];

#[derive(Clone)]
pub struct Question {
    pub position: State,
    pub ask: Ask,
    /// In markup.
    pub text: String,
    pub explanation: Vec<Point>,
    /// The rules on which the answer turns.
    pub topics: Vec<Topic>,
    pub key: AnswerKey,
    /// Wrong answers that people give, each with what they have then got wrong.
    pub wrong_answers: Vec<(Answer, String)>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub right: usize,
    pub answered: usize,
}

impl Tally {
    pub fn count(&mut self, right: bool) {
        *self = Self { right: self.right + usize::from(right), answered: self.answered + 1 };
    }
}

impl Question {
    /// About the player's own game. Each `variant` asks something else of the same position.
    pub fn about(state: &State, variant: usize) -> Result<Self> {
        let mut position = state.clone();
        if state.ants().is_ok_and(|game| game.phase() == Phase::Recruit && game.colony().len() > 0) {
            position.play(&Action::Invade, &mut Vec::new());
        }
        let question = position.can_step().then(|| Self::variant(&position, variant)).flatten();
        question.ok_or_else(|| {
            let advice = if state.is_over() { "`undo` goes back" } else { "`recruit` an ant first" };
            Error::new(ErrorCode::WrongPhase, "there is no next fight or turn to ask about")
                .advise(format!("{advice}. `quiz 5` asks five questions that are not about your game"))
        })
    }

    fn variant(position: &State, variant: usize) -> Option<Self> {
        let step = next_step(position).1;
        let State::Ants(game) = position else {
            /// A large prime, so that the questions reach every unit, and skip about between the armies.
            const STRIDE: usize = 7919;
            // Only moves are asked about, since the attacks would give away the dice.
            let moves: Vec<_> = ask::moves(&step).collect();
            return Self::new(position, Ask::Square(moves[variant.wrapping_mul(STRIDE) % moves.len()].0));
        };
        let usual = [Ask::AntLife(0), Ask::Deaths, Ask::Food, Ask::ZombieLife(0)];
        let mut asks =
            distinct(usual.into_iter().chain((0..step.len()).flat_map(|at| Ask::about(&step, at))));
        asks.retain(|ask| ask.in_game(game).is_some());
        let question = Self::new(position, asks.swap_remove(variant % asks.len()))?;
        Some(Self { text: format!("{} {}", meeting(game)?, question.text), ..question })
    }

    /// `None` if that cannot be asked here.
    pub fn new(position: &State, ask: Ask) -> Option<Self> {
        let (rules, (after, step)) = (position.rules(), next_step(position));
        let (text, answer) = match (position, &after) {
            (State::Orcs(battle), State::Orcs(after)) => {
                (ask.in_battle(battle)?, solution::of_battle(&ask, after, &step)?)
            }
            _ => {
                (ask.in_game(position.ants().ok()?)?, solution::of_game(&ask, position.ants().ok()?, &step)?)
            }
        };
        let causes = (0..step.len()).filter(|&at| Ask::about(&step, at).contains(&ask));
        let causes: Vec<Point> = causes.take(100).filter_map(|at| why::point(&rules, &step, at)).collect();
        let topics = causes.iter().flat_map(|point| point.rules.clone()).collect();
        let explanation = match (&ask, position) {
            (Ask::Square(_), _) => causes,
            (Ask::Arrivals | Ask::Change(_), State::Ants(game)) => before_the_fight(&ask, game),
            _ => why::points(&rules, &step),
        };
        let wrong_answers =
            position.ants().map(|game| solution::mistaken(&ask, game, answer)).unwrap_or_default();
        let key = AnswerKey { answer, names: names(position, &ask) };
        Some(Self { position: position.clone(), ask, text, explanation, topics, key, wrong_answers })
    }

    /// Whether one could get it right without knowing the rule: no misreading changes the answer,
    /// or a blow is fatal however it is counted.
    pub fn is_guessable(&self) -> bool {
        self.position.ants().is_ok() && (self.key.answer == Answer::Life(0) || self.wrong_answers.is_empty())
    }

    /// The known misreading that gives this answer, if one does.
    pub fn misreading(&self, given: Answer) -> Option<String> {
        self.wrong_answers.iter().find(|(answer, _)| *answer == given).map(|(_, why)| why.clone())
    }

    /// A few answers to pick from, the right one among them.
    pub fn choices(&self, chance: u64) -> Vec<String> {
        let (key, wrong_answers) = (&self.key, self.wrong_answers.iter().map(|&(answer, _)| answer));
        let mut choices =
            distinct([key.answer].into_iter().chain(wrong_answers).chain(self.near_misses(chance)));
        choices.truncate(if let Answer::Choice(_) = key.answer { key.names.len() } else { 4 });
        choices.sort();
        choices.into_iter().map(|choice| key.text(choice)).collect()
    }

    fn near_misses(&self, chance: u64) -> Vec<Answer> {
        let near = |right: i64| {
            let is_count = matches!(self.ask, Ask::Zombies | Ask::Arrivals | Ask::Units);
            let gap = if right % 5 == 0 && !is_count { 5 } else { 1 };
            // The right one must not always stand at the same place among its neighbours.
            let first = -((chance % 4) as i64);
            (first..).take(7).map(move |steps| right + steps * gap).filter(|&near| near >= 0)
        };
        match self.key.answer {
            Answer::Life(right) => near(right).map(Answer::Life).collect(),
            Answer::Number(right) => near(right).map(Answer::Number).collect(),
            Answer::Choice(_) => (0..self.key.names.len()).map(Answer::Choice).collect(),
            Answer::Deaths { .. } => BOOL_PAIRS.map(|(ant, zombie)| Answer::Deaths { ant, zombie }).into(),
            Answer::Square { from: None, .. } => Vec::new(),
            Answer::Square { from: Some(from), .. } => {
                let unit = self.position.battle().ok().and_then(|battle| battle.grid.unit(from));
                let way = if unit.is_some_and(|unit| unit.kind == Side::Orc) { 1 } else { -1 };
                let on = |line: u8, moves: bool| line.checked_add_signed(i8::from(moves) * way);
                let square = |(down, across)| Square::new(on(from.row(), down)?, on(from.column(), across)?);
                BOOL_PAIRS
                    .into_iter()
                    .filter_map(square)
                    .map(|to| Answer::Square { from: Some(from), to })
                    .collect()
            }
        }
    }
}

/// The position after the next fight or turn, and its events. None while recruiting.
pub fn next_step(position: &State) -> (State, Vec<Event>) {
    let (mut after, mut step) = (position.clone(), Vec::new());
    if after.can_step() {
        after.play(&Action::Step, &mut step);
    }
    (after, step)
}

fn meeting(game: &Game) -> Option<String> {
    let (one, other, rules) = (game.colony().next()?, game.horde().next()?, game.rules());
    Some(format!(
        "You have {} food. In the next fight, the {} (life {}) meets the {} (life {}).",
        game.food(),
        ant(rules, one.kind()),
        one.life(),
        zombie(rules, other.kind()),
        other.life()
    ))
}

fn names(position: &State, ask: &Ask) -> Vec<String> {
    match (position, ask) {
        (State::Ants(_), Ask::WhatFollows) => solution::SEQUELS.map(String::from).into(),
        (State::Ants(game), _) => {
            let ant = game.colony().take(1).map(|ant| game.rules()[ant.kind()].name.clone());
            ant.chain(game.horde().take(1).map(|zombie| game.rules()[zombie.kind()].name.clone())).collect()
        }
        (State::Orcs(battle), &Ask::Square(at)) => {
            battle.grid.unit(at).map(|unit| battle.rules()[unit.kind].name.clone()).into_iter().collect()
        }
        (State::Orcs(battle), _) => {
            let outcomes = Outcome::ALL.map(|outcome| battle.rules().outcome_name(outcome));
            outcomes.into_iter().chain(["none"]).map(String::from).collect()
        }
    }
}

fn before_the_fight(ask: &Ask, game: &Game) -> Vec<Point> {
    let rules = Rulebook::Ants(game.rules().clone());
    let Ask::Change(orders) = ask else { return why::spelling(game.round_horde()).into_iter().collect() };
    let (mut position, mut points) = (State::Ants(game.clone()), Vec::new());
    for &kind in orders {
        let (order, mut events) = (Action::Recruit(vec![(1, kind)]), Vec::new());
        match position.allow(&order) {
            Ok(()) => {
                position.play(&order, &mut events);
                points.extend(why::points(&rules, &events));
            }
            Err(refusal) => {
                let text = format!("You cannot buy the {}: {}.", ant(game.rules(), kind), refusal.message());
                points.push(Point::new(text, Rule::Recruit));
            }
        }
    }
    points
}
