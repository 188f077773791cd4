//! A line for each fight or turn, for a screen that the whole story would overflow.

use super::ants::{is_outcome, tell};
use super::orcs::announce;
use crate::game::ants::{Event, Hit, Rules};
use crate::game::orcs::{self, Side};
use crate::game::pack::Rulebook;
use crate::game::timeline::{self, steps};
use crate::render::Style::{self, Faint, Food, Heading};
use crate::render::words::{count, listed, units};
use crate::render::{Page, Prose, say};

/// The steps that are told, at the end. More would fit no screen.
const MOST: usize = 200;

pub fn whole(page: &mut Page, rules: &Rulebook, events: &[timeline::Event]) {
    let (earlier, noun) =
        (steps(events).count().saturating_sub(MOST), if rules.is_battle() { "turn" } else { "fight" });
    say!(
        page,
        "{}",
        Prose(&format!("This is a summary. `why N` explains {noun} N, and `transcript` shows it all."))
    );
    if earlier > 0 {
        say!(page, "After {}:", count(earlier, noun));
    }
    for step in steps(events).skip(earlier) {
        let of_ants = step.iter().filter_map(timeline::Event::of_ants);
        fight(page, rules.ants(), of_ants.clone());
        of_ants.filter(is_outcome).for_each(|event| tell(page, rules.ants(), None, event));
        turn(page, rules.orcs(), step.iter().filter_map(timeline::Event::of_orcs));
    }
}

fn turn(page: &mut Page, rules: &orcs::Rules, events: impl Iterator<Item = orcs::Event> + Clone) {
    use orcs::Event::*;
    let Some(TurnBegan { turn }) = events.clone().next() else { return };
    let moves = events.clone().filter(|event| matches!(event, Moved { .. })).count();
    let attacks = events.clone().filter(|event| matches!(event, Attacked { .. })).count();
    let lost = Side::BOTH.into_iter().filter_map(|side| {
        let fallen = events.clone().filter(|event| matches!(event, Eliminated { unit, .. } if *unit == side));
        Some(fallen.count())
            .filter(|&fallen| fallen > 0)
            .map(|fallen| format!("{} lost", units(rules, fallen, side)))
    });
    let parts =
        [count(moves, "move").to_string(), count(attacks, "attack").to_string()].into_iter().chain(lost);
    say!(page, "{}: {}", Heading.of(format_args!("Turn {turn}")), listed(parts));
    if let Some(BattleEnded { outcome }) = events.last() {
        announce(page, rules, outcome);
    }
}

fn fight(page: &mut Page, rules: &Rules, mut events: impl Iterator<Item = Event>) {
    let Some(Event::FightBegan { fight, ant, zombie }) = events.next() else { return };
    let (mut ant_life, mut zombie_life, mut food) = (None, None, 0_i64);
    let (mut fallen, mut also) = (0, Vec::new());
    for event in events {
        match event {
            Event::AntAttacked { hit, .. } | Event::Reflected { hit, .. } | Event::Splashed { hit } => {
                match hit {
                    Hit { place: 0, absorbed: true, .. } => also.push("armor broken"),
                    Hit { absorbed: true, .. } => also.push("second zombie's armor broken"),
                    Hit { place: 0, before, life, .. } => zombie_life = Some((before, life)),
                    _ => also.push("second zombie hit"),
                }
            }
            Event::ZombieAttacked { before, life, .. } => ant_life = Some((before, life)),
            Event::Harvested { amount, .. } => food += i64::from(amount),
            Event::Stolen { amount, .. } => {
                food -= i64::from(amount);
                also.push("food stolen");
            }
            Event::Raised { .. } => also.push("new zombie"),
            Event::Blasted { .. } => also.push("then a blast"),
            Event::AntDied { .. } => fallen += 1,
            Event::ZombieDied { reward, .. } => (fallen, food) = (fallen + 1, food + i64::from(reward)),
            _ => {}
        }
    }
    let wound =
        |life: Option<(u32, u32)>| life.map_or(String::new(), |(before, life)| format!(" {before} → {life}"));
    let mut line = format!(
        "{}: {}{} vs {}{}",
        Heading.of(format_args!("Fight {fight}")),
        Style::Ant.of(&rules[ant].name),
        wound(ant_life),
        Style::Zombie.of(&rules[zombie].name),
        wound(zombie_life)
    );
    also.dedup();
    let told = [ant_life, zombie_life].iter().filter(|life| matches!(life, Some((_, 0)))).count();
    let others = (fallen > told).then(|| format!("{} more dead", fallen - told));
    also.extend(others.as_deref());
    if food != 0 {
        line += &format!(", {} food", Food.of(format_args!("{food:+}")));
    }
    if !also.is_empty() {
        line += &format!(" {}", Faint.of(format_args!("({})", also.join(", "))));
    }
    say!(page, "{line}");
}
