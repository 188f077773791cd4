//! A game under a reading, one request at a time.

use std::iter;

use super::battlefield::{Ant, Battlefield, Zombie};
use super::list::Misreading::HealsAfterEveryFight;
use super::reading::Reading;
use super::snapshot::{Request, SeenFighter, Snapshot};
use super::stat::Stat;
use crate::game::ants::Game;

#[derive(Clone)]
pub struct Play<'a>(Battlefield<'a>);

/// The lives are by the places before the fight. Nobody has healed, and those who have left have 0.
pub struct Aftermath {
    pub ants: Vec<i32>,
    pub zombies: Vec<i32>,
    pub snapshot: Snapshot,
}

impl<'a> Play<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let food = reading.number(Stat::Food);
        Self(Battlefield { reading, colony: Vec::new(), horde: Vec::new(), food, armies: 0, survived: 0 })
    }

    /// Takes over the engine's game where it stands, to show what its next fight would be.
    pub fn resume(reading: &'a Reading, game: &Game) -> Self {
        let mut field = Self::new(reading).0;
        (field.food, field.armies) = (game.food().cast_signed(), game.armies().cast_signed());
        field.survived = game.round().cast_signed() - 1;
        for (place, ant) in game.colony().enumerate() {
            let (kind, life) = (ant.kind(), ant.life().cast_signed());
            field.colony.push(Ant { kind, life, armies: field.armies, place: Some(place) });
        }
        for (place, zombie) in game.horde().enumerate() {
            let new = field.new_zombie(zombie.kind());
            let armor = if zombie.has_armor() { new.armor } else { 0 };
            field.horde.push(Zombie { life: zombie.life().cast_signed(), armor, place: Some(place), ..new });
        }
        Self(field)
    }

    /// What the next fight of a game that has just been resumed would leave.
    pub fn foresee(&self) -> Aftermath {
        let mut field = self.0.clone();
        let (mut ants, mut zombies) = (vec![0; field.colony.len()], vec![0; field.horde.len()]);
        if !field.is_decided() {
            field.fight();
        }
        for (place, life) in field.colony.iter().filter_map(|ant| Some((ant.place?, ant.life))) {
            ants[place] = life;
        }
        for (place, life) in field.horde.iter().filter_map(|zombie| Some((zombie.place?, zombie.life))) {
            zombies[place] = life;
        }
        Aftermath { ants, zombies, snapshot: self.clone().act(&Request::Fight) }
    }

    /// A fight that lacks an ant or a zombie only ends the invasion.
    pub fn act(&mut self, request: &Request) -> Snapshot {
        let (field, mut snapshot) = (&mut self.0, Snapshot::default());
        match request {
            Request::Start => *field = Self::new(field.reading).0,
            Request::Recruit(kind) => snapshot.refused = !field.recruit(*kind),
            Request::Invade(horde) => field.invade(horde),
            Request::Fight => {
                if !field.is_decided() {
                    field.fight();
                }
                if field.has(HealsAfterEveryFight) {
                    field.heal();
                }
                snapshot.invasion_over = field.is_decided();
                snapshot.ending = if snapshot.invasion_over { field.end_invasion() } else { None };
            }
        }
        Snapshot {
            round: field.number(Stat::FirstRound) + field.survived,
            food: field.food,
            colony: field
                .colony
                .iter()
                .map(|ant| SeenFighter { kind: ant.kind, life: Some(ant.life) })
                .collect(),
            horde: field
                .horde
                .iter()
                .map(|zombie| SeenFighter { kind: zombie.kind, life: Some(zombie.life) })
                .collect(),
            ..snapshot
        }
    }

    /// Goes on from someone else's food and lives, so that one slip of theirs is not counted again at
    /// every step. Tells whether it can: the queues must hold the same kinds.
    pub fn adopt(&mut self, snapshot: &Snapshot) -> bool {
        let field = &mut self.0;
        field.food = snapshot.food;
        iter::zip(&mut field.colony, &snapshot.colony)
            .for_each(|(ant, seen)| ant.life = seen.life.unwrap_or(ant.life));
        iter::zip(&mut field.horde, &snapshot.horde)
            .for_each(|(zombie, seen)| zombie.life = seen.life.unwrap_or(zombie.life));
        field.colony.iter().map(|ant| ant.kind).eq(snapshot.colony.iter().map(|seen| seen.kind))
            && field.horde.iter().map(|zombie| zombie.kind).eq(snapshot.horde.iter().map(|seen| seen.kind))
    }
}
