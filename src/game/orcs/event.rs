//! The facts of a battle. Each carries its roll and its cause, so a replay needs no dice.

use serde::Serialize;

use super::{Neighbours, Outcome, Side, Square};

/// Something that happened in a battle. `docs/json.md` describes every field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of the JSON manual")]
pub enum Event {
    /// A turn began. The first is turn 1.
    #[non_exhaustive]
    TurnBegan { turn: u32 },
    /// A unit marched one square.
    #[non_exhaustive]
    Moved { unit: Side, from: Square, to: Square },
    /// A unit could not march.
    #[non_exhaustive]
    Stayed {
        unit: Side,
        at: Square,
        #[serde(flatten)]
        obstacle: Obstacle,
    },
    /// A unit struck one of its `choices`, whose life fell from `before` to `life`.
    #[non_exhaustive]
    Attacked {
        unit: Side,
        from: Square,
        to: Square,
        damage: u32,
        before: u32,
        life: u32,
        choices: Neighbours,
    },
    /// A unit with no life left the grid.
    #[non_exhaustive]
    Eliminated { unit: Side, at: Square },
    /// The battle is over.
    #[non_exhaustive]
    BattleEnded { outcome: Outcome },
}

/// Why a unit stayed where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of the JSON manual")]
pub enum Obstacle {
    /// These `enemies` were adjacent.
    #[non_exhaustive]
    Enemy { enemies: Neighbours },
    /// The square ahead is off the grid.
    Edge,
    /// A friend stood on the square `ahead`.
    #[non_exhaustive]
    Occupied { ahead: Square },
}
