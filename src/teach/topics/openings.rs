//! For each topic, the beginnings of tiny games that may show it at work.
//!
//! The first is written for it, and does so under the classic rules. The rest are for a pack that spoils that.

use std::iter;
use std::sync::Arc;

use super::{Rule, Topic};
use crate::game::ants::{self, AntAbility, Campaign, Trait};
use crate::game::orcs::{self, Layout};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Action, Change};
use crate::teach::scenario::{Roster, Scenario};

pub fn of(topic: Topic, rules: &Rulebook) -> Vec<Vec<Action>> {
    match rules {
        Rulebook::Ants(rules) => invasions(topic, rules),
        Rulebook::Orcs(rules) => battles(topic, rules),
    }
}

/// A scenario, and the fights that must be played even if the topic has come up before them.
fn invasion(topic: Topic, rules: &ants::Rules) -> (&'static str, usize) {
    match topic {
        Topic::Ant(kind) => match rules[kind].ability {
            AntAbility::Muster { .. } => ("2 ? R", 1),
            AntAbility::Blast { .. } => ("? carpenter IS", 1),
            AntAbility::Bane { against: Trait::Flammable, .. } => ("2 ? I", 1),
            AntAbility::Bane { against: Trait::Gigantic, .. } => ("2 ? G", 1),
            AntAbility::Reach => ("? SZ", 2),
            _ => ("2 ? ZZ", 1),
        },
        Topic::Zombie(_) => ("2 carpenter ?Z", 1),
        Topic::Trait(Trait::Flammable) => ("2 fire I", 1),
        Topic::Trait(Trait::Gigantic) => ("2 pharaoh G", 1),
        Topic::Rule(Rule::Recruit) => ("fire bullet Z", 0),
        Topic::Rule(Rule::Digits) => ("Z12", 0),
        Topic::Rule(Rule::Invasion) => ("fire SS", 2),
        Topic::Rule(Rule::Fight) => ("2 carpenter I", 1),
        Topic::Rule(Rule::LastStrike) => ("bullet Z", 1),
        Topic::Rule(Rule::Healing) => ("fire Z | Z", 1),
        Topic::Rule(Rule::Losing) => ("carpenter G", 1),
        Topic::Rule(Rule::Blast) => ("citronella bullet thief GS", 1),
        Topic::Rule(Rule::Armor) => ("army A", 3),
        Topic::Rule(Rule::AnyKill) => ("fire RS", 1),
        Topic::Rule(Rule::Reflection) => ("thief fire G", 1),
        Topic::Rule(Rule::Raising) => ("bullet fire V", 1),
        Topic::Rule(Rule::Bonus) => ("2 sugar IS", 2),
        Topic::Rule(Rule::Theft) => ("fire N", 1),
        _ => ("fire S", 1),
    }
}

fn invasions(topic: Topic, rules: &Arc<ants::Rules>) -> Vec<Vec<Action>> {
    let (own, fights) = invasion(topic, rules);
    let opening = |scenario: &Scenario, fights: usize| {
        // The ruling on theft is about an empty store.
        let price = scenario.price(rules);
        let food = if topic == Rule::Theft.into() { price } else { Campaign::USUAL_FOOD.max(price + 20) };
        scenario.actions(rules, food).into_iter().chain(vec![Action::Step; fights]).collect()
    };
    let roster = Roster::whole(rules);
    let written = roster.scenarios(own).into_iter().map(|scenario| (scenario, fights));
    let others = ["2 ? ?1", "? ?", "30 ? ?"].into_iter().flat_map(|pattern| roster.scenarios(pattern));
    let is_led_by_topic = |(scenario, _): &(Scenario, usize)| match topic {
        Topic::Ant(kind) => scenario.rounds[0].ants[0] == kind,
        Topic::Zombie(kind) => scenario.rounds[0].horde.starts_with(rules[kind].letter),
        _ => true,
    };
    let all = written.chain(others.map(|scenario| (scenario, 0))).filter(is_led_by_topic);
    all.map(|(scenario, fights)| opening(&scenario, fights)).collect()
}

/// A grid, and the roll to fix before each of its first turns.
fn battle(topic: Topic) -> (&'static str, &'static [Option<u32>]) {
    match topic {
        Topic::Rule(Rule::Adjacent) => (".O/D", &[Some(3)]),
        Topic::Rule(Rule::Edge) => ("..D......O", &[]),
        Topic::Rule(Rule::Order) => ("O/.O/./....D/.....D", &[]),
        Topic::Rule(Rule::Attack) => (".D/DO", &[]),
        Topic::Rule(Rule::Charge) => ("O/./..D", &[Some(3)]),
        Topic::Rule(Rule::Simultaneous | Rule::InOrder) => ("DO", &[Some(5)]),
        Topic::Rule(Rule::Removal) => ("OD", &[Some(6)]),
        Topic::Rule(Rule::Victory) => ("OD/O", &[Some(6)]),
        Topic::Rule(Rule::Draw) => ("OD", &[Some(3), Some(6)]),
        Topic::Rule(Rule::Ceasefire) => ("D........O", &[]),
        Topic::Rule(Rule::Dice) => ("OD", &[None, Some(2)]),
        _ => ("O/././....D", &[]),
    }
}

fn battles(topic: Topic, rules: &Arc<orcs::Rules>) -> Vec<Vec<Action>> {
    let start = |rows, seed| {
        let layout = Layout::parse(rows, orcs::Rules::classic()).expect("the tests show every topic");
        Action::from(Change::battle(rules, layout, seed))
    };
    let ((own, rolls), orcs::Damage { least, most }) = (battle(topic), rules.any_damage());
    let fix = |roll: u32| Action::from(Change::DiceSet { roll: roll.clamp(least, most) });
    // Where damage is never rolled, fixed dice would only puzzle.
    let is_rolled = topic == Rule::Dice.into() || rules.is_rolled();
    let turns =
        rolls.iter().flat_map(|roll| roll.filter(|_| is_rolled).map(fix).into_iter().chain([Action::Step]));
    let others =
        ["OD", "DO", "DO/D", "OD/O"].into_iter().flat_map(|rows| (1..=20).map(move |seed| (rows, seed)));
    let written = iter::once(start(own, 1)).chain(turns).collect();
    let seeded = others.map(|(rows, seed)| match topic {
        Topic::Rule(Rule::Dice) => vec![start(rows, seed), fix(most)],
        _ => vec![start(rows, seed)],
    });
    iter::once(written).chain(seeded).collect()
}
