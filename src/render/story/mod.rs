//! One plain sentence for each event.

pub mod ants;
pub mod brief;
pub mod orcs;

use super::Style::Heading;
use super::words::count;
use super::{Literal, Page, say};
use crate::game::ants::Horde;
use crate::game::orcs::Targets;
use crate::game::pack::Rulebook;
use crate::game::timeline::{Change, Event, steps};
use crate::host::files::builtin;
use crate::text::limits;

/// The steps of one command that are told, each with the number left out before it: the first
/// `most`, and the last.
pub fn told(events: &[Event], most: usize) -> impl Iterator<Item = (usize, &[Event])> {
    let untold = if events.len() > most { steps(events).count().saturating_sub(most + 1) } else { 0 };
    let last = (untold > 0).then(|| steps(events).next_back()).flatten().map(|step| (untold, step));
    steps(events).take(most + usize::from(untold == 0)).map(|step| (0, step)).chain(last)
}

/// Tells all of one command.
pub fn whole(page: &mut Page, rules: &Rulebook, events: &[Event]) {
    for (left_out, events) in told(events, limits::FIGHTS_TOLD) {
        untold(page, left_out);
        step(page, rules, events);
    }
}

pub fn untold(page: &mut Page, fights: usize) {
    if fights > 0 {
        say!(page, "Not shown: {}. `why N` explains any of them.", count(fights, "more fight"));
    }
}

/// Tells one fight, turn or other command.
pub fn step(page: &mut Page, rules: &Rulebook, events: &[Event]) {
    if let Event::Setup(setup) = &events[0] {
        change(page, rules, &setup.0);
    }
    match rules {
        Rulebook::Ants(rules) => ants::step(page, rules, events.iter().filter_map(Event::of_ants)),
        Rulebook::Orcs(rules) => orcs::step(page, rules, events.iter().filter_map(Event::of_orcs)),
    }
}

/// The name of a step that can be explained.
pub fn title(step: &[Event]) -> String {
    match (&step[0], step[0].step_number()) {
        (Event::Ants(_), Some(fight)) => format!("Fight {fight}"),
        (_, Some(turn)) => format!("Turn {turn}"),
        (_, None) => "How the game ended".to_owned(),
    }
}

/// `, from wave.data`, or nothing for what was typed.
fn source(link: &str, file: Option<&str>) -> String {
    let Some(file) = file else { return String::new() };
    match file.strip_prefix(builtin::PREFIX) {
        Some(name) => format!(", {link} the built-in file {}", Literal(name)),
        None => format!(", {link} {}", Literal(file)),
    }
}

fn change(page: &mut Page, rules: &Rulebook, change: &Change) {
    let title = Heading.of(Literal(rules.title()));
    let origin = |link, horde: &Horde| source(link, horde.origin.as_ref().map(|origin| &*origin.name));
    match change {
        Change::CampaignStarted(campaign) => {
            let link = if campaign.hordes.len() > 1 { "starting with" } else { "from" };
            say!(
                page,
                "{title}: {}{}.",
                count(campaign.hordes.len(), "round"),
                origin(link, &campaign.hordes[0])
            );
        }
        Change::HordeSet { round, horde } => {
            let zombies = count(horde.len(), "zombie");
            say!(page, "The horde of round {round} is now {zombies}{}.", origin("from", horde));
        }
        Change::BattleStarted { seed, setup } => {
            say!(page, "{title}{}.", source("from", setup.file.as_deref()));
            if rules.orcs().has_chance() {
                say!(page, "This battle has seed {seed}. The same seed gives the same random rolls.");
            }
        }
        Change::SeedSet { seed } => say!(page, "The next turns use seed {seed}."),
        Change::DiceSet { roll } => {
            let target = match rules.orcs().targets {
                Targets::Random => {
                    " If a unit has several enemies next to it, it attacks the first one (row by row, from the top left)."
                }
                Targets::First => "",
            };
            say!(page, "Every roll is now {roll}{}.{target}", orcs::as_near(rules.orcs(), *roll))
        }
    }
}
