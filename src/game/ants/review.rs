//! Compares a game's recruiting with perfect play, round by round.

use super::solver::{Limit, Solution};
use super::{AntKind, Event, Game};

pub(crate) struct Review {
    pub rounds: Vec<Decision>,
    /// The best score at the start, if any line wins.
    pub best: Option<u32>,
    /// Whether every search proved its answer.
    pub exact: bool,
    /// What stopped the first search that did not.
    pub stopped_by: Option<Limit>,
}

/// One round's recruiting.
pub(crate) struct Decision {
    pub recruits: Vec<AntKind>,
    /// The best score within reach before it and after it.
    pub before: Option<u32>,
    pub after: Option<u32>,
    pub proved: bool,
    pub better: Vec<AntKind>,
    pub slip: Option<BadRecruit>,
}

impl Decision {
    /// Whether these recruits lowered the best score within reach.
    pub fn loses_points(&self) -> bool {
        self.after < self.before
    }
}

/// The first decision of a round after which the best score was out of reach.
#[derive(Clone, Copy)]
pub(crate) struct BadRecruit {
    /// Which recruit, from 1.
    pub recruit: usize,
    /// `None` if the slip was to say `done` instead.
    pub ant: Option<AntKind>,
}

impl Review {
    /// `game` is the position now, and `log` the events that led to it.
    pub fn of(
        game: &Game,
        log: impl Iterator<Item = Event>,
        mut solve: impl FnMut(&Game) -> Solution,
    ) -> Self {
        // The campaign now holds each horde as it was fought, whatever it was replaced from.
        let mut position = Game::new(game.campaign().clone());
        let mut solution = solve(&position);
        let (mut rounds, mut exact) = (Vec::new(), solution.exact);
        let mut stopped_by = solution.stopped_by;
        for (recruits, ended) in orders(log) {
            let start = position.clone();
            position = start.after_recruiting(&recruits);
            if ended {
                position.play_invasion(&mut |_| {});
            }
            let next = solve(&position);
            let proved = solution.exact && next.exact;
            // After a slip: how many of the first recruits still kept the best score within reach.
            let sound = (proved && next.score < solution.score).then(|| {
                let lengths: Vec<usize> = (1..=recruits.len()).collect();
                lengths.partition_point(|&length| {
                    solve(&start.after_recruiting(&recruits[..length])).score == solution.score
                })
            });
            // Of the best lines, one that keeps the recruits that were sound.
            let kept = &recruits[..sound.unwrap_or(0)];
            let mended = (!kept.is_empty()).then(|| solve(&start.after_recruiting(kept)));
            let (kept, rest) = match &mended {
                Some(mended) if mended.score == solution.score => (kept, mended),
                _ => (&[][..], &solution),
            };
            let better = [kept, rest.rounds.first().map_or(&[], Vec::as_slice)].concat();
            let slip =
                sound.map(|sound| BadRecruit { recruit: sound + 1, ant: recruits.get(sound).copied() });
            rounds.push(Decision {
                recruits,
                before: solution.score,
                after: next.score,
                proved,
                better,
                slip,
            });
            stopped_by = stopped_by.or(next.stopped_by);
            (solution, exact) = (next, exact && proved);
        }
        // An unfinished search may miss a score that a later one found.
        let mut best = solution.score;
        for round in rounds.iter_mut().rev() {
            (round.after, round.before) = (best, round.before.max(best));
            best = round.before;
        }
        Self { rounds, best, exact, stopped_by }
    }
}

/// Each round's recruits, and whether `done` followed them.
fn orders(log: impl Iterator<Item = Event>) -> Vec<(Vec<AntKind>, bool)> {
    let (mut orders, mut open) = (Vec::new(), Vec::new());
    for event in log {
        match event {
            Event::Recruited { ant, .. } => open.push(ant),
            Event::HordeArrived { .. } => orders.push((std::mem::take(&mut open), true)),
            _ => {}
        }
    }
    if !open.is_empty() {
        orders.push((open, false));
    }
    orders
}

/// What one recruit goes on to do in a line of play.
#[derive(Default)]
pub(crate) struct Career {
    pub fights: u32,
    /// The zombies that die in its fights, and the food that they bring.
    pub kills: u32,
    pub food: u32,
    pub first_round: Option<u32>,
    pub dies: bool,
}

impl Career {
    /// Follows the first recruit of a solution for a game that is recruiting.
    pub fn of_next_recruit(game: &Game, solution: &Solution) -> Self {
        let (mut career, mut position) = (Self::default(), game.clone());
        let (mut ahead, mut fighting) = (game.colony().len() as u32, false);
        for recruits in &solution.rounds {
            let round = position.round();
            position = position.after_recruiting(recruits);
            position.play_invasion(&mut |event| match event {
                Event::FightBegan { .. } => {
                    fighting = ahead == 0 && !career.dies;
                    if fighting {
                        career.fights += 1;
                        career.first_round.get_or_insert(round);
                    }
                }
                Event::AntDied { place, .. } if place < ahead => ahead -= 1,
                Event::AntDied { place, .. } if place == ahead => career.dies = true,
                Event::Harvested { amount, .. } if fighting => career.food += amount,
                Event::ZombieDied { reward, .. } if fighting => {
                    (career.kills, career.food) = (career.kills + 1, career.food + reward)
                }
                _ => {}
            });
        }
        career
    }
}
