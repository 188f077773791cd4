//! What each level asks of a puzzle.

use std::ops::RangeInclusive;

use crate::game::ants::AntKind;
use crate::language::Level;

/// The most that a player is asked to keep in mind, over all rounds together.
pub(super) struct Size {
    pub food: u32,
    pub zombies: usize,
    pub kinds: usize,
    pub life: u32,
    /// They make it pay to lose ants, which is a second idea on top of the key.
    pub voodoos: bool,
}

pub(super) struct Requirements {
    pub size: Size,
    /// Of [`RANDOM_GAMES`](super::players::RANDOM_GAMES).
    pub random_wins: RangeInclusive<usize>,
    /// The simple players include one who works out what each next ant would do.
    pub beats_bargain_player: bool,
    /// The least by which every simple player misses par.
    pub shortfall: u32,
    /// No horde on its own calls for the key, so only a player who looks ahead will find it.
    pub hides_key: bool,
}

impl Requirements {
    pub fn of(level: Level, key: AntKind) -> Self {
        // In the plainest hordes a weaver hardly ever has work.
        let weaves = key == AntKind::Weaver;
        match level {
            Level::Easy => Self {
                size: Size {
                    food: 130,
                    zombies: 6,
                    kinds: if weaves { 4 } else { 3 },
                    life: 130,
                    voodoos: weaves,
                },
                random_wins: 16..=64,
                beats_bargain_player: false,
                shortfall: 5,
                hides_key: false,
            },
            Level::Medium => Self {
                size: Size { food: 100, zombies: 8, kinds: 4, life: 180, voodoos: true },
                random_wins: 2..=10,
                beats_bargain_player: true,
                shortfall: 10,
                hides_key: false,
            },
            Level::Hard => Self {
                size: Size { food: 80, zombies: 9, kinds: 5, life: 220, voodoos: true },
                random_wins: 0..=1,
                beats_bargain_player: true,
                shortfall: 15,
                hides_key: true,
            },
        }
    }
}
