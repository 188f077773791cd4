//! The three levels, and what each asks of a puzzle.

use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

pub(super) struct Demands {
    /// In all rounds together.
    pub zombies: RangeInclusive<usize>,
    /// The most that the tempting line recruits.
    pub ants: usize,
    /// The least by which every simple player misses par.
    pub shortfall: u32,
    /// Of [`RANDOM_GAMES`](super::players::RANDOM_GAMES).
    pub random_wins: RangeInclusive<usize>,
    /// The simple players include one who works out what each next ant would do.
    pub foils_bargains: bool,
    /// No horde on its own calls for the key, so only a player who looks ahead will find it.
    pub hides_key: bool,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) fn demands(self) -> Demands {
        let (zombies, ants, shortfall, random_wins) = match self {
            Self::Easy => (3..=6, 7, 5, 16..=64),
            Self::Medium => (5..=8, 9, 10, 2..=10),
            Self::Hard => (6..=9, 11, 15, 0..=1),
        };
        let (foils_bargains, hides_key) = (self >= Self::Medium, self == Self::Hard);
        Demands { zombies, ants, shortfall, random_wins, foils_bargains, hides_key }
    }
}
