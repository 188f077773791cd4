//! Every game that an ants program is made to play, the simplest first.

use std::iter;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::kind::Kind;
use super::trace::Trace;
use crate::game::ants::Rules;
use crate::teach::misreading::{Ending, Play, Reading, Request, Snapshot, Stat};
use crate::teach::scenario::{Roster, Round, Scenario};

/// In the notation of [`Roster::scenarios`].
const INTERACTIONS: &[&str] = &[
    // Each kind alone, and each ant against each zombie.
    "? S | SVA",
    "army ?",
    "2 ? fire ??Z",
    // What is left over from an earlier fight or round: a boost, a kill, armor, or a copy's wounds.
    "2 bullet ? RVV",
    "2 bullet ? R | V",
    "2 army thief ?1 | army ?Z",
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
    "citronella ? ZZ",
    "bullet Z | fire SS",
];

/// Digits in a row come last, so that a fault of single digits is not taken for that ruling.
const HORDES: &[&str] = &["SZI1", "Z2", "S9", "A3V", "NG1R2", "S4Z5", "V6I7", "N8", "Z12", "S11Z"];

/// These follow rounds that bring much food: a chain of blasts, many armies, a long battle, and crowds.
const WITH_MUCH_FOOD: &[&str] = &[
    "11 citronella army G9",
    "14 army R5G3A",
    "30 thief R5",
    "27 bullet 28 carpenter 2 fire Z9I9V9",
    "9 army SZIVNAGRSZIVNAGRSZIVNAGRSZIVNAGRSZIVNAGRSZIVNAGRSZIVNAGRSZIVNAGR",
];

const RANDOM_GAMES: usize = 30;
const LARGE_RANDOM_GAMES: usize = 4;
const ANY_DIGIT: [&str; 12] = ["", "", "", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub fn all(right: &Reading, roster: &Roster) -> Vec<Scenario> {
    let rounds = right.right_number(Stat::Rounds) as usize;
    let mut patterns: Vec<String> = INTERACTIONS.iter().map(|&pattern| pattern.into()).collect();
    patterns.extend(endings(rounds));
    patterns.extend(HORDES.iter().map(|horde| format!("bullet {horde}")));
    let mut all: Vec<Scenario> = patterns.iter().flat_map(|pattern| roster.scenarios(pattern)).collect();

    let (small_harvest, large_harvest) = (harvest(right, roster, 10), harvest(right, roster, 30));
    let after = |harvest: &Option<Round>, times: usize, scenario: Scenario| {
        let harvests = harvest.iter().cycle().take(times.min(rounds - 1)).cloned();
        Scenario { rounds: harvests.chain(scenario.rounds).collect() }
    };
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2013);
    for game in 0..RANDOM_GAMES {
        let round = |_| roster.random_round(&mut dice, 3..=7, 1..=4, &["1", "", "", "", "", "", "", ""]);
        let scenario = Scenario { rounds: (0..rounds.min(10)).map(round).collect() };
        all.push(after(&large_harvest, usize::from(game % 4 == 0), scenario));
    }
    // A pack's kinds may cost more, or need more to kill them, than the games above allow.
    if roster.rules != &**Rules::classic() {
        all.extend(roster.scenarios("6 ? ??").into_iter().map(|scenario| after(&large_harvest, 1, scenario)));
    }
    // A program that cannot hold a large horde must still be tried with a large colony.
    all.extend(
        roster.scenarios("26 bullet ZZ").into_iter().map(|scenario| after(&small_harvest, 3, scenario)),
    );
    let large = WITH_MUCH_FOOD.iter().flat_map(|pattern| roster.scenarios(pattern));
    all.extend(large.map(|scenario| after(&large_harvest, 2, scenario)));
    for _ in 0..LARGE_RANDOM_GAMES {
        let round = |_| roster.random_round(&mut dice, 14..=20, 3..=5, &ANY_DIGIT);
        all.push(after(&large_harvest, 1, Scenario { rounds: (0..4).map(round).collect() }));
    }
    // A score of four digits may be printed with a comma.
    all.push(after(&large_harvest, 4, win(right, roster)));
    all
}

/// The round with at most this many zombies that leaves the most food, if any leaves more than there was.
fn harvest(right: &Reading, roster: &Roster, most: usize) -> Option<Round> {
    let food = right.number(Stat::Food);
    let mut best = (food, None);
    for (&ant, &zombie) in roster.ants.iter().flat_map(|ant| iter::repeat(ant).zip(&roster.zombies)) {
        let letter = roster.rules[zombie].letter;
        for horde in [format!("{letter}9").repeat(most / 10), format!("{letter}3"), letter.into()] {
            let round = Round { ants: vec![ant], horde };
            let end = outcome(right, &round);
            if end.horde.is_empty() && end.food > best.0 {
                best = (end.food, Some(round));
            }
        }
    }
    best.1
}

/// How a first round ends under the rules.
fn outcome(right: &Reading, round: &Round) -> Snapshot {
    let mut play = Play::new(right);
    for &ant in &round.ants {
        play.act(&Request::Recruit(ant));
    }
    let start = play.act(&Request::Invade(round.horde.clone()));
    let mut fights = iter::repeat_with(|| play.act(&Request::Fight)).take(Trace::MOST_FIGHTS);
    fights.find(|snapshot| snapshot.invasion_over).unwrap_or(start)
}

/// A game that is easily won. It has spare rounds, in case the program plays on.
pub fn win(right: &Reading, roster: &Roster) -> Scenario {
    let duels = roster.scenarios("? ?").into_iter().map(|mut duel| duel.rounds.remove(0));
    // An ant that survives one round heals, and so survives them all.
    let best = duels.min_by_key(|duel| {
        let end = outcome(right, duel);
        (end.colony.is_empty(), !end.horde.is_empty(), !Kind::Ant(duel.ants[0]).is_plain(roster.rules))
    });
    let first = best.expect("a roster has a kind of each side");
    let later = Round { ants: Vec::new(), ..first.clone() };
    let spare = 2 * right.right_number(Stat::Rounds) as usize;
    Scenario { rounds: iter::once(first).chain(iter::repeat_n(later, spare)).collect() }
}

/// A game that is lost in its first round.
pub fn loss(right: &Reading, roster: &Roster) -> Scenario {
    let mut games = roster.scenarios("carpenter G").into_iter().chain(roster.scenarios("? ????"));
    let is_lost = |game: &Scenario| outcome(right, &game.rounds[0]).ending == Some(Ending::Lost);
    games.find(is_lost).unwrap_or_default()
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
