//! Every game that an ants program is made to play, the simplest first.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::scenario::{Round, Scenario};
use crate::ants::{AntKind, Rules, ZombieKind};

/// In these, `|` parts the rounds, and each is some ants and then a horde. They are written in the
/// classic kinds, which a pack may have changed: then they test something else, but never wrongly.
const INTERACTIONS: &[&str] = &[
    // The count of armies: the waiting, the dead, the refused, and those of other rounds.
    "carpenter army R",
    "army army army R",
    "army army GR",
    "army S | army R",
    "army army AZ",
    // Blasts.
    "citronella fire fire GZZ",
    "citronella bullet fire thief GA",
    "citronella bullet bullet fire IZ",
    "citronella citronella fire VVV",
    "bullet citronella fire fire GG",
    "citronella citronella citronella fire GSSS",
    "weaver citronella citronella citronella GI",
    // Deaths away from the front, two at once, and by other means than an attack.
    "weaver fire RSZ",
    "weaver fire SZZZ",
    "army army RSSZ",
    "sugar sugar RSZ",
    "pharaoh pharaoh pharaoh RSZ",
    "bullet bullet pharaoh fire RSZ",
    "fire fire RAZ",
    "weaver weaver fire SAZ",
    "thief thief fire SAZ",
    "thief thief fire ZIZ",
    // Kills by an ant that dies too, and raising.
    "sugar sugar fire ZZZ",
    "bullet fire VSI",
    "weaver carpenter fire VGS",
    // Theft from an empty store, and from one that holds just enough.
    "thief army army fire NZ",
    "army army sugar carpenter NZ",
    "sugar army army bullet NZ",
    "sugar fire army fire fire NZ",
    "thief thief thief army leafcutter NNZ",
    "army army fire carpenter NZ",
    // Recruiting with the last of the food, and with too little.
    "army army leafcutter carpenter bullet S",
    "army army leafcutter fire bullet S",
    // Healing, of the front ant and of one behind it, and a round survived with no ant.
    "fire S | S | carpenter ZZ",
    "citronella fire army GS | fire ZS",
    "bullet Z | fire SS",
];

const HORDES: &[&str] = &["SZI1", "Z2", "S9", "A3V", "NG1R2", "Z12", "S11Z"];

/// A round that brings much food, and one in which eleven citronellas set each other off.
const FEAST: &str = "leafcutter Z9Z9Z9";
const CHAIN: &str = "citronella citronella citronella citronella citronella citronella citronella \
    citronella citronella citronella citronella army G9";

const RANDOM_GAMES: usize = 40;

/// Only the ants that the program sells take part.
pub fn all(rules: &Rules, sold: &[AntKind], rounds: usize) -> Vec<Scenario> {
    let writer = Writer { rules, sold };
    let zombies: Vec<ZombieKind> = rules.zombies().collect();
    let mut scenarios = Vec::new();

    scenarios.extend(
        sold.iter()
            .map(|&ant| Scenario { rounds: vec![Round { ants: vec![ant], horde: writer.horde("S") }] }),
    );
    for zombie in zombies.iter().map(|&zombie| rules[zombie].letter) {
        scenarios.push(Scenario { rounds: vec![Round { horde: zombie.into(), ..writer.round("army S") }] });
    }
    for &ant in sold {
        for zombie in zombies.iter().map(|&zombie| rules[zombie].letter) {
            let horde = format!("{zombie}{zombie}{}", writer.horde("Z"));
            scenarios
                .push(Scenario { rounds: vec![Round { ants: vec![ant, ant, writer.ant("fire")], horde }] });
        }
    }
    scenarios.extend(INTERACTIONS.iter().map(|text| writer.scenario(text)));
    scenarios.extend(endings(rounds).iter().map(|text| writer.scenario(text)));
    scenarios.extend(HORDES.iter().map(|horde| writer.scenario(&format!("bullet {horde}"))));
    scenarios.push(writer.scenario(&format!("{FEAST} | {CHAIN}")));

    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2013);
    for game in 0..RANDOM_GAMES {
        let mut rounds: Vec<Round> =
            (0..rounds.min(10)).map(|_| writer.random_round(&zombies, &mut dice)).collect();
        if game % 4 == 0 {
            rounds[0] = writer.round(FEAST);
        }
        scenarios.push(Scenario { rounds });
    }
    scenarios
}

/// A win, with rounds to spare for a program that plays on; a win with no ant; a loss at each end.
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

struct Writer<'a> {
    rules: &'a Rules,
    sold: &'a [AntKind],
}

impl Writer<'_> {
    fn scenario(&self, text: &str) -> Scenario {
        Scenario { rounds: text.split('|').map(|round| self.round(round)).collect() }
    }

    fn round(&self, text: &str) -> Round {
        let mut words = text.split_whitespace();
        let horde = self.horde(words.next_back().unwrap_or_default());
        Round { ants: words.map(|name| self.ant(name)).collect(), horde }
    }

    fn ant(&self, name: &str) -> AntKind {
        let mut sold = self.sold.iter().copied();
        sold.find(|&kind| self.rules[kind].name == name).unwrap_or(self.sold[0])
    }

    fn horde(&self, classic: &str) -> String {
        let letter =
            |mark| Rules::classic().zombie_lettered(mark).map_or(mark, |kind| self.rules[kind].letter);
        classic.chars().map(letter).collect()
    }

    fn random_round(&self, zombies: &[ZombieKind], dice: &mut Xoshiro256PlusPlus) -> Round {
        let ants = (0..dice.random_range(3..8)).filter_map(|_| self.sold.choose(dice).copied()).collect();
        let mut horde = String::new();
        for _ in 0..dice.random_range(1..5) {
            horde.extend(zombies.choose(dice).map(|&zombie| self.rules[zombie].letter));
            horde.extend(dice.random_ratio(1, 8).then_some('1'));
        }
        Round { ants, horde }
    }
}
