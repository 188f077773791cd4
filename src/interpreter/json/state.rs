//! The state and the errors as JSON.

use serde::{Serialize, Serializer};

use crate::game::ants::{Ant, Game, Phase, Zombie};
use crate::game::orcs::{Battle, Square, Unit};
use crate::game::timeline::State;
use crate::text::error::{Error, ErrorCode, Place};

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StateView<'a> {
    Ants {
        round: u32,
        rounds: u32,
        phase: Phase,
        food: u32,
        colony: Vec<FighterView<'a>>,
        horde: Vec<FighterView<'a>>,
        armies: u32,
        fights: u32,
        coming: Option<&'a str>,
        score: Option<u32>,
    },
    Orcs {
        turn: u32,
        seed: u64,
        dice: Option<u32>,
        outcome: Option<&'a str>,
        units: Vec<UnitView<'a>>,
    },
}

#[derive(Serialize)]
struct UnitView<'a> {
    kind: &'a str,
    at: Square,
    life: u32,
}

#[derive(Serialize)]
struct FighterView<'a> {
    kind: &'a str,
    life: u32,
    /// Only where there is some, so that any other fighter is just its kind and life.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    armor: bool,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Ants(game) => ants(game),
            Self::Orcs(battle) => orcs(battle),
        }
        .serialize(serializer)
    }
}

fn ants(game: &Game) -> StateView<'_> {
    let rules = game.rules();
    let ant = |ant: Ant| FighterView { kind: &rules[ant.kind()].name, life: ant.life(), armor: false };
    let zombie = |zombie: Zombie| FighterView {
        kind: &rules[zombie.kind()].name,
        life: zombie.life(),
        armor: zombie.has_armor(),
    };
    StateView::Ants {
        round: game.round(),
        rounds: game.rounds(),
        phase: game.phase(),
        food: game.food(),
        colony: game.colony().map(ant).collect(),
        horde: game.horde().map(zombie).collect(),
        armies: game.armies(),
        fights: game.fights(),
        coming: (game.phase() == Phase::Recruit).then(|| game.round_horde().text()),
        score: game.score(),
    }
}

fn orcs(battle: &Battle) -> StateView<'_> {
    let rules = battle.rules();
    let unit = |Unit { kind, at, life }| UnitView { kind: &rules[kind].name, at, life };
    StateView::Orcs {
        turn: battle.turn(),
        seed: battle.seed(),
        dice: battle.fixed_roll(),
        outcome: battle.outcome().map(|outcome| rules.outcome_name(outcome)),
        units: battle.units().map(unit).collect(),
    }
}

#[derive(Serialize)]
struct ErrorView<'a> {
    code: ErrorCode,
    message: &'a str,
    help: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = self.place();
        let (file, line, column) = (place.map(Place::file), place.map(Place::line), place.map(Place::column));
        ErrorView { code: self.code(), message: self.message(), help: self.help(), file, line, column }
            .serialize(serializer)
    }
}
