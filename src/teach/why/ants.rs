//! Each event of an ants game as a point of an explanation.

use super::Point;
use super::point::loss;
use crate::game::ants::{AntKind, Blow, Boost, Event, Hit, REFLECTION_DIVISOR, Rules, Skip};
use crate::render::Style::{Damage, Food};
use crate::render::kinds::musterers;
use crate::render::story::ants::{Fronts, armor_broken, killed_by, skipped};
use crate::render::words::{self, article, count};
use crate::teach::{Rule, Topic};

/// `fronts` are there for the events of a fight.
pub fn point(rules: &Rules, fronts: Option<Fronts>, event: Event) -> Option<Point> {
    let (ant, zombie) = (|kind| words::ant(rules, kind), |kind| words::zombie(rules, kind));
    Some(match event {
        Event::FightBegan { .. } | Event::RoundBegan { .. } => return None,
        Event::Recruited { ant: kind, cost, food } => Point::new(
            format!("The {} joins the colony: {} − {cost} = {} food.", ant(kind), food + cost, Food.of(food)),
            Rule::Recruit,
        ),
        Event::HordeArrived { zombies, .. } => {
            Point::new(format!("The horde arrives: {}.", count(zombies, "zombie")), Rule::Invasion)
        }
        Event::AntAttacked { ant: kind, boost, hit } => attack(rules, kind, boost, hit),
        Event::Harvested { amount, food } => Point::new(
            format!("It killed the zombie, so you get a bonus: {}.", gain(amount, food)),
            Rule::Bonus,
        ),
        Event::ZombieAttacked { zombie: by, ant: kind, damage, before, life, dying } => {
            let (still, left) = (if dying { " is dying but still" } else { "" }, loss(before, damage, life));
            let text = format!(
                "The {}{still} does {} damage. The {} has {left}.",
                zombie(by),
                Damage.of(damage),
                ant(kind)
            );
            Point::new(text, if dying { Rule::LastStrike } else { Rule::Fight })
        }
        Event::Reflected { attack, hit } => {
            let rounded = if REFLECTION_DIVISOR * hit.damage < attack { ", rounded down" } else { "" };
            landed(
                rules,
                format!(
                    "The {} reflects {attack} ÷ {REFLECTION_DIVISOR} = {}{rounded}",
                    rules[fronts?.ant].name,
                    Damage.of(hit.damage)
                ),
                hit,
                Rule::Reflection,
            )
        }
        Event::Splashed { hit } => landed(
            rules,
            format!("The attack also splashes {} damage", Damage.of(hit.damage)),
            hit,
            Topic::Zombie(fronts?.zombie),
        ),
        Event::Raised { zombie: kind, dying } => {
            let text = format!(
                "That attack killed the ant, so {} {} joins the back of the horde.",
                article(&rules[kind].name),
                zombie(kind)
            );
            Point::new(text, Topic::Zombie(fronts?.zombie)).and(dying, Rule::Raising)
        }
        Event::Stolen { amount, food } => {
            let text =
                format!("The zombie also steals: {} − {amount} = {} food.", food + amount, Food.of(food));
            Point::new(text, Topic::Zombie(fronts?.zombie)).and(food == 0, Rule::Theft)
        }
        Event::Skipped { reason } => Point::new(
            skipped(reason, &rules[fronts?.ant].name).to_string(),
            rule_that_skips(reason, fronts?),
        ),
        Event::AntDied { ant: kind, cause, .. } => Point::new(
            format!("The {} has died{}, and leaves the colony.", ant(kind), killed_by(cause)),
            Rule::Fight,
        ),
        Event::Blasted { damage, ants, zombies, absorbed } => {
            let (ants, zombies) = (count(ants, "ant"), count(zombies, "zombie"));
            let armor = armor_broken(rules, absorbed);
            let text = format!("Its blast does {} damage to {ants} and {zombies}.{armor}", Damage.of(damage));
            Point::new(text, Rule::Blast).and(absorbed > 0, Rule::Armor)
        }
        Event::ZombieDied { zombie: kind, cause, reward, food, place } => {
            let text = format!(
                "The {} has died{}, and pays: {}.",
                zombie(kind),
                killed_by(cause),
                gain(reward, food)
            );
            Point::new(text, if cause == Blow::Attack && place == 0 { Rule::Reward } else { Rule::AnyKill })
        }
        Event::Survived { round, ants: 0 } => Point::new(
            format!("No zombie is left, so you survive round {round}, even with no ants."),
            Rule::Healing,
        ),
        Event::Survived { round, ants } => Point::new(
            format!(
                "No zombie is left, so you survive round {round}, with {} at full life.",
                count(ants, "ant")
            ),
            Rule::Healing,
        ),
        Event::Won { score } => Point::new(
            format!("That was the last round, so you win. Your score is {}.", Food.of(score)),
            Rule::Winning,
        ),
        Event::Lost { zombies, .. } => Point::new(
            format!("The game is lost: no ant is left to fight {}.", count(zombies, "zombie")),
            Rule::Losing,
        ),
    })
}

fn attack(rules: &Rules, kind: AntKind, boost: Option<Boost>, hit: Hit) -> Point {
    let base = hit.damage - boost.map_or(0, Boost::extra);
    let (sum, rule) = match boost {
        Some(Boost::Muster { each, armies }) => (
            format!(
                "{base} + {each} × {armies} (you have recruited {}) = ",
                count(armies, musterers(rules) + " ant")
            ),
            Topic::Ant(kind),
        ),
        Some(Boost::Bane { against, extra }) => {
            (format!("{base} + {extra} (the zombie is {}) = ", against.name()), Topic::Trait(against))
        }
        None => (String::new(), Topic::Ant(kind)),
    };
    landed(
        rules,
        format!("The {} does {sum}{} damage", words::ant(rules, kind), Damage.of(hit.damage)),
        hit,
        rule,
    )
}

fn landed(rules: &Rules, opening: String, hit: Hit, rule: impl Into<Topic>) -> Point {
    let target = format!(
        "{}{}",
        words::zombie(rules, hit.zombie),
        if hit.place > 0 { " in second place" } else { "" }
    );
    let result = if hit.absorbed {
        format!("That only breaks the armor of the {target}")
    } else {
        format!("The {target} has {}", loss(hit.before, hit.damage, hit.life))
    };
    Point::new(format!("{opening}. {result}."), rule).and(hit.absorbed, Rule::Armor)
}

fn rule_that_skips(reason: Skip, fronts: Fronts) -> Topic {
    match reason {
        Skip::NoAttack | Skip::NoSecondZombie | Skip::CutDown => Topic::Ant(fronts.ant),
        Skip::NobodyBehind | Skip::AntSurvived => Topic::Zombie(fronts.zombie),
        Skip::NoKill => Rule::Bonus.into(),
        Skip::NoFood => Rule::Theft.into(),
    }
}

fn gain(amount: u32, food: u32) -> String {
    format!("{} + {amount} = {} food", food - amount, Food.of(food))
}
