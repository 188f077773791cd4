//! The faults that a grid program can have, and the words for each.

use std::fmt;

use crate::check::run::breakdown::Breakdown;
use crate::render::words::range;

/// Two violations with equal faults are taken to have one cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    // Of the whole program.
    /// It holds only the kind and the place, since a crash's message may differ from run to run.
    BreaksDown(Breakdown),
    NoGrid,
    NoTurn,
    WrongStart,
    NoPause,
    AttacksNotReported,
    DeathsNotReported,
    SomeDeathsNotReported,
    WrongSideDies,
    AttackFromEmptySquare,
    DamageMisreported,
    WrongDuelLength,
    LateCeasefire,
    GoesOnAfterDraw,
    GoesOnAfterWin,
    EndsTooSoon,
    WrongWinner,
    WinAsDraw,
    DrawAsWin,
    CeasefireAsWin,
    CeasefireAsDraw,

    // Of one side's moves.
    NoMarch,
    WrongStep,
    Appears,
    Vanishes,
    LostInCollision,
    PassesThrough,
    MovesAtEdge,
    StopsBeforeEdge,
    StopsBesideFriend,
    StopsForDistantEnemy,
    NoStopForEnemy,
    FriendHidesEnemy,
    BlindSpot,
    /// The enemy stands in one of these rows or columns.
    OverlooksEnemyIn(Vec<OuterLine>),
    /// The unit itself does.
    OverlooksEnemyFrom(Vec<OuterLine>),
    /// A wrong move that the same grid does not show in a first turn.
    LaterInBattle(Box<Fault>),

    // Of its attacks.
    NoAttack,
    SeveralAttacks,
    DistantAttack,
    AttackOnNoEnemy,
    NoAttackWhenKilled,
    AttackAfterDeath,
    TargetNotRandom,
    TargetNotFirst,
    RollReused,
    UnevenDamage,
    /// Each is the least and the most.
    WrongDamage {
        seen: [i32; 2],
        right: [i32; 2],
    },

    // Of its life.
    /// No death was seen, so they may only have too much life.
    NotRemoved,
    AliveAtZero,
    RemovedTooSoon,
    RemovedTooLate,
    HealedByMarch,
    FightsWhenRemoved,
    /// `seen` is the least and the most that it can be.
    WrongLife {
        seen: [i64; 2],
        right: i64,
    },
}

/// A first or last row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OuterLine {
    Row(u8),
    Column(u8),
}

/// The words that follow "The program", or the plural of a side.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::BreaksDown(breakdown) => &breakdown.to_string(),
            Self::NoGrid => "reads no file, and prints no grid",
            Self::NoTurn => "shows the grid, but plays no turn",
            Self::WrongStart => "does not start with the grid that is in its file",
            Self::NoPause => "does not wait for Enter between turns",
            Self::AttacksNotReported => "does not report attacks",
            Self::DeathsNotReported => "does not print a line when a unit dies",
            Self::SomeDeathsNotReported => "does not print a line for every unit that dies",
            Self::WrongSideDies => "names the wrong side when a unit dies",
            Self::AttackFromEmptySquare => "prints an attack from an empty square",
            Self::DamageMisreported => "prints a damage that is not the real damage",
            Self::WrongDuelLength => "ends a fight between two units too early or too late",
            Self::LateCeasefire => "does not stop for the ceasefire in time",
            Self::GoesOnAfterDraw => "goes on when nobody is left",
            Self::GoesOnAfterWin => "goes on when only one side is left",
            Self::EndsTooSoon => "ends while both sides are still there",
            Self::WrongWinner => "names the wrong winner",
            Self::WinAsDraw => "says that it is a draw, but one side has won",
            Self::DrawAsWin => "says that one side has won, but it is a draw",
            Self::CeasefireAsWin => "says that one side has won, but it is a ceasefire",
            Self::CeasefireAsDraw => "says that it is a draw, but it is a ceasefire",
            Self::NoMarch => "do not march when the square ahead is empty",
            Self::WrongStep => "do not march exactly one square diagonally forward",
            Self::Appears => "appear on a square that they could not reach",
            Self::Vanishes => "disappear when they march",
            Self::LostInCollision => "disappear when two units go to the same square",
            Self::PassesThrough => "pass through others",
            Self::MovesAtEdge => "do not stop at the edge",
            Self::StopsBeforeEdge => "stop before they reach the edge",
            Self::StopsBesideFriend => "stop beside a friend",
            Self::StopsForDistantEnemy => "stop for an enemy that is not next to them",
            Self::NoStopForEnemy => "do not stop when an enemy is next to them",
            Self::FriendHidesEnemy => "do not see an enemy when a friend is also next to them",
            Self::BlindSpot => "do not see an enemy next to them in some directions",
            Self::OverlooksEnemyIn(lines) => &format!("do not see an enemy that is in {}", any_of(lines)),
            Self::OverlooksEnemyFrom(lines) => &format!("see no enemy while they stand in {}", any_of(lines)),
            Self::LaterInBattle(fault) => &format!("{fault}, but only after the first turn"),
            Self::NoAttack => "do not always attack an enemy that is next to them",
            Self::SeveralAttacks => "attack more than once in a turn",
            Self::DistantAttack => "attack units that are not next to them",
            Self::AttackOnNoEnemy => "attack a square that has no enemy",
            Self::NoAttackWhenKilled => "do not attack in the turn in which they die",
            Self::AttackAfterDeath => "still attack after they have died",
            Self::TargetNotRandom => "do not choose among enemies at random",
            Self::TargetNotFirst => "do not choose the first enemy in reading order",
            Self::RollReused => "do not use a new random number for each attack",
            Self::UnevenDamage => "do some amounts of damage more often than others",
            Self::WrongDamage { seen, right } => {
                &format!("do {} damage, not {}", range(seen[0], seen[1]), range(right[0], right[1]))
            }
            Self::NotRemoved => "stay on the grid when they have no life left",
            Self::AliveAtZero => "stay alive with exactly 0 life",
            Self::RemovedTooSoon => "are removed when they still have life left",
            Self::RemovedTooLate => "are not always removed when they have no life left",
            Self::HealedByMarch => "get their life back when they march",
            Self::FightsWhenRemoved => "still attack, or are attacked, after they were removed",
            Self::WrongLife { seen, right } => &format!("have {} life, not {right}", range(seen[0], seen[1])),
        };
        f.write_str(words)
    }
}

fn any_of(lines: &[OuterLine]) -> String {
    let name = |line: &OuterLine| match line {
        OuterLine::Row(number) => format!("row {number}"),
        OuterLine::Column(number) => format!("column {number}"),
    };
    lines.iter().map(name).collect::<Vec<_>>().join(" or ")
}
