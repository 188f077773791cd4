//! A state of either game, as much of it as the picture shows.

use serde::Serialize;

use crate::game::ants::{Ant, AntAbility, Game, Phase, Zombie};
use crate::game::orcs::{self, Battle, Side};
use crate::game::timeline::{Change, Event, State};
use crate::render::{kinds, queues};

/// Fighters drawn of each queue.
pub const IN_VIEW: usize = 12;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Scene<'a> {
    Ants {
        title: &'a str,
        round: u32,
        rounds: u32,
        phase: Phase,
        food: u32,
        score: Option<u32>,
        ants: usize,
        zombies: usize,
        colony: Vec<DrawnFighter<'a>>,
        horde: Vec<DrawnFighter<'a>>,
        fronts: NextFight,
    },
    Orcs {
        title: &'a str,
        turn: u32,
        /// Once the battle is over.
        dice: Option<String>,
        outcome: Option<&'a str>,
        sides: [DrawnSide<'a>; 2],
        units: Vec<DrawnUnit<'a>>,
    },
}

#[derive(Serialize)]
pub struct DrawnFighter<'a> {
    kind: &'a str,
    letter: char,
    life: u32,
    max: u32,
    armor: bool,
}

#[derive(Serialize)]
pub struct NextFight {
    ant: Option<Front>,
    zombie: Option<Front>,
}

#[derive(Serialize)]
struct Front {
    attack: Option<u32>,
    reward: Option<u32>,
    ability: String,
}

#[derive(Serialize)]
pub struct DrawnSide<'a> {
    name: &'a str,
    plural: &'a str,
    letter: char,
}

#[derive(Serialize)]
pub struct DrawnUnit<'a> {
    kind: &'a str,
    at: orcs::Square,
    life: u32,
    max: u32,
}

impl<'a> Scene<'a> {
    /// `log` has the events of the whole game.
    pub fn of(state: &'a State, log: &[Event]) -> Self {
        match state {
            State::Ants(game) => queues(game),
            State::Orcs(battle) => grid(battle, log),
        }
    }

    /// A question may ask how many zombies are coming.
    pub fn without_preview(mut self) -> Self {
        if let Self::Ants { phase: Phase::Recruit, zombies, horde, fronts, .. } = &mut self {
            (*zombies, *horde, fronts.zombie) = (0, Vec::new(), None);
        }
        self
    }
}

fn queues(game: &Game) -> Scene<'_> {
    let (rules, (horde, zombies)) = (game.rules(), queues::facing(game));
    let ant = |ant: Ant| {
        let row = &rules[ant.kind()];
        let letter = row.name.chars().flat_map(char::to_uppercase).next().unwrap_or('?');
        DrawnFighter { kind: &row.name, letter, life: ant.life(), max: row.life, armor: false }
    };
    let zombie = |zombie: Zombie| {
        let row = &rules[zombie.kind()];
        DrawnFighter {
            kind: &row.name,
            letter: row.letter,
            life: zombie.life(),
            max: row.life,
            armor: zombie.has_armor(),
        }
    };
    let fronts = NextFight {
        ant: game.colony().next().map(|ant| ant_front(game, ant)),
        zombie: queues::facing(game).0.next().map(|zombie| zombie_front(game, zombie)),
    };
    Scene::Ants {
        title: &rules.title,
        round: game.round(),
        rounds: game.rounds(),
        phase: game.phase(),
        food: game.food(),
        score: game.score(),
        ants: game.colony().len(),
        zombies,
        colony: game.colony().take(IN_VIEW).map(ant).collect(),
        horde: horde.take(IN_VIEW).map(zombie).collect(),
        fronts,
    }
}

fn grid<'a>(battle: &'a Battle, log: &[Event]) -> Scene<'a> {
    let rules = battle.rules();
    let side = |side| {
        let orcs::Army { name, plural, letter, .. } = &rules[side];
        DrawnSide { name, plural, letter: *letter }
    };
    let unit = |orcs::Unit { kind, at, life }| DrawnUnit {
        kind: &rules[kind].name,
        at,
        life,
        max: rules[kind].life,
    };
    Scene::Orcs {
        title: &rules.title,
        turn: battle.turn(),
        dice: battle.outcome().map(|_| dice(log)),
        outcome: battle.outcome().map(|outcome| rules.outcome_name(outcome)),
        sides: Side::BOTH.map(side),
        units: battle.units().map(unit).collect(),
    }
}

fn ant_front(game: &Game, ant: Ant) -> Front {
    let row = &game.rules()[ant.kind()];
    let mut ability = kinds::ant_ability(game.rules(), ant.kind());
    if game.rules().musters(ant.kind()) {
        ability += &format!(": {}", game.armies());
    }
    let attacks = !matches!(row.ability, AntAbility::Reflect);
    Front { attack: attacks.then_some(row.attack), reward: None, ability }
}

fn zombie_front(game: &Game, zombie: Zombie) -> Front {
    let row = &game.rules()[zombie.kind()];
    let ability = kinds::zombie_ability_now(game.rules(), zombie);
    Front { attack: Some(row.attack), reward: Some(row.reward), ability }
}

/// The dice that a battle's turns were played with. A seed that no turn used is left out.
fn dice(battle: &[Event]) -> String {
    const NAMED: usize = 3;
    let (mut next, mut used) = (None, Vec::new());
    for event in battle {
        match event {
            Event::Setup(setup) => match *setup.0 {
                Change::BattleStarted { seed, .. } | Change::SeedSet { seed } => {
                    next = Some(format!("seed {seed}"))
                }
                Change::DiceSet { roll } => next = Some(format!("every roll set to {roll}")),
                _ => {}
            },
            Event::Orcs(orcs::Event::TurnBegan { .. }) => used.extend(next.take()),
            _ => {}
        }
    }
    used.dedup();
    if used.len() > NAMED { "dice that were changed many times".to_owned() } else { used.join(", then ") }
}
