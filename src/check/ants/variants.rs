//! What is in a scenario, and the slightly different scenarios that shrinking tries.

use super::kind::Kind;
use crate::game::ants::{Horde, Rules, ZombieKind};
use crate::teach::misreading::Request;
use crate::teach::scenario::{Round, Scenario};

impl Scenario {
    pub fn of<'a>(requests: impl IntoIterator<Item = &'a Request>) -> Self {
        let (mut rounds, mut round) = (Vec::new(), Round::default());
        for request in requests {
            match request {
                Request::Recruit(ant) => round.ants.push(*ant),
                Request::Invade(horde) => {
                    rounds.push(Round { horde: horde.clone(), ..std::mem::take(&mut round) })
                }
                Request::Start | Request::Fight => {}
            }
        }
        if !round.ants.is_empty() {
            rounds.push(round);
        }
        Self { rounds }
    }

    pub fn has(&self, kind: Kind, rules: &Rules) -> bool {
        self.rounds.iter().any(|round| match kind {
            Kind::Ant(ant) => round.ants.contains(&ant),
            Kind::Zombie(zombie) => round.horde.contains(rules[zombie].letter),
        })
    }

    /// The assignment does not say what these mean, so only a ruling of ours does.
    pub fn has_digits_in_a_row(&self) -> bool {
        let hordes = self.rounds.iter().map(|round| round.horde.as_bytes());
        hordes.flat_map(|horde| horde.windows(2)).any(|pair| pair.iter().all(u8::is_ascii_digit))
    }

    /// With a letter for every zombie.
    pub fn spelt_out(&self, rules: &Rules) -> Self {
        let mut rounds = self.rounds.clone();
        for round in &mut rounds {
            if let Ok(horde) = Horde::parse(&round.horde, rules) {
                round.horde = horde.zombies(rules).map(|zombie| rules[zombie.kind()].letter).collect();
            }
        }
        Self { rounds }
    }

    /// With two more zombies at the very end.
    pub fn with_more_zombies(&self, rules: &Rules) -> Self {
        let mut rounds = self.rounds.clone();
        if let Some(round) = rounds.last_mut() {
            round.horde.extend([rules[ZombieKind::Standard].letter; 2]);
        }
        Self { rounds }
    }

    /// With one kind in the place of another, if both are of one side.
    pub fn swapped(&self, old: Kind, new: Kind, rules: &Rules) -> Option<Self> {
        let mut rounds = self.rounds.clone();
        for Round { ants, horde } in &mut rounds {
            match (old, new) {
                (Kind::Ant(old), Kind::Ant(new)) => {
                    ants.iter_mut().filter(|ant| **ant == old).for_each(|ant| *ant = new);
                }
                (Kind::Zombie(old), Kind::Zombie(new)) => {
                    *horde = horde.replace(rules[old].letter, &rules[new].letter.to_string());
                }
                _ => return None,
            }
        }
        Some(Self { rounds })
    }

    /// Every scenario that lacks one round, one ant, or one character of a horde.
    pub fn smaller(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        let mut offer = |edit: &dyn Fn(&mut Vec<Round>)| {
            let mut scenario = self.clone();
            edit(&mut scenario.rounds);
            let is_valid = scenario.rounds.iter().all(|round| !round.horde.starts_with(char::is_numeric));
            if is_valid && !smaller.contains(&scenario) {
                smaller.push(scenario);
            }
        };
        for index in 0..self.rounds.len() {
            offer(&|rounds| drop(rounds.remove(index)));
        }
        for (index, round) in self.rounds.iter().enumerate() {
            for place in (0..round.ants.len()).rev() {
                offer(&|rounds| _ = rounds[index].ants.remove(place));
            }
            for (place, _) in round.horde.char_indices().rev() {
                offer(&|rounds| _ = rounds[index].horde.remove(place));
            }
        }
        smaller
    }
}
