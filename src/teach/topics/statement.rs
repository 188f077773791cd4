//! The topics that a game's rules have, each with a sentence that is true of them.

use crate::game::ants::{self, AntAbility, Trait, ZombieAbility};
use crate::game::orcs::{self, Damage, Side, Strikes, Targets};
use crate::game::pack::Rulebook;
use crate::render::kinds::{ant_ability, zombie_ability};
use crate::render::words::{article, count, range};
use crate::teach::{Rule, Topic};

impl Topic {
    /// Those of both games. The game that is not being played has its classic rules.
    pub fn all(rules: &Rulebook) -> impl Iterator<Item = Self> + Clone {
        let kinds = rules.ants().ants().map(Self::Ant).chain(rules.ants().zombies().map(Self::Zombie));
        let rulings = Rule::OF_ANTS.iter().chain(Rule::OF_BATTLE).map(|&rule| Self::Rule(rule));
        let all = kinds.chain(Trait::ALL.map(Self::Trait)).chain(Side::BOTH.map(Self::Unit)).chain(rulings);
        all.filter(|topic| topic.statement(rules).is_some())
    }

    /// By its name, a plural, or another word that the games use for it. This game's topics come first.
    pub fn named(word: &str, rules: &Rulebook) -> Option<Self> {
        let word = word.to_lowercase();
        let fits = |topic: &Self| {
            let name = topic.name(rules);
            let plural = matches!(*topic, Self::Unit(side) if rules.orcs()[side].plural == word);
            name == word || plural || word.strip_suffix('s') == Some(name)
        };
        let of_other_game = |topic: &Self| topic.is_of_battle() != rules.is_battle();
        let rank = |topic: &Self| (topic.name(rules) != word, of_other_game(topic));
        Self::all(rules).filter(fits).min_by_key(rank).or_else(|| Self::nicknamed(&word, rules))
    }

    fn nicknamed(word: &str, rules: &Rulebook) -> Option<Self> {
        let ants = rules.ants();
        let rule = match word {
            "move" | "movement" | "turn" => Rule::March,
            "won" | "score" => Rule::Winning,
            "lost" => Rule::Losing,
            "horde" | "hordes" => Rule::Digits,
            "armour" => Rule::Armor,
            "seed" => Rule::Dice,
            "food" | "cost" | "queue" | "colony" => Rule::Recruit,
            "life" | "damage" => Rule::Fight,
            "round" => Rule::Invasion,
            "splash" => {
                let splashes =
                    |&kind: &ants::ZombieKind| matches!(ants[kind].ability, ZombieAbility::Splash { .. });
                return ants.zombies().find(splashes).map(Self::Zombie);
            }
            _ => return None,
        };
        Some(rule.into()).filter(|topic: &Self| topic.statement(rules).is_some())
    }

    /// `None` if these rules have no such thing.
    pub fn statement(self, rules: &Rulebook) -> Option<String> {
        let (ants, orcs) = (rules.ants(), rules.orcs());
        let also =
            |ability: String| if ability.is_empty() { ability } else { format!(". Special: {ability}") };
        match self {
            Self::Ant(kind) => {
                let (ants::AntStats { cost, life, .. }, attack) = (&ants[kind], ants[kind].attack());
                Some(format!("Cost {cost}, life {life}, attack {attack}{}.", also(ant_ability(ants, kind))))
            }
            Self::Zombie(kind) => {
                let ants::ZombieStats { letter, life, attack, reward, .. } = ants[kind];
                let also = also(zombie_ability(ants, kind));
                let splash = match ants[kind].ability {
                    ZombieAbility::Splash { .. } => {
                        " That is a splash: each attack also hurts the zombie behind it."
                    }
                    _ => "",
                };
                Some(format!("Letter {letter}, life {life}, attack {attack}, reward {reward}{also}.{splash}"))
            }
            Self::Trait(weakness) => of_trait(ants, weakness),
            Self::Unit(side) => {
                let orcs::Army { letter, life, .. } = orcs[side];
                Some(format!("Letter {letter}, life {life}. It marches {}.", side.heading()))
            }
            Self::Rule(rule) if self.is_of_battle() => of_battle(orcs, rule),
            Self::Rule(rule) => of_ants(ants, rule),
        }
    }
}

fn of_trait(rules: &ants::Rules, weakness: Trait) -> Option<String> {
    let weak = rules.zombies().map(|kind| &rules[kind]).filter(|row| row.traits.contains(&weakness));
    let weak = joined(weak.map(|row| row.name.clone()), ", ")?;
    let strong_ants = rules.ants().filter_map(|kind| match rules[kind].ability {
        AntAbility::Bane { against, extra } if against == weakness => {
            Some(format!("{} ant does {extra} more damage", rules[kind].name))
        }
        _ => None,
    });
    Some(match joined(strong_ants, ", and the ") {
        Some(strong_ants) => format!("The {strong_ants} to these zombies: {weak}."),
        None => format!("These zombies have this weakness: {weak}. No ant does more damage because of it."),
    })
}

fn joined(names: impl Iterator<Item = String>, between: &str) -> Option<String> {
    Some(names.collect::<Vec<_>>().join(between)).filter(|joined| !joined.is_empty())
}

fn of_ants(rules: &ants::Rules, rule: Rule) -> Option<String> {
    use {AntAbility::*, ZombieAbility::*};
    let one = |names: String| format!("{} {names}", article(&names));
    let ant = |has: fn(AntAbility) -> bool| {
        let rows = rules.ants().map(|kind| &rules[kind]).filter(|row| has(row.ability));
        joined(rows.map(|row| row.name.clone()), " or ").map(one)
    };
    let zombie = |has: fn(ZombieAbility) -> bool| {
        let rows = rules.zombies().map(|kind| &rules[kind]).filter(|row| has(row.ability));
        joined(rows.map(|row| row.name.clone()), " or ").map(one)
    };
    let (thief, blaster) =
        (ant(|ability| ability == Reflect), ant(|ability| matches!(ability, Blast { .. })));
    Some(match rule {
        Rule::Recruit => {
            "You buy ants with food. Each new ant joins the back of your queue, the colony. You keep the \
             food that is left."
                .into()
        }
        Rule::Invasion => {
            "The queue of zombies is the horde. The front ant and the front zombie fight until one queue is \
             empty."
                .into()
        }
        Rule::Fight => {
            "First the ant attacks, then the zombie. After that, dead ants leave, and then dead zombies."
                .into()
        }
        Rule::LastStrike => {
            let unless =
                ant(|ability| ability == CutDown).map(|cutter| format!(", unless the ant is {cutter}"));
            format!("A zombie attacks even if the ant has just killed it{}.", unless.unwrap_or_default())
        }
        Rule::Reward => "A dead zombie pays its reward in food.".into(),
        Rule::Healing => {
            "You survive the round if no zombie is left, even if your last ant died too. Living ants get all \
             their life back and keep their order."
                .into()
        }
        Rule::Winning => "You win if you survive the last round. Your score is the food that is left.".into(),
        Rule::Losing => {
            "You lose if the horde has zombies and you have no ants, even before the first fight.".into()
        }
        Rule::Blast => format!(
            "When {} ant dies, its blast hurts every ant and zombie. That can cause more blasts. A blast is \
             never reflected. If a blast kills an ant, no new zombie is added.",
            blaster?
        ),
        Rule::Armor => {
            zombie(|ability| ability == Armor)?;
            let no_hit = thief
                .map(|thief| {
                    format!(" So {thief} ant, which does not attack, breaks armor when it reflects.")
                })
                .unwrap_or_default();
            format!(
                "Armor stops the first hit of any size, and then breaks. Any damage counts as a hit: an \
                 attack, a reflected attack, a splash or a blast.{no_hit}"
            )
        }
        Rule::AnyKill => "Every dead zombie pays its reward, wherever it stood and however it died.".into(),
        Rule::Reflection => {
            format!(
                "When a zombie attacks {} ant, the zombie also takes half of that damage, rounded down. \
                 The whole attack counts, even if the ant had less life than that.",
                thief?
            )
        }
        Rule::Raising => format!(
            "When {} zombie kills an ant, it raises (adds) a new zombie. A dying zombie does this too. \
             Blasts in the same fight hit the new zombie too.",
            zombie(|ability| matches!(ability, Raise { .. }))?
        ),
        Rule::Bonus => format!(
            "You get extra food when {} ant kills a zombie with its own attack. You get this bonus at once, \
             even if the ant then dies.",
            ant(|ability| matches!(ability, Harvest { .. }))?
        ),
        Rule::Theft => format!(
            "Food never goes below 0. In a fight, you first get any extra food that your ant earns. Then {} \
             zombie steals. Then dead zombies pay their rewards.",
            zombie(|ability| matches!(ability, Steal { .. }))?
        ),
        Rule::Digits => {
            let letter = rules.zombies().map(|kind| rules[kind].letter).max()?;
            format!(
                "A horde is written with a letter for each zombie. A digit adds that many more of the same \
                 zombie. Each digit is read alone: `{letter}12` is one {letter}, then 1 more, then 2 more."
            )
        }
        _ => return None,
    })
}

fn of_battle(rules: &orcs::Rules, rule: Rule) -> Option<String> {
    let [orc, dwarf] = Side::BOTH.map(|side| format!("{} {}", article(&rules[side].name), rules[side].name));
    let (orcs, dwarves) = (&rules.orcs.plural, &rules.dwarves.plural);
    let at_once = rules.strikes == Strikes::AtOnce;
    Some(match rule {
        Rule::March => format!(
            "In each turn, every unit tries to move one square diagonally: {orc} down and right, {dwarf} up \
             and left."
        ),
        Rule::Adjacent => "A unit next to an enemy, even diagonally, stays and attacks.".into(),
        Rule::Edge => "A unit stops at the edge of the grid, and does not move along it.".into(),
        Rule::Order => format!(
            "Units move one at a time in reading order: row by row, from the top left. If {orc} and {dwarf} \
             want the same square, the first in that order gets it. In a line of {dwarves}, the leader moves \
             first, so all can move. In a line of {orcs}, the last one tries first, but its next square is full."
        ),
        Rule::Attack => attack(rules),
        Rule::Charge => {
            "A unit can move and then attack in the same turn. It marches again when no enemy is next to it."
                .into()
        }
        Rule::Simultaneous if at_once => {
            "All attacks happen at the same time, so a unit still attacks in the turn in which it is killed."
                .into()
        }
        Rule::InOrder if !at_once => {
            "Units attack one at a time, row by row from the top left. A unit with no life left does not \
             attack, and is not attacked."
                .into()
        }
        Rule::Removal => "After all attacks, every unit with no life left is removed.".into(),
        Rule::Victory => "If only one side is left, it wins. If the grid starts with one side, it wins at \
            once."
            .into(),
        Rule::Draw => "If nobody is left, the battle is a draw.".into(),
        Rule::Ceasefire => match rules.ceasefire {
            Some(turns) => {
                format!("If nobody attacks for {}, the battle ends with no winner.", count(turns, "turn"))
            }
            None => "If nobody moves or attacks in a whole turn, the battle ends with no winner.".into(),
        },
        Rule::Dice => {
            "The random rolls of a turn depend only on the turn's number and on a number called the seed. \
             `dice N` makes every roll N, until you type `seed N`."
                .into()
        }
        _ => return None,
    })
}

fn attack(rules: &orcs::Rules) -> String {
    let damage = |Damage { least, most }| range(least, most);
    let (orcs, dwarves) = (&rules.orcs, &rules.dwarves);
    let target = match rules.targets {
        Targets::Random => "a random enemy next to it",
        Targets::First => "the first enemy next to it, in reading order",
    };
    let chances = if rules.is_rolled() { " Each number is equally likely." } else { "" };
    if orcs.damage == dwarves.damage {
        return format!(
            "After the moves, each unit attacks {target}, for {} damage.{chances}",
            damage(orcs.damage)
        );
    }
    let [by_orcs, by_dwarves] =
        [orcs, dwarves].map(|army| format!("{} do {}", army.plural, damage(army.damage)));
    format!(
        "After the moves, each unit attacks {target}. The {by_orcs} damage, and the {by_dwarves}.{chances}"
    )
}
