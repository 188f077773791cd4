//! Every rule as a topic: a sentence that states it, and a tiny example that shows it.

use serde::{Serialize, Serializer};

use crate::ants::{AntAbility, AntKind, Trait, ZombieKind};
use crate::orcs::{FACES, Side};
use crate::render::kinds::{ant_ability, zombie_ability};
use crate::render::words::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Ant(AntKind),
    Zombie(ZombieKind),
    Trait(Trait),
    Unit(Side),
    Rule(Rule),
}

/// Declares [`Rule`] and its table together, so that neither can lack a line of the other.
macro_rules! rules {
    ($($rule:ident, $name:literal, $example:literal, $statement:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule { $($rule),* }

        const RULES: &[(Rule, &str, &str, &str)] = &[$((Rule::$rule, $name, $example, $statement)),*];
    };
}

rules! {
    Recruit, "recruit", "new ants hordes Z; recruit fire, bullet",
        "Food buys ants, and each joins the back of the queue. Unspent food is kept.";
    Invasion, "invasion", "new ants hordes SS; recruit fire; done; run",
        "The front ant and the front zombie fight until one queue is empty.";
    Fight, "fight", "new ants hordes I; recruit 2 carpenters; done; step",
        "The ant attacks, then the zombie; then dead ants leave, then dead zombies.";
    LastStrike, "last-strike", "new ants hordes Z; recruit bullet; done; step",
        "A zombie attacks even if the ant has just killed it, unless that was a leafcutter.";
    Reward, "reward", "new ants hordes S; recruit fire; done; step",
        "A dead zombie pays its reward in food.";
    Healing, "healing", "new ants hordes Z Z; recruit fire; done; step",
        "With no zombie left the round is survived, even if the last ant fell too. Survivors heal and keep their order.";
    Winning, "winning", "new ants hordes S; recruit carpenter; done; step",
        "Surviving the last round wins, and the score is the food left.";
    Losing, "losing", "new ants hordes G; recruit carpenter; done; step",
        "Zombies with no ant to face them end the game, even before the first fight.";
    Blast, "blast", "new ants hordes GS; recruit citronella, bullet, thief; done; step",
        "A blast hurts every ant and zombie, can set off further blasts, is never reflected, and raises nothing.";
    Armor, "armor", "new ants hordes A; recruit army; done; run",
        "Armor is used up by the first damage of any kind or size. An army ant's attack is one hit; a thief's turn is none.";
    AnyKill, "any-kill", "new ants hordes RS; recruit fire; done; step",
        "A zombie pays wherever it stands and whatever killed it.";
    Reflection, "reflection", "new ants hordes G; recruit thief, fire; done; step",
        "A thief reflects half of the full attack, rounded down, even beyond its own life.";
    Raising, "raising", "new ants hordes V; recruit bullet, fire; done; step",
        "A voodoo zombie raises even as it dies, and the new zombie is there for that fight's blasts.";
    Bonus, "bonus", "new ants hordes IS; recruit 2 sugar; done; step 2",
        "The sugar bonus needs the sugar ant's own hit to be the kill. It is paid at once, whether or not the ant survives.";
    Theft, "theft", "new ants food 15 hordes N; recruit fire; done; step",
        "Food never goes below 0. The theft comes after the sugar bonus and before the rewards.";
    Digits, "digits", "new ants hordes Z12",
        "In a horde a digit adds that many more of the zombie before it, and each digit counts on its own.";

    March, "march", "new orcs grid O/././....D; step",
        "Each turn, each unit may move one square: an orc down and right, a dwarf up and left.";
    Adjacent, "adjacent", "new orcs grid .O/D; dice 3; step",
        "A unit with an enemy on any of the eight squares round it stays to fight.";
    Edge, "edge", "new orcs grid ..D......O; step",
        "Nothing leaves the grid, wraps round it or slides along its edge.";
    Order, "order", "new orcs grid O/.O/./....D/.....D; step",
        "Units move in reading order, each judging the grid as it then stands. So an orc wins a contested square, a file of dwarves marches together, and a file of orcs spreads out.";
    Attack, "attack", "new orcs seed 1 grid .D/DO; step",
        "Each unit picks one adjacent enemy and does 1 to FACES damage, all equally likely.";
    Charge, "charge", "new orcs grid O/./..D; dice 3; step",
        "A unit may move and attack in the same turn, and marches on once no enemy is adjacent.";
    Simultaneous, "simultaneous", "new orcs grid DO; dice 5; run",
        "Attacks are simultaneous: a unit killed in this turn still strikes.";
    Removal, "removal", "new orcs grid OD; dice 6; run",
        "After all attacks, every unit with no life left is removed.";
    Victory, "victory", "new orcs grid OD/O; dice 6; run",
        "The side that is left wins. A grid that starts with one side is over before turn 1.";
    Draw, "draw", "new orcs grid OD; dice 3; step; dice 6; run",
        "If nobody is left, the battle is a draw.";
    Ceasefire, "ceasefire", "new orcs grid D........O; step",
        "A whole turn with no move and no attack ends the battle, which would otherwise never end.";
    Dice, "dice", "new orcs seed 7 grid OD; step; dice 2; step",
        "A turn's rolls come from the seed and the turn's number alone. `dice N` fixes them until the next `seed`.";
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let kinds = AntKind::all().map(Self::Ant).chain(ZombieKind::all().map(Self::Zombie));
        let others = [Trait::Flammable, Trait::Gigantic]
            .map(Self::Trait)
            .into_iter()
            .chain(Side::BOTH.map(Self::Unit));
        kinds.chain(others).chain(RULES.iter().map(|row| Self::Rule(row.0)))
    }

    /// By its name, a plural, or another word that the games use for it.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let name = match word.as_str() {
            "move" | "movement" => "march",
            "won" | "score" => "winning",
            "lost" => "losing",
            "horde" | "hordes" => "digits",
            "splash" => "radioactive",
            "armour" => "armor",
            "dwarves" => "dwarf",
            "seed" => "dice",
            "food" | "cost" | "queue" | "colony" => "recruit",
            "life" | "damage" => "fight",
            "round" => "invasion",
            "turn" => "march",
            name => name,
        };
        Self::all().find(|topic| topic.name() == name || name.strip_suffix('s') == Some(topic.name()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ant(kind) => kind.name(),
            Self::Zombie(kind) => kind.name(),
            Self::Trait(weakness) => weakness.name(),
            Self::Unit(side) => side.name(),
            Self::Rule(rule) => RULES[rule as usize].1,
        }
    }

    pub fn is_of_battle(self) -> bool {
        self.example().starts_with("new orcs")
    }

    pub fn statement(self) -> String {
        let also = |ability: String| if ability.is_empty() { ability } else { format!("; {ability}") };
        match self {
            Self::Ant(kind) => {
                format!(
                    "Cost {}, life {}, attack {}{}.",
                    kind.cost(),
                    kind.life(),
                    kind.attack(),
                    also(ant_ability(kind))
                )
            }
            Self::Zombie(kind) => {
                let (life, attack, reward) = (kind.life(), kind.attack(), kind.reward());
                format!(
                    "Letter {}, life {life}, attack {attack}, reward {reward}{}.",
                    kind.letter(),
                    also(zombie_ability(kind))
                )
            }
            Self::Trait(weakness) => {
                let (bane, extra) = bane(weakness);
                let names = listed(with_trait(weakness).map(ZombieKind::name));
                format!("A {} ant does {extra} more to these zombies: {names}.", bane.name())
            }
            Self::Unit(side) => {
                format!("Letter {}, life {}; marches {}.", side.letter(), side.life(), side.heading())
            }
            Self::Rule(rule) => RULES[rule as usize].3.replace("FACES", &FACES.to_string()),
        }
    }

    /// Commands that start a game and show the topic at work.
    pub fn example(self) -> String {
        let letter = |weakness| with_trait(weakness).next().map_or('Z', ZombieKind::letter);
        let fight = |horde: &str, ants: &str| format!("new ants hordes {horde}; recruit {ants}; done; step");
        match self {
            Self::Ant(kind) => match kind.ability() {
                AntAbility::Muster { .. } => fight("R", &format!("2 {}", kind.name())),
                AntAbility::Blast { .. } => fight("IS", &format!("{}, carpenter", kind.name())),
                AntAbility::Bane { against, .. } => {
                    fight(&letter(against).to_string(), &format!("2 {}", kind.name()))
                }
                AntAbility::Reach => fight("SZ", kind.name()) + " 2",
                _ => fight("ZZ", &format!("2 {}", kind.name())),
            },
            Self::Zombie(kind) => fight(&format!("{}Z", kind.letter()), "2 carpenters"),
            Self::Trait(weakness) => Self::Ant(bane(weakness).0).example(),
            Self::Unit(_) => Self::Rule(Rule::March).example(),
            Self::Rule(rule) => RULES[rule as usize].2.to_owned(),
        }
    }
}

impl From<Rule> for Topic {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

impl Serialize for Topic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

fn with_trait(weakness: Trait) -> impl Iterator<Item = ZombieKind> + Clone {
    ZombieKind::all().filter(move |kind| kind.traits().contains(&weakness))
}

/// The ant that preys on a trait, and its extra damage.
fn bane(weakness: Trait) -> (AntKind, u32) {
    let preys = |kind: AntKind| match kind.ability() {
        AntAbility::Bane { against, extra } if against == weakness => Some((kind, extra)),
        _ => None,
    };
    AntKind::all().find_map(preys).expect("a trait exists only for an ant that preys on it")
}
