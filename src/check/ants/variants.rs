//! What is in a scenario, and the slightly different scenarios that shrinking tries.

use super::kind::Kind;
use crate::game::ants::{Horde, Rules};
use crate::teach::misreading::Request;
use crate::teach::scenario::{Roster, Round, Scenario};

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
    pub fn with_more_zombies(&self, roster: &Roster) -> Self {
        let mut rounds = self.rounds.clone();
        if let Some(round) = rounds.last_mut() {
            round.horde += &roster.horde("ZZ", roster.zombies[0]);
        }
        Self { rounds }
    }

    /// With one kind in the place of another of its side, from this round on.
    pub fn swapped(&self, old: Kind, new: Kind, first_round: usize, rules: &Rules) -> Self {
        let mut rounds = self.rounds.clone();
        for Round { ants, horde } in &mut rounds[first_round..] {
            match (old, new) {
                (Kind::Ant(old), Kind::Ant(new)) => {
                    ants.iter_mut().filter(|ant| **ant == old).for_each(|ant| *ant = new);
                }
                (Kind::Zombie(old), Kind::Zombie(new)) => {
                    *horde = horde.replace(rules[old].letter, &rules[new].letter.to_string());
                }
                _ => {}
            }
        }
        Self { rounds }
    }

    /// The scenarios that lack one round, or a stretch of a colony or of a horde. The longest cuts come first.
    pub fn smaller(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        let mut offer = |edit: &dyn Fn(&mut Vec<Round>)| {
            let mut scenario = self.clone();
            edit(&mut scenario.rounds);
            // Digits that come together by a cut would bring in a ruling.
            let is_valid = scenario.rounds.iter().all(|round| !round.horde.starts_with(char::is_numeric))
                && (self.has_digits_in_a_row() || !scenario.has_digits_in_a_row());
            if is_valid && !smaller.contains(&scenario) {
                smaller.push(scenario);
            }
        };
        for index in 0..self.rounds.len() {
            offer(&|rounds| drop(rounds.remove(index)));
        }
        for length in [16, 4, 2, 1] {
            let cuts =
                |all: usize| (0..all / length).map(move |cut| all - (cut + 1) * length..all - cut * length);
            for (index, round) in self.rounds.iter().enumerate() {
                for cut in cuts(round.ants.len()) {
                    offer(&|rounds| drop(rounds[index].ants.drain(cut.clone())));
                }
                for cut in cuts(round.horde.len()) {
                    offer(&|rounds| drop(rounds[index].horde.drain(cut.clone())));
                }
            }
        }
        smaller
    }
}
