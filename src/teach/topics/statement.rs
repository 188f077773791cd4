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
        let also = |ability: String| if ability.is_empty() { ability } else { format!("; {ability}") };
        match self {
            Self::Ant(kind) => {
                let (ants::AntStats { cost, life, .. }, attack) = (&ants[kind], ants[kind].attack());
                Some(format!("Cost {cost}, life {life}, attack {attack}{}.", also(ant_ability(ants, kind))))
            }
            Self::Zombie(kind) => {
                let ants::ZombieStats { letter, life, attack, reward, .. } = ants[kind];
                let also = also(zombie_ability(ants, kind));
                Some(format!("Letter {letter}, life {life}, attack {attack}, reward {reward}{also}."))
            }
            Self::Trait(weakness) => of_trait(ants, weakness),
            Self::Unit(side) => {
                let orcs::Army { letter, life, .. } = orcs[side];
                Some(format!("Letter {letter}, life {life}; marches {}.", side.heading()))
            }
            Self::Rule(rule) if self.is_of_battle() => of_battle(orcs, rule),
            Self::Rule(rule) => of_ants(ants, rule),
        }
    }
}

fn of_trait(rules: &ants::Rules, weakness: Trait) -> Option<String> {
    let weak = rules.zombies().map(|kind| &rules[kind]).filter(|row| row.traits.contains(&weakness));
    let weak = joined(weak.map(|row| row.name.clone()), ", ")?;
    let preying = rules.ants().filter_map(|kind| match rules[kind].ability {
        AntAbility::Bane { against, extra } if against == weakness => {
            Some(format!("{} ant does {extra} more", rules[kind].name))
        }
        _ => None,
    });
    Some(match joined(preying, ", and the ") {
        Some(preying) => format!("The {preying} to these zombies: {weak}."),
        None => format!("No ant does more for it. These zombies have it: {weak}."),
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
        Rule::Recruit => "Food buys ants, and each joins the back of the queue. Unspent food is kept.".into(),
        Rule::Invasion => "The front ant and the front zombie fight until one queue is empty.".into(),
        Rule::Fight => "The ant attacks, then the zombie; then dead ants leave, then dead zombies.".into(),
        Rule::LastStrike => {
            let unless = ant(|ability| ability == CutDown).map(|cutter| format!(", unless that was {cutter}"));
            format!("A zombie attacks even if the ant has just killed it{}.", unless.unwrap_or_default())
        }
        Rule::Reward => "A dead zombie pays its reward in food.".into(),
        Rule::Healing => "With no zombie left the round is survived, even if the last ant fell too. \
                          Survivors heal and keep their order."
            .into(),
        Rule::Winning => "Surviving the last round wins, and the score is the food left.".into(),
        Rule::Losing => "Zombies with no ant to face them end the game, even before the first fight.".into(),
        Rule::Blast => blaster.map(|_| {
            "A blast hurts every ant and zombie, can set off further blasts, is never reflected, and raises nothing."
        })?
        .into(),
        Rule::Armor => {
            zombie(|ability| ability == Armor)?;
            let no_hit = thief.map(|thief| format!(" The turn of {thief} ant is no hit.")).unwrap_or_default();
            format!(
                "The first damage of any size breaks armor: an attack, a reflection, a splash or a blast. \
                 An attack is one hit.{no_hit}"
            )
        }
        Rule::AnyKill => "A zombie pays wherever it stands and whatever killed it.".into(),
        Rule::Reflection => {
            format!("Half of the full attack on {} goes back, rounded down, even beyond its own life.", thief?)
        }
        Rule::Raising => format!(
            "Even as it dies, {} zombie raises, and the new zombie is there for that fight's blasts.",
            zombie(|ability| matches!(ability, Raise { .. }))?
        ),
        Rule::Bonus => format!(
            "The bonus of {} ant needs its own hit to be the kill. It is paid at once, whether or not the ant survives.",
            ant(|ability| matches!(ability, Harvest { .. }))?
        ),
        Rule::Theft => zombie(|ability| matches!(ability, Steal { .. }))
            .map(|_| "Food never goes below 0. The theft comes after an ant's bonus and before the rewards.")?
            .into(),
        Rule::Digits => {
            "In a horde a digit adds that many more of the zombie before it, and each digit counts on its own."
                .into()
        }
        _ => return None,
    })
}

fn of_battle(rules: &orcs::Rules, rule: Rule) -> Option<String> {
    let [orc, dwarf] = Side::BOTH.map(|side| format!("{} {}", article(&rules[side].name), rules[side].name));
    let (orcs, dwarves) = (&rules.orcs.plural, &rules.dwarves.plural);
    let at_once = rules.strikes == Strikes::AtOnce;
    Some(match rule {
        Rule::March => format!("Each turn, each unit may move one square: {orc} down and right, {dwarf} up and left."),
        Rule::Adjacent => "A unit with an enemy on any of the eight squares round it stays to fight.".into(),
        Rule::Edge => "Nothing leaves the grid, wraps round it or slides along its edge.".into(),
        Rule::Order => format!(
            "Units move in reading order, each judging the grid as it then stands. So {orc} wins a contested \
             square, a file of {dwarves} marches together, and a file of {orcs} spreads out."
        ),
        Rule::Attack => attack(rules),
        Rule::Charge => "A unit may move and attack in the same turn, and marches on once no enemy is adjacent.".into(),
        Rule::Simultaneous if at_once => "Attacks are simultaneous: a unit killed in this turn still strikes.".into(),
        Rule::InOrder if !at_once => {
            "Units attack in reading order, and one with no life left neither attacks nor is chosen.".into()
        }
        Rule::Removal => "After all attacks, every unit with no life left is removed.".into(),
        Rule::Victory => "The side that is left wins. A grid that starts with one side is over before turn 1.".into(),
        Rule::Draw => "If nobody is left, the battle is a draw.".into(),
        Rule::Ceasefire => match rules.ceasefire {
            Some(turns) => format!("The battle ends after {} in a row without an attack.", count(turns, "turn")),
            None => "A whole turn with no move and no attack ends the battle, which would otherwise never end.".into(),
        },
        Rule::Dice => {
            "A turn's rolls come from the seed and the turn's number alone. `dice N` fixes them until the next `seed`."
                .into()
        }
        _ => return None,
    })
}

fn attack(rules: &orcs::Rules) -> String {
    let damage = |Damage { least, most }| range(least, most);
    let (orcs, dwarves) = (&rules.orcs, &rules.dwarves);
    let target = match rules.targets {
        Targets::Random => "picks one adjacent enemy",
        Targets::First => "hits its first adjacent enemy in reading order",
    };
    let is_rolled = rules.is_rolled() || rules.targets == Targets::Random;
    let chances = if is_rolled { ", all equally likely" } else { "" };
    if orcs.damage == dwarves.damage {
        return format!("Each unit {target} and does {} damage{chances}.", damage(orcs.damage));
    }
    let [by_orcs, by_dwarves] =
        [orcs, dwarves].map(|army| format!("{} do {}", army.plural, damage(army.damage)));
    format!("Each unit {target}; {by_orcs} damage and {by_dwarves}{chances}.")
}
