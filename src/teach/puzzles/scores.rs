//! The puzzles that a player has tried, and how each went.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;

use crate::language::Level;

/// It is written as the command that starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PuzzleId {
    pub level: Level,
    pub number: u32,
}

impl PuzzleId {
    /// The puzzle of a day, counted from 1970, has its date as its number: 20261225.
    pub fn daily(level: Level, day: u64) -> Self {
        // A later year would not fit in four digits.
        const LAST_DAY: i32 = datealgo::date_to_rd((9999, 12, 31));
        let (year, month, day) = datealgo::rd_to_date(day.min(LAST_DAY as u64) as i32);
        Self { level, number: year as u32 * 10_000 + u32::from(month) * 100 + u32::from(day) }
    }

    pub fn next(self) -> Self {
        Self { number: self.number.checked_add(1).unwrap_or(1), ..self }
    }

    /// Reads what [`Display`] writes, and gives the rest of the words.
    pub fn read(text: &str) -> Option<(Self, Vec<&str>)> {
        let mut words = text.strip_prefix("puzzle ")?.split(' ');
        let level =
            words.next().and_then(|name| Level::ALL.into_iter().find(|level| level.name() == name))?;
        Some((Self { level, number: words.next()?.parse().ok()? }, words.collect()))
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "puzzle {} {}", self.level.name(), self.number)
    }
}

/// It is written as a line of the progress file: `puzzle easy 3 par 120 best 110`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub par: u32,
    /// `None` until it is won.
    pub best: Option<u32>,
}

impl Score {
    pub fn is_par(self) -> bool {
        self.best >= Some(self.par)
    }

    pub fn read(line: &str) -> Option<Self> {
        let (id, words) = PuzzleId::read(line)?;
        match words[..] {
            ["par", par] => Some(Self { id, par: par.parse().ok()?, best: None }),
            ["par", par, "best", best] => {
                Some(Self { id, par: par.parse().ok()?, best: Some(best.parse().ok()?) })
            }
            _ => None,
        }
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} par {}", self.id, self.par)?;
        self.best.map_or(Ok(()), |best| write!(f, " best {best}"))
    }
}

#[derive(Clone, Default)]
pub struct Scores {
    bests: BTreeMap<PuzzleId, Score>,
    /// Each change of puzzle and each new best, the latest last.
    changes: Vec<Score>,
}

impl Scores {
    pub fn add(&mut self, score: Score) {
        let kept = self.bests.entry(score.id).or_insert(score);
        kept.best = kept.best.max(score.best);
        if self.changes.last() != Some(kept) {
            self.changes.push(*kept);
        }
    }

    pub fn of(&self, id: PuzzleId) -> Option<Score> {
        self.bests.get(&id).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = Score> + Clone {
        self.bests.values().copied()
    }

    pub fn changes(&self) -> &[Score] {
        &self.changes
    }

    /// Where to go on: at the level's latest puzzle, or else the first after it, that is not at par.
    pub fn unsolved(&self, level: Level) -> PuzzleId {
        /// A day's puzzle is no place to go on from.
        const DAILY: u32 = 19_700_101;
        let latest =
            self.changes.iter().map(|score| score.id).rfind(|id| id.level == level && id.number < DAILY);
        self.first_below_par(latest.unwrap_or(PuzzleId { level, number: 1 }))
    }

    /// This puzzle, or else the first after it, that the player has not solved at par.
    pub fn first_below_par(&self, mut id: PuzzleId) -> PuzzleId {
        while self.of(id).is_some_and(Score::is_par) {
            id = id.next();
        }
        id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_puzzle_has_its_date() {
        let numbers = [0, 59, 11_016, 11_017, 20_812, 20_818, 20_819]
            .map(|day| PuzzleId::daily(Level::Easy, day).number);
        assert_eq!(numbers, [19700101, 19700301, 20000229, 20000301, 20261225, 20261231, 20270101]);
    }
}
