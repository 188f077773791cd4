//! Every game that an ants program is made to play, the simplest first.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::ants::{AntKind, Rules};
use crate::teach::scenario::{Roster, Scenario};

/// In the notation of [`Roster::scenarios`].
const INTERACTIONS: &[&str] = &[
    // Each kind alone, and each ant against each zombie.
    "? S",
    "army ?",
    "2 ? fire ??Z",
    // The count of armies: the waiting, the dead, the refused, and those of other rounds.
    "carpenter army R",
    "3 army R",
    "2 army GR",
    "army S | army R",
    "2 army AZ",
    // Blasts.
    "citronella 2 fire GZZ",
    "citronella bullet fire thief GA",
    "citronella 2 bullet fire IZ",
    "2 citronella fire VVV",
    "bullet citronella 2 fire GG",
    "3 citronella fire GSSS",
    "weaver 3 citronella GI",
    // Deaths away from the front, two at once, and by other means than an attack.
    "weaver fire RSZ",
    "weaver fire SZZZ",
    "2 army RSSZ",
    "2 sugar RSZ",
    "3 pharaoh RSZ",
    "2 bullet pharaoh fire RSZ",
    "2 fire RAZ",
    "2 weaver fire SAZ",
    "2 thief fire SAZ",
    "2 thief fire ZIZ",
    // Kills by an ant that dies too, and raising.
    "2 sugar fire ZZZ",
    "bullet fire VSI",
    "weaver carpenter fire VGS",
    // Theft when there is no food, and when there is just enough.
    "thief 2 army fire NZ",
    "2 army sugar carpenter NZ",
    "sugar 2 army bullet NZ",
    "sugar fire army 2 fire NZ",
    "3 thief army leafcutter NNZ",
    "2 army fire carpenter NZ",
    // Recruiting with the last of the food, and with too little.
    "2 army leafcutter carpenter bullet S",
    "2 army leafcutter fire bullet S",
    // Healing, of the front ant and of one behind it, and a round survived with no ant.
    "fire S | S | carpenter ZZ",
    "citronella fire army GS | fire ZS",
    "bullet Z | fire SS",
];

const HORDES: &[&str] = &["SZI1", "Z2", "S9", "A3V", "NG1R2", "Z12", "S11Z"];

/// A round that brings much food, and one in which the citronellas set each other off.
const MUCH_FOOD: &str = "leafcutter Z9Z9Z9";
const CHAIN: &str = "11 citronella army G9";

const RANDOM_GAMES: usize = 40;

/// Only the ants that the program sells take part.
pub fn all(rules: &Rules, sold: &[AntKind], rounds: usize) -> Vec<Scenario> {
    let roster = Roster { ants: sold.into(), ..Roster::whole(rules) };
    let mut patterns: Vec<String> = INTERACTIONS.iter().map(|&pattern| pattern.into()).collect();
    patterns.extend(endings(rounds));
    patterns.extend(HORDES.iter().map(|horde| format!("bullet {horde}")));
    patterns.push(format!("{MUCH_FOOD} | {CHAIN}"));

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2013);
    let random = (0..RANDOM_GAMES).map(|game| {
        let mut scenario =
            if game % 4 == 0 { roster.scenarios(MUCH_FOOD).remove(0) } else { Scenario::default() };
        let round = || roster.random_round(&mut dice, 3..=7, 1..=4, &["1", "", "", "", "", "", "", ""]);
        scenario.rounds.resize_with(rounds.min(10), round);
        scenario
    });
    patterns.iter().flat_map(|pattern| roster.scenarios(pattern)).chain(random).collect()
}

/// A win, with spare rounds in case the program plays on; a win with no ant left; and losses in the
/// last round and in the first.
fn endings(rounds: usize) -> [String; 5] {
    let easy = |count: usize| format!("fire S{}", " | S".repeat(count.saturating_sub(1)));
    let narrow = |count: usize| "bullet Z | ".repeat(count);
    [
        easy(2 * rounds + 1),
        narrow(rounds - 1) + "bullet Z",
        easy(rounds - 1) + " | I",
        easy(rounds - 1) + " | GG",
        "carpenter G".to_owned(),
    ]
}
