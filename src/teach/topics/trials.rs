//! Under a pack no example can be written in advance. These are the openings in which one is looked for.

use crate::ants::{self, AntAbility, ZombieAbility};
use crate::orcs::{self, Layout};
use crate::pack::Rulebook;
use crate::teach::{Rule, Topic};

/// A game up to its first step, but for the pack's clause of its `new`.
pub struct Opening {
    setup: String,
    /// The commands after `new`, each with its `;` before it.
    moves: String,
}

impl Opening {
    /// `pack` is what follows that word.
    pub fn commands(&self, rules: &Rulebook, pack: &str) -> String {
        format!("new {} pack {pack} {}{}", rules.game(), self.setup, self.moves)
    }
}

/// The simplest come first.
pub fn openings(topic: Topic, rules: &Rulebook) -> Vec<Opening> {
    match rules {
        Rulebook::Ants(rules) => invasions(topic, rules),
        Rulebook::Orcs(rules) => battles(topic, rules),
    }
}

/// What an explanation must cite to show the topic at work. `None` if any step will do.
pub fn sign(topic: Topic, rules: &ants::Rules) -> Option<Topic> {
    Some(match topic {
        Topic::Ant(kind) => match rules[kind].ability {
            AntAbility::Blast { .. } => Rule::Blast.into(),
            AntAbility::Bane { against, .. } => Topic::Trait(against),
            AntAbility::Harvest { .. } => Rule::Bonus.into(),
            _ => topic,
        },
        Topic::Zombie(kind) => match rules[kind].ability {
            ZombieAbility::Plain => return None,
            ZombieAbility::Armor => Rule::Armor.into(),
            _ => topic,
        },
        Topic::Unit(_) => Rule::March.into(),
        Topic::Trait(_) | Topic::Rule(_) => topic,
    })
}

fn invasions(topic: Topic, rules: &ants::Rules) -> Vec<Opening> {
    let ants = rules.ants().filter(|&kind| !matches!(topic, Topic::Ant(own) if own != kind));
    let zombies = rules.zombies().filter(|&kind| !matches!(topic, Topic::Zombie(own) if own != kind));
    // The ruling on theft is about an empty store.
    let spare = if topic == Rule::Theft.into() { 0 } else { 20 };
    let mut openings = Vec::new();
    for (recruits, more) in [(2, "1"), (1, ""), (30, "")] {
        for ant in ants.clone().map(|kind| &rules[kind]) {
            openings.extend(zombies.clone().map(|zombie| Opening {
                setup: format!("food {} hordes {}{more}", recruits * ant.cost + spare, rules[zombie].letter),
                moves: format!("; recruit {recruits} {}; done", ant.name),
            }));
        }
    }
    openings
}

fn battles(topic: Topic, rules: &orcs::Rules) -> Vec<Opening> {
    let grids: &[&str] = match topic {
        Topic::Unit(_) | Topic::Rule(Rule::March) => &["O/././....D"],
        Topic::Rule(Rule::Edge | Rule::Ceasefire) => &["D........O"],
        Topic::Rule(Rule::Order) => &["O/.O/./....D/.....D"],
        Topic::Rule(Rule::Charge) => &["O/./..D"],
        Topic::Rule(Rule::Attack) => &[".D/DO"],
        _ => &["OD", "DO", "DO/D", "OD/O"],
    };
    let moves = if topic == Rule::Dice.into() {
        format!("; dice {}", rules.any_damage().most)
    } else {
        String::new()
    };
    let layouts = grids.iter().filter_map(|rows| Layout::parse(rows, orcs::Rules::classic()).ok());
    let seeded = layouts
        .flat_map(|layout| (1..=20).map(move |seed| format!("seed {seed} grid {}", layout.rows(rules))));
    seeded.map(|setup| Opening { setup, moves: moves.clone() }).collect()
}
