//! Where the game stands, and what to type next.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use super::Style::{Faint, Heading};
use super::words::{food, grouped, units};
use super::{Page, Part, Prose, grid, kinds, queues, say, story};
use crate::game::ants::{self, Game, Phase};
use crate::game::orcs::{Battle, Side};
use crate::game::timeline::{Change, Event, State};

/// The picture that follows a command, given its last event; `None` after a move through time.
pub fn after(page: &mut Page, state: &State, last: Option<&Event>, guides: bool) {
    match (state, last) {
        (State::Ants(game), Some(Event::Ants(ants::Event::Recruited { .. }))) => {
            colony(page, game, guides);
        }
        (State::Ants(game), Some(_)) if game.phase() == Phase::Won => {}
        (State::Orcs(_), Some(Event::Setup(setup))) if !matches!(*setup.0, Change::BattleStarted { .. }) => {}
        (State::Ants(game), _) if game.phase() == Phase::Recruit => {
            page.gap();
            page.part(Part::Position, |page| say!(page, "{}", ants_status(game)));
            let queues = |page: &mut Page| {
                page.part(Part::Position, |page| {
                    if !guides || game.colony().len() > 0 {
                        say!(page, "Colony: {}.", queues::colony_names(game));
                    }
                    say!(page, "Coming horde: {}.", queues::horde_names(game));
                })
            };
            if guides { shopping(page, game, queues) } else { queues(page) }
        }
        _ => {
            page.gap();
            picture(page, state, queues::GLANCE);
        }
    }
}

/// What follows a change of the colony.
pub fn colony(page: &mut Page, game: &Game, guides: bool) {
    page.part(Part::Position, |page| {
        say!(page, "Colony: {}.", queues::colony_names(game));
        if guides {
            say!(page, "Coming horde: {}.", queues::horde_names(game));
            kinds::coming_briefly(page, game);
        }
    });
}

/// What `show` shows.
pub fn whole(page: &mut Page, state: &State) {
    picture(page, state, queues::LOOK);
    match state {
        State::Ants(game) if game.phase() == Phase::Recruit => {
            page.gap();
            shopping(page, game, Page::gap);
        }
        State::Ants(_) => {}
        State::Orcs(battle) => match battle.outcome() {
            Some(outcome) => page
                .part(Part::Outcome, |page| say!(page, "{}", story::orcs::ending(battle.rules(), outcome))),
            None => dice(page, battle),
        },
    }
}

/// The shop and the coming zombies, in as much detail as leaves what is above them on the screen.
fn shopping(page: &mut Page, game: &Game, between: impl Fn(&mut Page)) {
    let view = |page: &mut Page, shop: fn(&mut Page, &Game), zombies: fn(&mut Page, &Game)| {
        shop(page, game);
        between(page);
        zombies(page, game);
    };
    page.fit(
        |page| view(page, kinds::shop, kinds::coming),
        |page| {
            page.fit(
                |page| view(page, kinds::prices, kinds::coming),
                |page| view(page, kinds::prices, kinds::coming_briefly),
            )
        },
    );
}

pub fn picture(page: &mut Page, state: &State, rows: usize) {
    page.part(Part::Position, |page| match state {
        State::Ants(game) => {
            say!(page, "{}", ants_status(game));
            queues::face_to_face(page, game, rows);
        }
        State::Orcs(battle) => {
            let [orcs, dwarves] = Side::BOTH.map(|side| units(battle.rules(), battle.grid.count(side), side));
            match battle.turn() {
                0 => say!(page, "{}: {orcs}, {dwarves}", Heading.of("At the start")),
                turn => say!(page, "{}: {orcs}, {dwarves}", Heading.of(format_args!("After turn {turn}"))),
            }
            grid::grid(page, battle);
        }
    });
}

pub fn dice(page: &mut Page, battle: &Battle) {
    match battle.fixed_roll() {
        Some(roll) => say!(page, "The seed is {}, but every roll is set to {roll}.", battle.seed()),
        None => say!(page, "The seed is {}.", battle.seed()),
    }
}

fn ants_status(game: &Game) -> impl Display {
    fmt::from_fn(|f| {
        let phase = if game.phase() == Phase::Recruit { "recruiting" } else { game.phase().name() };
        let round = format_args!("Round {} of {}", grouped(game.round()), grouped(game.rounds()));
        write!(f, "{}: {phase}, {} food", Heading.of(round), food(game.food()))
    })
}

/// At the prompt, Enter steps too.
pub fn tip(page: &mut Page, state: &State, at_prompt: bool) {
    let tip = match state {
        State::Ants(game) => match game.phase() {
            Phase::Recruit if !game.affords_an_ant() => "`done` starts the invasion.",
            Phase::Recruit if game.colony().len() == 0 => {
                &format!("`recruit {}` buys an ant. Then `done` starts the invasion.", first_ant(game))
            }
            Phase::Recruit => "`recruit` buys more ants. `done` starts the invasion.",
            Phase::Invasion if at_prompt && game.fights() == 0 => {
                "Press Enter for one fight, or type `run` for all of them."
            }
            Phase::Invasion if at_prompt => {
                "Press Enter for one fight, or type `run` for all. `why` explains."
            }
            Phase::Invasion => "`step` plays one fight. `run` plays all of them.",
            Phase::Won => "`review` checks your moves. `retry` starts again. Or try a `puzzle`.",
            Phase::Lost => "`undo` goes back. `why` and `review` explain. `retry` starts again.",
        },
        State::Orcs(battle) => match battle.outcome() {
            None if at_prompt => "Press Enter for one turn, or type `run` for all. `odds` gives the chances.",
            None => "`step` plays one turn. `run` plays all of them.",
            Some(_) if battle.turn() == 0 => {
                "A battle needs both sides: `place` adds a unit, and `undo` goes back."
            }
            Some(_) => "`retry` starts again. `new orcs` starts a new battle. `undo` goes back.",
        },
    };
    next(page, tip);
}

/// An ant to suggest: the last of the cheapest.
fn first_ant(game: &Game) -> &str {
    let rules = game.rules();
    let cheapest = rules.ants().max_by_key(|&kind| Reverse(rules[kind].cost));
    cheapest.map_or("", |kind| &rules[kind].name)
}

pub fn next(page: &mut Page, tip: &str) {
    page.part(Part::Tip, |page| say!(page, "{} {}", Faint.of("Next:"), Prose(tip)));
}
