//! Makes up small positions, and finds in them a question that turns on a given rule.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::answer::Answer;
use super::ask::Ask;
use super::question::{Question, next_step};
use crate::game::ants::{self, ZombieAbility, ZombieKind};
use crate::game::orcs::{self, Layout, SIZE, Side, Square};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Change, State};
use crate::teach::scenario::{Roster, Round, Scenario};
use crate::teach::{Rule, Topic, why};

/// The games that are made up in search of one question, and the steps that are played in each.
const GAMES: usize = 2_000;
const STEPS: usize = 40;
/// The questions that are found, of which one is asked.
const SHORTLIST: usize = 3;
/// How much likelier each miss, or a change by a pack, makes a rule than one that has not come up yet.
const MISS_WEIGHT: u32 = 12;

/// For each topic by its name, the misses that right answers have not yet made up for.
pub type Misses = BTreeMap<String, u32>;

#[derive(Clone)]
pub struct Drill {
    pub rules: Rulebook,
    /// The topic that was asked for.
    pub only: Option<Topic>,
    /// All of this game's, or that one. Those that yield nothing drop out.
    topics: Vec<Topic>,
    /// What a pack has changed is the likeliest to be got wrong.
    changed: Vec<Topic>,
    asked: Vec<(Topic, Answer)>,
    /// For the next few questions, whether each is a near miss: one in which the rule just fails to apply.
    deck: Vec<bool>,
    dice: Xoshiro256PlusPlus,
}

impl Drill {
    /// A topic of the other game is asked under its classic rules.
    pub fn new(in_force: &Rulebook, topic: Option<Topic>, seed: u64) -> Self {
        let rules = topic.map_or(in_force.clone(), |topic| topic.rules(in_force));
        let is_wanted = |other: &Topic| match topic {
            Some(topic) => topic == *other,
            None => other.is_of_battle() == rules.is_battle() && *other != Rule::Dice.into(),
        };
        let topics: Vec<Topic> = Topic::all(&rules).filter(is_wanted).collect();
        Self {
            changed: changed(&topics, &rules),
            rules,
            only: topic,
            topics,
            asked: Vec::new(),
            deck: Vec::new(),
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// `None` if under a pack nothing can be found to ask.
    pub fn question(&mut self, misses: &Misses, goes_on: impl Fn() -> bool) -> Option<Question> {
        loop {
            let topic = self.topic(misses)?;
            let is_near_miss = self.deal_near_miss();
            let found: Vec<Question> = (0..GAMES)
                .take_while(|_| goes_on())
                .filter_map(|_| self.attempt(topic, is_near_miss))
                .take(SHORTLIST)
                .collect();
            let rank =
                |question: &Question| (self.is_usual(topic, question.key.answer), question.is_guessable());
            match found.into_iter().min_by_key(rank) {
                Some(mut question) => {
                    question.topics = vec![topic];
                    self.asked.push((topic, question.key.answer));
                    return Some(question);
                }
                None => self.topics.retain(|&other| other != topic),
            }
        }
    }

    /// Every rule has its turn before any comes again, unless it was missed. None comes twice running.
    fn topic(&mut self, misses: &Misses) -> Option<Topic> {
        let times = |topic: &Topic| self.asked.iter().filter(|(asked, _)| asked == topic).count();
        let fewest = self.topics.iter().map(times).min()?;
        let weight = |topic: &Topic| match self.asked.last() {
            Some((last, _)) if last == topic => 0,
            _ => {
                u32::from(times(topic) == fewest) * if self.changed.contains(topic) { MISS_WEIGHT } else { 1 }
                    + MISS_WEIGHT * misses.get(topic.name(&self.rules)).unwrap_or(&0)
            }
        };
        let lots: Vec<Topic> =
            self.topics.iter().flat_map(|topic| vec![*topic; weight(topic) as usize]).collect();
        lots.choose(&mut self.dice).or(self.topics.first()).copied()
    }

    /// Two of every five. They are shuffled and not rolled, so that even a short drill has some.
    fn deal_near_miss(&mut self) -> bool {
        if self.deck.is_empty() {
            self.deck = vec![true, true, false, false, false];
            self.deck.shuffle(&mut self.dice);
        }
        self.deck.pop() == Some(true)
    }

    /// Whether it has been the answer to most questions on this topic, and so would be a safe bet.
    fn is_usual(&self, topic: Topic, answer: Answer) -> bool {
        let earlier = self.asked.iter().filter(|(asked, _)| *asked == topic);
        2 * earlier.clone().filter(|(_, given)| *given == answer).count() > earlier.count()
    }

    fn attempt(&mut self, topic: Topic, is_near_miss: bool) -> Option<Question> {
        let mut position = match self.rules.clone() {
            Rulebook::Ants(rules) if matches!(topic, Topic::Rule(Rule::Recruit | Rule::Digits)) => {
                return self.before_the_fight(&rules, topic);
            }
            Rulebook::Ants(rules) => self.invasion(&rules, topic),
            Rulebook::Orcs(rules) => self.battle(&rules),
        };
        let evidence = match topic {
            Topic::Rule(Rule::Dice) => Some(Rule::Attack.into()),
            // A question on theft would always end with no food. A near miss asks about any theft instead.
            Topic::Rule(Rule::Theft) if is_near_miss => {
                let rules = self.rules.ants();
                let steals = |&kind: &ZombieKind| matches!(rules[kind].ability, ZombieAbility::Steal { .. });
                Some(Topic::Zombie(rules.zombies().find(steals)?))
            }
            Topic::Rule(Rule::Invasion) | Topic::Unit(_) => None,
            _ => topic.evidence(self.rules.ants()),
        };
        let (mut positions, mut found) = (Vec::new(), Vec::new());
        for _ in 0..STEPS {
            let (after, step) = next_step(&position);
            let cites =
                |&at: &usize| evidence.is_none_or(|evidence| why::cites(&self.rules, &step, at, evidence));
            let asks = (0..step.len()).filter(cites).flat_map(|at| Ask::about(&step, at));
            found
                .extend(asks.filter(|ask| is_about(topic, &position, ask)).map(|ask| (positions.len(), ask)));
            positions.push(position);
            if !after.can_step() {
                break;
            }
            position = after;
            self.fix_dice(&mut position);
        }
        let (index, ask) = found.choose(&mut self.dice)?.clone();
        // "The game ends" and "the armor takes it" would always be the answer. A near miss asks about
        // the step before the ending, or the step after the armor has gone.
        let index = if is_near_miss && ask == Ask::WhatFollows {
            index.checked_sub(1)?
        } else if is_near_miss && evidence == Some(Rule::Armor.into()) {
            index + 1
        } else {
            index
        };
        Question::new(positions.get(index)?, ask)
    }

    fn invasion(&mut self, rules: &Arc<ants::Rules>, topic: Topic) -> State {
        let mut round = Roster::whole(rules).random_round(&mut self.dice, 1..=3, 1..=3, &[""]);
        match topic {
            Topic::Ant(kind) => round.ants.iter_mut().step_by(2).for_each(|ant| *ant = kind),
            Topic::Zombie(kind) => round.horde.replace_range(..1, &rules[kind].letter.to_string()),
            _ => {}
        }
        let scenario = self.once_or_twice(round);
        let spare = 5 * self.dice.random_range(0..8_u32).saturating_sub(1);
        State::after(&scenario.actions(rules, scenario.price(rules) + spare))
    }

    fn before_the_fight(&mut self, rules: &Arc<ants::Rules>, topic: Topic) -> Option<Question> {
        let digits = ["", "1", "2", "3", "4", "12", "21"];
        let round = Roster::whole(rules).random_round(&mut self.dice, 3..=3, 1..=3, &digits);
        let (orders, scenario) = (round.ants.clone(), Scenario { rounds: vec![round] });
        // Enough for all but one, or just about.
        let short = rules[*orders.choose(&mut self.dice)?].cost;
        let food = scenario.price(rules) - short + 5 * self.dice.random_range(0..2_u32);
        let ask = if topic == Rule::Digits.into() { Ask::Arrivals } else { Ask::Change(orders) };
        let position = State::after(&scenario.actions(rules, food)[..1]);
        Question::new(&position, ask).filter(|question| !question.explanation.is_empty())
    }

    /// So that some invasions are a game's last, and some are not.
    fn once_or_twice(&mut self, round: Round) -> Scenario {
        Scenario { rounds: vec![round; self.dice.random_range(1..=2_u32) as usize] }
    }

    /// A few units close together, so that they meet each other and the edge.
    fn battle(&mut self, rules: &Arc<orcs::Rules>) -> State {
        const SPREAD: u8 = 4;
        let [top, left] = [(); 2].map(|()| self.dice.random_range(0..=SIZE - SPREAD));
        let mut layout = Layout::default();
        for side in Side::BOTH.into_iter().cycle().take(self.dice.random_range(2..=5_u32) as usize) {
            let [row, column] = [top, left].map(|start| start + self.dice.random_range(0..SPREAD));
            if let Some(square) = Square::new(row, column) {
                layout.set(square, Some(side));
            }
        }
        let mut position = State::after(&[Change::battle(rules, layout, 0).into()]);
        self.fix_dice(&mut position);
        position
    }

    fn fix_dice(&mut self, position: &mut State) {
        if let Ok(faces) = position.battle().map(|battle| battle.rules().any_damage()) {
            let roll = self.dice.random_range(faces.least..=faces.most);
            position.play(&Change::DiceSet { roll }.into(), &mut Vec::new());
        }
    }
}

/// Those that the classic rules lack, or state otherwise.
fn changed(topics: &[Topic], rules: &Rulebook) -> Vec<Topic> {
    let classic = Rulebook::default();
    let known: Vec<Topic> = Topic::all(&classic).collect();
    let differs =
        |topic: &Topic| !known.contains(topic) || topic.statement(&classic) != topic.statement(rules);
    topics.iter().copied().filter(differs).collect()
}

/// A question on a kind has that kind in it.
fn is_about(topic: Topic, position: &State, ask: &Ask) -> bool {
    match (topic, position) {
        (Topic::Ant(kind), State::Ants(game)) => game.colony().next().is_some_and(|ant| ant.kind() == kind),
        (Topic::Zombie(kind), State::Ants(game)) => {
            game.horde().next().is_some_and(|zombie| zombie.kind() == kind)
        }
        (Topic::Unit(side), State::Orcs(battle)) => {
            matches!(*ask, Ask::Square(at) | Ask::UnitLife(at) if battle.grid.unit(at).is_some_and(|unit| unit.kind == side))
        }
        (Topic::Rule(Rule::Invasion), _) => *ask == Ask::WhatFollows,
        _ => true,
    }
}
