//! The answer to what is asked: by the rules, and under each misreading of them.

use super::answer::Answer;
use super::ask::{self, Ask};
use crate::game::ants::{self, Game, Trait};
use crate::game::orcs::{Battle, Outcome};
use crate::game::timeline::Event;
use crate::teach::misreading::{Aftermath, Ending, Misreading, Mistake, Play, Reading, Request, Snapshot};

/// The words for what follows a fight, in the order of [`Answer::Choice`].
pub const SEQUELS: [&str; 4] = ["fight", "round", "won", "lost"];

/// `step` is the fight that the engine played from here.
pub fn of_game(ask: &Ask, game: &Game, step: &[Event]) -> Option<Answer> {
    let mut played = game.clone();
    let snapshot = requests(ask, game).iter().map(|request| request.on(&mut played)).last()??;
    let (mut ants, mut zombies): (Vec<_>, Vec<_>) =
        ((0..game.colony().len()).collect(), (0..game.horde().len()).collect());
    let mut unhealed = game.clone();
    for event in step.iter().filter_map(Event::of_ants) {
        match event {
            ants::Event::Survived { .. } => break,
            ants::Event::AntDied { place, .. } => _ = ants.remove(place as usize),
            // One that was raised in this fight had no place before it.
            ants::Event::ZombieDied { place, .. } if (place as usize) < zombies.len() => {
                _ = zombies.remove(place as usize)
            }
            _ => {}
        }
        unhealed.apply(event);
    }
    let by_place = |count: usize, places: Vec<usize>, lives: Vec<u32>| {
        let mut all = vec![0; count];
        std::iter::zip(places, lives).for_each(|(place, life)| all[place] = life.cast_signed());
        all
    };
    let ants = by_place(game.colony().len(), ants, unhealed.colony().map(|ant| ant.life()).collect());
    let zombies =
        by_place(game.horde().len(), zombies, unhealed.horde().map(|zombie| zombie.life()).collect());
    read_off(ask, &Aftermath { ants, zombies, snapshot })
}

/// Each wrong answer that a known mistake gives, with the first mistake that gives it.
pub fn mistaken(ask: &Ask, game: &Game, right: Answer) -> Vec<(Answer, String)> {
    /// Each mistake plays the fight again.
    const LARGEST: usize = 200;
    if game.colony().len() + game.horde().len() + game.round_horde().len() > LARGEST {
        return Vec::new();
    }
    let reading = Reading::right(game.rules().clone(), game.campaign().food, game.rounds());
    let traits = game
        .horde()
        .take(1)
        .flat_map(|front| Trait::ALL.map(|weakness| Mistake::Trait { zombie: front.kind(), weakness }));
    let requests = requests(ask, game);
    let mut found: Vec<(Answer, String)> = Vec::new();
    for mistake in Misreading::ALL.iter().map(|&misreading| Mistake::Misread(misreading)).chain(traits) {
        let misread = reading.with(mistake);
        let mut play = Play::resume(&misread, game);
        let aftermath = match &requests[..] {
            [Request::Fight] => play.foresee(),
            requests => {
                let snapshot = requests.iter().fold(Snapshot::default(), |_, request| play.act(request));
                Aftermath { ants: Vec::new(), zombies: Vec::new(), snapshot }
            }
        };
        let is_new = |answer: &Answer| *answer != right && found.iter().all(|(earlier, _)| earlier != answer);
        let answer = read_off(ask, &aftermath).filter(is_new);
        found.extend(answer.map(|answer| (answer, reading.sentence(mistake, &Snapshot::of(game)))));
    }
    found
}

fn requests(ask: &Ask, game: &Game) -> Vec<Request> {
    match ask {
        Ask::Arrivals => vec![Request::Invade(game.round_horde().text().to_owned())],
        Ask::Change(orders) => orders.iter().map(|&kind| Request::Recruit(kind)).collect(),
        _ => vec![Request::Fight],
    }
}

fn read_off(ask: &Ask, Aftermath { ants, zombies, snapshot }: &Aftermath) -> Option<Answer> {
    let life = |life: &i32| Answer::Life((*life).max(0).into());
    Some(match *ask {
        Ask::AntLife(place) => life(ants.get(place)?),
        Ask::ZombieLife(place) => life(zombies.get(place)?),
        Ask::Deaths => Answer::Deaths { ant: *ants.first()? <= 0, zombie: *zombies.first()? <= 0 },
        Ask::Food | Ask::Change(_) => Answer::Number(snapshot.food.into()),
        Ask::Zombies | Ask::Arrivals => Answer::Number(snapshot.horde.len() as i64),
        Ask::Healed => life(&snapshot.colony.first().filter(|_| snapshot.invasion_over)?.life?),
        Ask::WhatFollows => Answer::Choice(match snapshot.ending {
            None => usize::from(snapshot.invasion_over),
            Some(Ending::Won { .. }) => 2,
            Some(Ending::Lost) => 3,
        }),
        Ask::Square(_) | Ask::UnitLife(_) | Ask::Units => return None,
    })
}

/// `step` is the turn that has led to `after`.
pub fn of_battle(ask: &Ask, after: &Battle, step: &[Event]) -> Option<Answer> {
    let goal = |at| ask::moves(step).find(|&(from, _)| from == at).map(|(_, to)| to);
    Some(match *ask {
        Ask::Square(from) => Answer::Square { from: Some(from), to: goal(from)? },
        Ask::UnitLife(from) => Answer::Life(after.grid.unit(goal(from)?).map_or(0, |unit| unit.life.into())),
        Ask::Units => Answer::Number(after.units().count() as i64),
        // `none` comes after the outcomes.
        Ask::WhatFollows => {
            Answer::Choice(after.outcome().map_or(Outcome::ALL.len(), |outcome| outcome as usize))
        }
        _ => return None,
    })
}
