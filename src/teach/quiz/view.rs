//! All that must be known of a made-up position to answer a question on it.

use super::ask::Ask;
use super::question::Question;
use crate::game::ants::{Game, ZombieAbility};
use crate::game::orcs::{Battle, Targets};
use crate::game::timeline::State;
use crate::render::Style::{self, Heading};
use crate::render::kinds::musterers;
use crate::render::story::orcs::as_near;
use crate::render::words::{count, food, listed};
use crate::render::{Page, grid, say};

/// A battle's grid. It must keep its lines, where the sentences may be wrapped anew.
pub fn picture(page: &mut Page, question: &Question) {
    if let State::Orcs(battle) = &question.position {
        grid::with_lives(page, battle);
    }
}

pub fn sentences(page: &mut Page, question: &Question) {
    match (&question.position, &question.ask) {
        (State::Ants(_), Ask::Arrivals) => say!(page, "A round begins."),
        (State::Ants(game), Ask::Change(_)) => {
            say!(page, "You are recruiting, with {} food.", food(game.food()))
        }
        (State::Ants(game), _) => invasion(page, game),
        (State::Orcs(_), Ask::Square(_)) => {}
        (State::Orcs(battle), _) => dice(page, battle),
    }
}

fn invasion(page: &mut Page, game: &Game) {
    let rules = game.rules();
    let has_muster = game.colony().any(|ant| rules.musters(ant.kind()));
    let armies = has_muster
        .then(|| format!(", and {} recruited so far", count(game.armies(), musterers(rules) + " ant")));
    say!(
        page,
        "It is round {} of {}, with {} food{}.",
        game.round(),
        game.rounds(),
        food(game.food()),
        armies.unwrap_or_default()
    );
    let life = |life: u32, full: u32| {
        if life < full { format!("life {life} of {full}") } else { format!("life {life}") }
    };
    let ants = game.colony().map(|ant| {
        let row = &rules[ant.kind()];
        format!(
            "{} ({}, attack {})",
            Style::Ant.of(&row.name),
            life(ant.life(), row.life),
            rules[ant.kind()].attack()
        )
    });
    say!(page, "{} {}.", Heading.of("Colony:"), listed(ants));
    let zombies = game.horde().map(|zombie| {
        let row = &rules[zombie.kind()];
        let armor = match row.ability {
            ZombieAbility::Armor if zombie.has_armor() => ", with armor",
            ZombieAbility::Armor => ", armor broken",
            _ => "",
        };
        format!(
            "{} ({}{armor}, attack {}, reward {})",
            Style::Zombie.of(&row.name),
            life(zombie.life(), row.life),
            row.attack,
            row.reward
        )
    });
    say!(page, "{} {}.", Heading.of("Horde:"), listed(zombies));
}

fn dice(page: &mut Page, battle: &Battle) {
    let rules = battle.rules();
    match battle.fixed_roll().filter(|_| rules.is_rolled()) {
        Some(roll) => say!(page, "Every roll is {roll}{}.", as_near(rules, roll)),
        None => say!(
            page,
            "Each {} does {} damage, and each {} does {}.",
            rules.orcs.name,
            rules.orcs.damage.most,
            rules.dwarves.name,
            rules.dwarves.damage.most
        ),
    }
    if let Some(turns) = rules.ceasefire.filter(|_| battle.grid.quiet_turns > 0) {
        let quiet = count(battle.grid.quiet_turns, "turn");
        say!(
            page,
            "There has been no attack for {quiet}. After {turns} turns with no attack, the battle ends in a \
             ceasefire."
        );
    }
    if rules.targets != Targets::First {
        say!(page, "Each unit attacks the first enemy next to it, in reading order (row by row).");
    }
}
