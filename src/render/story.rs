//! One plain sentence for each event.

use std::fmt::{self, Display};

use super::Style::{Bad, Damage, Faint, Good, Heading};
use super::words::{self, ant, count, grouped, listed, runs, unit, units, zombie};
use super::{Literal, Page, Style, say};
use crate::ants::{self, Blow, Hit, Horde, Skip};
use crate::orcs::{self, Outcome, Side};
use crate::timeline::{Change, Event};

/// Events of one fight, or lines of one order, that are told before the rest is summed up.
const TOLD: usize = 16;

/// Tells one fight, turn or other command.
pub fn step(page: &mut Page, events: &[Event]) {
    match events[0] {
        Event::Ants(ants::Event::Recruited { .. }) => return recruits(page, events),
        Event::Ants(_) if events.len() > 2 * TOLD => return long_fight(page, events),
        Event::Orcs(orcs::Event::TurnBegan { turn }) => {
            say!(page, "{}", Heading.of(format_args!("Turn {turn}")));
            Side::BOTH.into_iter().for_each(|side| marches(page, events, side));
        }
        _ => {}
    }
    events.iter().for_each(|event| tell(page, event));
}

/// The name of a step that can be explained.
pub fn title(step: &[Event]) -> String {
    match (&step[0], step[0].step_number()) {
        (Event::Ants(_), Some(fight)) => format!("Fight {fight}"),
        (_, Some(turn)) => format!("Turn {turn}"),
        (_, None) => "How the game ended".to_owned(),
    }
}

fn tell(page: &mut Page, event: &Event) {
    match event {
        Event::Setup(setup) => change(page, &setup.0),
        Event::Ants(event) => ants_event(page, *event),
        Event::Orcs(event) => orcs_event(page, *event),
    }
}

fn change(page: &mut Page, change: &Change) {
    let from = |file: Option<&str>| file.map(|file| format!(", from {}", Literal(file))).unwrap_or_default();
    let origin = |horde: &Horde| from(horde.origin.as_ref().map(|origin| &*origin.name));
    match change {
        Change::CampaignStarted(campaign) => {
            let (rounds, first) = (count(campaign.hordes.len(), "round"), origin(&campaign.hordes[0]));
            say!(page, "{}: {rounds}{first}.", Heading.of(ants::TITLE));
        }
        Change::HordeSet { round, horde } => {
            say!(
                page,
                "The horde of round {round} is now {}{}.",
                count(horde.len(), "zombie"),
                origin(horde)
            );
        }
        Change::BattleStarted { seed, file, .. } => {
            say!(page, "{}: seed {seed}{}.", Heading.of(orcs::TITLE), from(file.as_deref()));
        }
        Change::SeedSet { seed } => say!(page, "The turns to come have seed {seed}."),
        Change::DiceSet { roll } => {
            say!(page, "Every roll is now {roll}, and every target the first in reading order.")
        }
    }
}

fn recruits(page: &mut Page, events: &[Event]) {
    let bought = events.iter().filter_map(|event| match *event {
        Event::Ants(ants::Event::Recruited { ant, cost, food }) => Some((ant, cost, food)),
        _ => None,
    });
    let mut told = 0;
    for (number, (kind, cost)) in runs(bought.clone().map(|(ant, cost, _)| (ant, cost))).take(TOLD) {
        told += number;
        let left = bought.clone().nth(told - 1).map_or(0, |(.., food)| food);
        let (who, cost) =
            (Style::Ant.of(count(number, format!("{} ant", kind.name()))), words::food(cost * number as u32));
        say!(page, "Recruited {who} for {cost} food ({} left).", words::food(left));
    }
    if let Some((.., left)) = bought.clone().skip(told).last() {
        say!(
            page,
            "Recruited {} more ({} food left).",
            grouped((events.len() - told) as u64),
            words::food(left)
        );
    }
}

/// A chain of blasts can kill thousands at once.
fn long_fight(page: &mut Page, events: &[Event]) {
    let (mut ants, mut blasts, mut zombies, mut paid) = (0_u32, 0_u32, 0_u32, 0);
    let mut ending = Vec::new();
    events[..TOLD].iter().for_each(|event| tell(page, event));
    for event in &events[TOLD..] {
        match event {
            Event::Ants(ants::Event::AntDied { .. }) => ants += 1,
            Event::Ants(ants::Event::Blasted { .. }) => blasts += 1,
            Event::Ants(ants::Event::ZombieDied { reward, .. }) => {
                (zombies, paid) = (zombies + 1, paid + reward)
            }
            _ => ending.push(event),
        }
    }
    let (ants, blasts, zombies) =
        (count(ants, "more ant"), count(blasts, "more blast"), count(zombies, "more zombie"));
    say!(page, "  And so on, with {blasts}: {ants} and {zombies} fall, for {} food.", words::food(paid));
    ending.into_iter().for_each(|event| tell(page, event));
}

fn ants_event(page: &mut Page, event: ants::Event) {
    use ants::Event::*;
    let dying = |dying: bool| if dying { "dying " } else { "" };
    match event {
        Recruited { .. } => recruits(page, &[Event::Ants(event)]),
        HordeArrived { round, zombies } => {
            say!(page, "The horde of round {round} arrives: {}.", count(zombies, "zombie"))
        }
        FightBegan { fight, ant: one, zombie: other } => {
            say!(
                page,
                "{}: {} against {}",
                Heading.of(format_args!("Fight {fight}")),
                ant(one),
                zombie(other)
            );
        }
        AntAttacked { ant: kind, hit, .. } => say!(page, "  The {} hits {}", ant(kind), struck(hit)),
        Harvested { amount, food } => {
            say!(page, "  The kill brings {} extra food (now {}).", words::food(amount), grouped(food.into()))
        }
        ZombieAttacked { zombie: by, ant: kind, damage, before, life, dying: last } => {
            let (by, damage) = (zombie(by), wound(damage, before, life));
            say!(page, "  The {}{by} hits the {} for {damage}.", dying(last), ant(kind));
        }
        Reflected { hit, .. } => say!(page, "  The reflection hits {}", struck(hit)),
        Splashed { hit } => say!(page, "  The splash hits {}", struck(hit)),
        Raised { zombie: kind, .. } => {
            say!(page, "  The kill raises a {} at the back of the horde.", zombie(kind))
        }
        Stolen { amount, food } => {
            say!(page, "  It steals {} food (now {}).", words::food(amount), grouped(food.into()))
        }
        Skipped { reason } => say!(page, "  {}", Faint.of(skipped(reason))),
        AntDied { ant: kind, cause, .. } => say!(page, "  The {} dies{}.", ant(kind), killed_by(cause)),
        Blasted { damage, ants, zombies, .. } => {
            let (ants, zombies) = (count(ants, "ant"), count(zombies, "zombie"));
            say!(page, "  Its blast hits {ants} and {zombies} for {} each.", Damage.of(damage));
        }
        ZombieDied { zombie: kind, cause, reward, food, .. } => {
            say!(
                page,
                "  The {} dies{} and pays {} food (now {}).",
                zombie(kind),
                killed_by(cause),
                words::food(reward),
                grouped(food.into())
            );
        }
        Survived { round, ants: 0 } => {
            say!(page, "{}, with no ant left.", Good.of(format_args!("Round {round} is survived")))
        }
        Survived { round, ants } => {
            say!(
                page,
                "{}, with {} back at full life.",
                Good.of(format_args!("Round {round} is survived")),
                count(ants, "ant")
            );
        }
        RoundBegan { .. } => {}
        Won { score } => say!(page, "{} The score is {}.", Good.of("The colony wins!"), words::food(score)),
        Lost { round, zombies } => {
            say!(
                page,
                "{} No ant is left to face {} in round {round}.",
                Bad.of("The game is lost."),
                count(zombies, "zombie")
            );
        }
    }
}

fn struck(hit: Hit) -> impl Display {
    fmt::from_fn(move |f| {
        let behind = if hit.place > 0 { " behind" } else { "" };
        write!(f, "the {}{behind} for ", zombie(hit.zombie))?;
        if hit.absorbed {
            write!(f, "{}; its armor breaks instead.", Damage.of(hit.damage))
        } else {
            write!(f, "{}.", wound(hit.damage, hit.before, hit.life))
        }
    })
}

/// `10 (15 → 5)`.
fn wound(damage: u32, before: u32, life: u32) -> impl Display {
    let [damage, before, life] = [damage, before, life].map(|number| grouped(number.into()));
    let damage = Damage.of(damage);
    fmt::from_fn(move |f| write!(f, "{damage} ({before} → {life})"))
}

pub fn killed_by(cause: Blow) -> &'static str {
    match cause {
        Blow::Attack => "",
        Blow::Reflection => " of the reflection",
        Blow::Splash => " of the splash",
        Blow::Blast => " in the blast",
    }
}

pub fn skipped(reason: Skip) -> &'static str {
    match reason {
        Skip::NoAttack => "The thief ant makes no attack.",
        Skip::NoSecondZombie => "The weaver ant does nothing, since there is no second zombie.",
        Skip::NoKill => "That is no kill, so it brings no extra food.",
        Skip::CutDown => "The zombie is cut down before it can attack.",
        Skip::NobodyBehind => "No zombie stands behind it to be splashed.",
        Skip::AntSurvived => "The ant lives, so no zombie is raised.",
        Skip::NoFood => "It steals nothing, since there is no food.",
    }
}

/// A side's moves share a sentence, which leaves the screen to the attacks and the grid.
fn marches(page: &mut Page, events: &[Event], side: Side) {
    let moves = events.iter().filter_map(|event| match *event {
        Event::Orcs(orcs::Event::Moved { unit, from, to }) if unit == side => Some((from, to)),
        _ => None,
    });
    match (moves.clone().count(), moves.clone().next()) {
        (_, None) => {}
        (1, Some((from, to))) => say!(page, "  The {} at {from} marches to {to}.", unit(side)),
        (number, _) => {
            let arrows = moves.map(|(from, to)| fmt::from_fn(move |f| write!(f, "{from}→{to}")));
            say!(page, "  {} march: {}.", units(number, side), listed(arrows));
        }
    }
}

fn orcs_event(page: &mut Page, event: orcs::Event) {
    use orcs::Event::*;
    match event {
        TurnBegan { .. } | Moved { .. } | Stayed { .. } => {}
        Attacked { unit: side, from, to, damage, before, life, .. } => {
            let (by, target) = (unit(side), unit(side.enemy()));
            let (damage, wound) = (Damage.of(damage), wound(damage, before, life));
            match before {
                0 => say!(page, "  The {by} at {from} hits the fallen {target} at {to} for {damage}."),
                _ => say!(page, "  The {by} at {from} hits the {target} at {to} for {wound}."),
            }
        }
        Eliminated { unit: side, at } => {
            say!(page, "  The {} at {at} is {}.", unit(side), Bad.of("eliminated"))
        }
        BattleEnded { outcome } => say!(page, "{}", Good.of(ending(outcome))),
    }
}

pub fn ending(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Orcs => "The orcs win: no dwarf is left.",
        Outcome::Dwarves => "The dwarves win: no orc is left.",
        Outcome::Draw => "It is a draw: nobody is left.",
        Outcome::Ceasefire => "Ceasefire: a whole turn has passed with no move and no attack.",
    }
}
