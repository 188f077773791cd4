//! From a level and a number to a puzzle.

use super::dice::Dice;
use super::draft::Draft;
use super::judge::{Scores, first_bad_round, judge};
use super::level::Requirements;
use super::players::Line;
use super::themes::themes;
use crate::game::ants::{AntKind, Campaign};
use crate::language::Level;

/// A theme is changed this many times, or as often as it can be in this many tries.
const CHANGES: usize = 6;
const TRIES: usize = 100;
/// One for each classic ant.
const KEYS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// Under the classic rules.
    pub campaign: Campaign,
    /// The best score.
    pub par: u32,
    pub idea: Idea,
    /// The best that a simple player does without the key. It wins, but below par.
    pub tempting: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Idea {
    /// No line reaches par without this ant.
    pub key: AntKind,
    /// The round in which the tempting line loses par, if there are several.
    pub round: Option<u32>,
}

pub(crate) fn generate(level: Level, number: u32) -> Puzzle {
    let key = key(level, number);
    let (themes, requirements) = (themes(level, key), Requirements::of(level, key));
    let mut draft = Draft::new(themes[(number / KEYS) as usize % themes.len()]);
    let mut dice = Dice::new(seed(level, number));
    let (mut seen, mut scores, mut changes) = (vec![draft.hordes.clone()], None, 0);
    for _ in 0..TRIES {
        let next = draft.varied(&mut dice);
        if seen.contains(&next.hordes) {
            continue;
        }
        if let Some(good) = judge(&next, key, &requirements) {
            seen.push(next.hordes.clone());
            (draft, scores, changes) = (next, Some(good), changes + 1);
            if changes == CHANGES {
                break;
            }
        }
    }
    let campaign = draft.campaign();
    let Scores { par, tempting } =
        scores.or_else(|| judge(&draft, key, &requirements)).expect("every theme is a good puzzle");
    let round = (campaign.hordes.len() > 1).then(|| first_bad_round(&campaign, &tempting, par));
    Puzzle { campaign, par, idea: Idea { key, round }, tempting }
}

/// Each ten numbers deal out the ten ants anew, so that a number's last digit gives nothing away.
pub(super) fn key(level: Level, number: u32) -> AntKind {
    let deal = |ten: u32| {
        let mut ants: Vec<AntKind> = AntKind::all().collect();
        Dice::new(!seed(level, ten)).shuffle(&mut ants);
        ants
    };
    let (ten, place) = (number / KEYS, (number % KEYS) as usize);
    let mut ants = deal(ten);
    // No key comes twice in a row.
    if ten > 0 && deal(ten - 1).last() == ants.first() {
        ants.swap(0, 1);
    }
    ants[place]
}

fn seed(level: Level, number: u32) -> u64 {
    (level as u64) << 32 | u64::from(number)
}
