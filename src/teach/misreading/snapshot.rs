//! What a player can do to an ants game, and what can be seen of it afterwards.

use crate::game::ants::{AntKind, Game, Horde, Phase, ZombieKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Start,
    Recruit(AntKind),
    /// Brings on the horde that this string spells.
    Invade(String),
    Fight,
}

/// Its numbers have signs, since mistakes take them below 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub round: i32,
    pub food: i32,
    pub colony: Vec<SeenFighter<AntKind>>,
    pub horde: Vec<SeenFighter<ZombieKind>>,
    /// Whether the request was a recruit that was turned down.
    pub refused: bool,
    /// Whether the request was an invasion's last fight.
    pub invasion_over: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenFighter<Kind> {
    pub kind: Kind,
    /// `None` where a program does not show it.
    pub life: Option<i32>,
}

impl<Kind: PartialEq> SeenFighter<Kind> {
    /// Whether they agree in all that can be seen of both.
    pub fn may_be(&self, other: &Self) -> bool {
        self.kind == other.kind && self.life.zip(other.life).is_none_or(|(own, others)| own == others)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { score: Option<i32> },
    Lost,
}

impl Request {
    /// Does this to the engine's game, if that has come to where it can be done.
    pub fn on(&self, game: &mut Game) -> Option<Snapshot> {
        let mut refused = false;
        match (self, game.phase()) {
            (Self::Start, _) => {}
            (&Self::Recruit(ant), Phase::Recruit) => match game.may_recruit(&[(1, ant)]) {
                Ok(()) => game.recruit(ant, &mut drop),
                Err(_) => refused = true,
            },
            (Self::Invade(zombies), Phase::Recruit) => {
                game.replace_horde(game.round(), Horde::parse(zombies, game.rules()).ok()?);
                game.invade(&mut drop);
            }
            (Self::Fight, Phase::Invasion) => game.fight(&mut drop),
            _ => return None,
        }
        let invasion_over = *self == Self::Fight && game.phase() != Phase::Invasion;
        Some(Snapshot { refused, invasion_over, ..Snapshot::of(game) })
    }
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        Self {
            round: game.round().cast_signed(),
            food: game.food().cast_signed(),
            colony: game
                .colony()
                .map(|ant| SeenFighter { kind: ant.kind(), life: Some(ant.life().cast_signed()) })
                .collect(),
            horde: game
                .horde()
                .map(|one| SeenFighter { kind: one.kind(), life: Some(one.life().cast_signed()) })
                .collect(),
            ending: match game.phase() {
                Phase::Won => Some(Ending::Won { score: game.score().map(u32::cast_signed) }),
                Phase::Lost => Some(Ending::Lost),
                _ => None,
            },
            ..Self::default()
        }
    }
}
