//! Short ants games, made up to put a rule to work. `check`, the drill and the examples of `rules` play them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::game::ants::{AntKind, Campaign, Horde, Rules, ZombieKind};
use crate::game::timeline::{Action, Change};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub ants: Vec<AntKind>,
    /// Empty where the scenario ends with the recruiting.
    pub horde: String,
}

/// The kinds that scenarios are made of. It has at least one of each side.
pub struct Roster<'a> {
    pub rules: &'a Rules,
    pub ants: Vec<AntKind>,
    pub zombies: Vec<ZombieKind>,
}

impl<'a> Roster<'a> {
    pub fn whole(rules: &'a Rules) -> Self {
        Self { rules, ants: rules.ants().collect(), zombies: rules.zombies().collect() }
    }

    /// Reads a pattern such as `2 sugar fire ZZ | ? ?Z`: in each round some ants, and then a horde.
    ///
    /// `?` is any ant, or in a horde any zombie, and there is a scenario for each choice. The rest are
    /// classic kinds, which a pack may have changed: then it puts some other rule to work.
    pub fn scenarios(&self, pattern: &str) -> Vec<Scenario> {
        let rounds = pattern.split(" | ").map(|round| round.rsplit_once(' ').unwrap_or(("", round)));
        let choices = |is_any: bool| if is_any { usize::MAX } else { 1 };
        let ants = self.ants.iter().take(choices(rounds.clone().any(|(ants, _)| ants.contains('?'))));
        let zombies = self.zombies.iter().take(choices(rounds.clone().any(|(_, horde)| horde.contains('?'))));
        let pairs = ants.flat_map(|&ant| zombies.clone().map(move |&zombie| (ant, zombie)));
        let scenario = |(ant, zombie)| {
            let round =
                |(ants, horde)| Round { ants: self.colony(ants, ant), horde: self.horde(horde, zombie) };
            Scenario { rounds: rounds.clone().map(round).collect() }
        };
        pairs.map(scenario).collect()
    }

    /// After each zombie of its horde stands one of `digits`.
    pub fn random_round(
        &self,
        dice: &mut impl Rng,
        ants: RangeInclusive<u32>,
        zombies: RangeInclusive<u32>,
        digits: &[&str],
    ) -> Round {
        let ants = (0..dice.random_range(ants)).filter_map(|_| self.ants.choose(dice).copied()).collect();
        let groups = (0..dice.random_range(zombies)).filter_map(|_| {
            Some(format!("{}{}", self.rules[*self.zombies.choose(dice)?].letter, digits.choose(dice)?))
        });
        Round { ants, horde: groups.collect() }
    }

    fn colony(&self, words: &str, any: AntKind) -> Vec<AntKind> {
        let (mut colony, mut count) = (Vec::new(), 1);
        for word in words.split_whitespace() {
            if let Ok(number) = word.parse() {
                count = number;
            } else {
                let named = self.ants.iter().copied().find(|&kind| self.rules[kind].name == word);
                colony.extend(vec![named.unwrap_or(any); std::mem::replace(&mut count, 1)]);
            }
        }
        colony
    }

    /// `any` takes the place of `?`, and of a kind that the roster lacks.
    pub fn horde(&self, classic: &str, any: ZombieKind) -> String {
        let letter = |character| {
            let letter = self.rules.relettered(character);
            let is_lacking =
                self.rules.zombie_lettered(letter).is_some_and(|kind| !self.zombies.contains(&kind));
            if character == '?' || is_lacking { self.rules[any].letter } else { letter }
        };
        classic.chars().map(letter).collect()
    }
}

impl Scenario {
    /// What the first round's ants cost.
    pub fn price(&self, rules: &Rules) -> u32 {
        self.rounds[0].ants.iter().map(|&ant| rules[ant].cost).sum()
    }

    /// Starts the game, recruits the first round's ants, and brings on its horde.
    pub fn actions(&self, rules: &Arc<Rules>, food: u32) -> [Action; 3] {
        let horde = |round: &Round| Horde::parse(&round.horde, rules).expect("a roster writes valid hordes");
        let campaign =
            Campaign { rules: rules.clone(), food, hordes: self.rounds.iter().map(horde).collect() };
        let order = self.rounds[0].ants.iter().map(|&ant| (1, ant)).collect();
        [Change::CampaignStarted(campaign.into()).into(), Action::Recruit(order), Action::Invade]
    }
}
