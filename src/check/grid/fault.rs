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
    NoDyingStrike,
    StrikeAfterDeath,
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
            Self::NoPause => "does not wait for Enter after each turn",
            Self::AttacksNotReported => "does not report attacks",
            Self::DeathsNotReported => "does not report who is eliminated",
            Self::SomeDeathsNotReported => "does not report everyone who is eliminated",
            Self::AttackFromEmptySquare => "reports an attack from a square where nobody is",
            Self::DamageMisreported => "reports other damage than it does",
            Self::WrongDuelLength => "has duels that do not last as long as life and damage allow",
            Self::LateCeasefire => "does not call the ceasefire in time",
            Self::GoesOnAfterDraw => "goes on when nobody is left",
            Self::GoesOnAfterWin => "goes on when only one side is left",
            Self::EndsTooSoon => "ends while both sides are still there",
            Self::WrongWinner => "names the wrong winner",
            Self::WinAsDraw => "announces a draw when one side has won",
            Self::DrawAsWin => "announces a draw as a win",
            Self::CeasefireAsWin => "announces a ceasefire as a win",
            Self::CeasefireAsDraw => "announces a ceasefire as a draw",
            Self::NoMarch => "do not march when the way is free",
            Self::WrongStep => "do not march one square along their diagonal",
            Self::Appears => "appear where none could come",
            Self::Vanishes => "vanish on the march",
            Self::LostInCollision => "are lost when one marches onto another",
            Self::PassesThrough => "pass through others",
            Self::MovesAtEdge => "do not stop at the edge",
            Self::StopsBeforeEdge => "stop near an edge, though the square ahead is on the grid",
            Self::StopsBesideFriend => "stop beside a friend",
            Self::StopsForDistantEnemy => "stop for an enemy that is not adjacent",
            Self::NoStopForEnemy => "do not stop when an enemy is adjacent",
            Self::FriendHidesEnemy => "overlook an enemy when a friend is adjacent too",
            Self::BlindSpot => "overlook adjacent enemies in some directions",
            Self::OverlooksEnemyIn(lines) => &format!("overlook an enemy in {}", any_of(lines)),
            Self::OverlooksEnemyFrom(lines) => {
                &format!("overlook enemies while they stand in {}", any_of(lines))
            }
            Self::LaterInBattle(fault) => &format!("{fault}, later in a battle"),
            Self::NoAttack => "do not always attack an adjacent enemy",
            Self::SeveralAttacks => "attack more than once in a turn",
            Self::DistantAttack => "attack those who are not adjacent",
            Self::AttackOnNoEnemy => "attack a square on which there is no enemy",
            Self::NoDyingStrike => "do not strike in the turn in which they are killed",
            Self::StrikeAfterDeath => "still strike after they have been killed",
            Self::TargetNotRandom => "do not choose among enemies at random",
            Self::TargetNotFirst => "do not choose the first enemy in reading order",
            Self::RollReused => "do not roll anew for each attack",
            Self::UnevenDamage => "do some amounts of damage more often than others",
            Self::WrongDamage { seen, right } => {
                &format!("do {} damage, not {}", range(seen[0], seen[1]), range(right[0], right[1]))
            }
            Self::NotRemoved => "stay on the grid when the reported damage leaves them no life",
            Self::AliveAtZero => "live on with exactly 0 life",
            Self::RemovedTooSoon => "are removed while the reported damage leaves them life",
            Self::RemovedTooLate => "are not always removed when the reported damage leaves them no life",
            Self::HealedByMarch => "forget their wounds when they march",
            Self::FightsWhenRemoved => "still take part in fights after they have left the grid",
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
