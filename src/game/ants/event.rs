//! The facts of an ants game. Each carries its cause, so a view never plays a rule again.

use serde::Serialize;

use super::{AntKind, Trait, ZombieKind};

/// Something that happened in an ants game. `docs/json.md` describes every field.
///
/// A `place` counts from 0 at the front of its queue; `food` is the store afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of the JSON manual")]
pub enum Event {
    /// An ant joined the back of the colony.
    #[non_exhaustive]
    Recruited { ant: AntKind, cost: u32, food: u32 },
    /// Recruiting ended, and the round's horde took the field.
    #[non_exhaustive]
    HordeArrived { round: u32, zombies: u32 },
    /// The two fronts met. Fights are numbered through the whole game.
    #[non_exhaustive]
    FightBegan { fight: u32, ant: AntKind, zombie: ZombieKind },
    /// The front ant attacked.
    #[non_exhaustive]
    AntAttacked {
        ant: AntKind,
        boost: Option<Boost>,
        #[serde(flatten)]
        hit: Hit,
    },
    /// A sugar ant's kill brought food.
    #[non_exhaustive]
    Harvested { amount: u32, food: u32 },
    /// The front zombie attacked the front ant, perhaps while `dying`.
    #[non_exhaustive]
    ZombieAttacked { zombie: ZombieKind, ant: AntKind, damage: u32, before: u32, life: u32, dying: bool },
    /// A thief ant sent back half of an `attack`.
    #[non_exhaustive]
    Reflected {
        attack: u32,
        #[serde(flatten)]
        hit: Hit,
    },
    /// A radioactive zombie hurt the one behind it.
    #[non_exhaustive]
    Splashed {
        #[serde(flatten)]
        hit: Hit,
    },
    /// A voodoo zombie, perhaps `dying`, added a zombie to the back of the horde.
    #[non_exhaustive]
    Raised { zombie: ZombieKind, dying: bool },
    /// A ninja zombie took food.
    #[non_exhaustive]
    Stolen { amount: u32, food: u32 },
    /// An attack or an ability did not take place.
    #[non_exhaustive]
    Skipped { reason: Skip },
    /// A dead ant left the colony.
    #[non_exhaustive]
    AntDied { ant: AntKind, place: u32, cause: Blow },
    /// A dead citronella ant hurt this many living `ants` and `zombies`; `absorbed` had armor.
    #[non_exhaustive]
    Blasted { damage: u32, ants: u32, zombies: u32, absorbed: u32 },
    /// A dead zombie left the horde, and paid its reward.
    #[non_exhaustive]
    ZombieDied { zombie: ZombieKind, place: u32, cause: Blow, reward: u32, food: u32 },
    /// No zombie is left, and the surviving `ants` healed.
    #[non_exhaustive]
    Survived { round: u32, ants: u32 },
    /// Recruiting opened for the next round.
    #[non_exhaustive]
    RoundBegan { round: u32 },
    /// The last round was survived.
    #[non_exhaustive]
    Won { score: u32 },
    /// No ant is left to face these zombies.
    #[non_exhaustive]
    Lost { round: u32, zombies: u32 },
}

/// Damage to one zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The zombie that was hit.
    pub zombie: ZombieKind,
    /// Where it stands, from 0 at the front.
    pub place: u32,
    /// The force of the hit, whether or not it was absorbed.
    pub damage: u32,
    /// Whether armor took the hit, and is now gone.
    pub absorbed: bool,
    /// The zombie's life before the hit.
    pub before: u32,
    /// Its life after, never below 0.
    pub life: u32,
}

/// Why an ant hit harder than its plain attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of the JSON manual")]
pub enum Boost {
    /// By `each` for all the `armies` recruited so far.
    #[non_exhaustive]
    Muster { each: u32, armies: u32 },
    /// By `extra`, because the zombie has a weakness.
    #[non_exhaustive]
    Bane { against: Trait, extra: u32 },
}

/// A source of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blow {
    /// The attack of the other queue's front.
    Attack,
    /// A thief ant's reflection.
    Reflection,
    /// A radioactive zombie's splash.
    Splash,
    /// A citronella ant's blast.
    Blast,
}

/// Why an attack or an ability did not take place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Skip {
    /// A thief ant has no attack.
    NoAttack,
    /// A weaver ant had no second zombie to hit.
    NoSecondZombie,
    /// A sugar ant's hit was not the kill.
    NoKill,
    /// A leafcutter ant killed the zombie before it could attack.
    CutDown,
    /// A radioactive zombie had nobody behind it.
    NobodyBehind,
    /// A voodoo zombie's attack did not kill.
    AntSurvived,
    /// A ninja zombie found the store empty.
    NoFood,
}

impl Boost {
    pub(crate) fn extra(self) -> u32 {
        match self {
            Self::Muster { each, armies } => each * armies,
            Self::Bane { extra, .. } => extra,
        }
    }
}
