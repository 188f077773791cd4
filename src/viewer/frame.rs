//! One frame for each fight, turn or other command. A frame stands alone, so the page needs no rules.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use crate::ants::{self, Ant, Game, Phase, Zombie};
use crate::limits;
use crate::orcs::{self, Battle, Side};
use crate::pack::Rulebook;
use crate::render::{Literal, Page, Style, format, queues, story};
use crate::teach::why;
use crate::timeline::{Change, Event, Named, State, Timeline, named, steps};

/// Fighters drawn of each queue, and events animated of one fight or order.
const IN_VIEW: usize = 12;
const ANIMATED: usize = 60;

#[derive(Serialize)]
struct Frame<'a> {
    id: usize,
    command: Option<String>,
    title: String,
    events: Vec<Shown<'a>>,
    scene: Scene<'a>,
    story: Vec<Vec<(Style, &'a str)>>,
    why: Vec<Vec<(Style, &'a str)>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown<'a> {
    Whole(Named<'a>),
    /// A campaign can be a megabyte, and the scene has all that the picture needs of it.
    TypeOnly(serde_json::Value),
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Scene<'a> {
    Ants {
        title: &'a str,
        round: u32,
        rounds: u32,
        phase: Phase,
        food: u32,
        score: Option<u32>,
        ants: usize,
        zombies: usize,
        colony: Vec<Figure<'a>>,
        horde: Vec<Figure<'a>>,
    },
    Orcs {
        title: &'a str,
        turn: u32,
        seed: u64,
        outcome: Option<&'a str>,
        sides: [Banner<'a>; 2],
        units: Vec<Piece<'a>>,
    },
}

#[derive(Serialize)]
struct Figure<'a> {
    kind: &'a str,
    letter: char,
    life: u32,
    max: u32,
    armor: bool,
}

#[derive(Serialize)]
struct Banner<'a> {
    name: &'a str,
    plural: &'a str,
    letter: char,
}

#[derive(Serialize)]
struct Piece<'a> {
    kind: &'a str,
    at: orcs::Square,
    life: u32,
    max: u32,
}

/// The frames of the commands from `first_command` on, as ids and JSON; at most the last
/// [`limits::FRAMES`] of them. `state` is the one before that command, and is carried along.
pub fn frames(
    timeline: &Timeline,
    first_command: usize,
    first_id: usize,
    state: &mut State,
) -> Vec<(usize, String)> {
    let commands: Vec<_> = timeline.commands_from(first_command).collect();
    let all_steps = || {
        commands
            .iter()
            .flat_map(|recorded| steps(recorded.events).enumerate().map(move |step| (recorded, step)))
    };
    let first_drawn = first_id + all_steps().count().saturating_sub(limits::FRAMES);
    let frames = (first_id..).zip(all_steps()).filter_map(|(id, (recorded, (index, step)))| {
        step.iter().for_each(|event| state.apply(event));
        (id >= first_drawn).then(|| (id, frame(id, (index == 0).then_some(&*recorded.command), step, state)))
    });
    frames.collect()
}

fn frame(id: usize, command: Option<&str>, step: &[Event], state: &State) -> String {
    let [mut told, mut explained] = [(); 2].map(|()| Page::new(usize::MAX));
    let rules = state.rules();
    story::step(&mut told, &rules, step);
    if step[0].begins_step() || state.is_over() {
        why::write(&mut explained, &rules, &why::points(&rules, step), &mut HashSet::new());
    }
    let frame = Frame {
        id,
        command: command.map(|command| Literal(command).to_string()),
        title: title(step),
        events: animated(rules, step),
        scene: scene(state),
        story: format::lines(told.markup()),
        why: format::lines(explained.markup()),
    };
    serde_json::to_string(&frame).expect("a frame has only string keys")
}

fn title(step: &[Event]) -> String {
    match &step[step.len().min(2) - 1] {
        _ if step[0].begins_step() => story::title(step),
        Event::Ants(ants::Event::Recruited { .. }) => "Recruiting".to_owned(),
        Event::Ants(_) => "The horde arrives".to_owned(),
        _ if step[0].starts_game() => "The start".to_owned(),
        _ => "Set-up".to_owned(),
    }
}

fn animated(rules: Rulebook, step: &[Event]) -> Vec<Shown<'_>> {
    use ants::Event::{Lost, RoundBegan, Survived, Won};
    let shown =
        step.iter().zip(named(rules, step)).enumerate().filter_map(|(index, (event, named))| match event {
            Event::Setup(setup) => Some(Shown::TypeOnly(json!({"type": type_of(&setup.0)}))),
            Event::Orcs(orcs::Event::Stayed { .. }) => None,
            Event::Orcs(_) | Event::Ants(Survived { .. } | RoundBegan { .. } | Won { .. } | Lost { .. }) => {
                Some(Shown::Whole(named))
            }
            Event::Ants(_) => (index < ANIMATED).then_some(Shown::Whole(named)),
        });
    shown.collect()
}

fn type_of(change: &Change) -> serde_json::Value {
    serde_json::to_value(change).map(|mut whole| whole["type"].take()).unwrap_or_default()
}

fn scene(state: &State) -> Scene<'_> {
    match state {
        State::Ants(game) => queues(game),
        State::Orcs(battle) => grid(battle),
    }
}

fn queues(game: &Game) -> Scene<'_> {
    let (rules, (horde, zombies)) = (game.rules(), queues::facing(game));
    let ant = |ant: Ant| {
        let row = &rules[ant.kind()];
        let letter = row.name.chars().flat_map(char::to_uppercase).next().unwrap_or('?');
        Figure { kind: &row.name, letter, life: ant.life(), max: row.life, armor: false }
    };
    let zombie = |zombie: Zombie| {
        let row = &rules[zombie.kind()];
        Figure {
            kind: &row.name,
            letter: row.letter,
            life: zombie.life(),
            max: row.life,
            armor: zombie.has_armor(),
        }
    };
    Scene::Ants {
        title: &rules.title,
        round: game.round(),
        rounds: game.rounds(),
        phase: game.phase(),
        food: game.food(),
        score: game.score(),
        ants: game.colony().len(),
        zombies,
        colony: game.colony().take(IN_VIEW).map(ant).collect(),
        horde: horde.take(IN_VIEW).map(zombie).collect(),
    }
}

fn grid(battle: &Battle) -> Scene<'_> {
    let rules = battle.rules();
    let banner = |side| {
        let orcs::Army { name, plural, letter, .. } = &rules[side];
        Banner { name, plural, letter: *letter }
    };
    let piece =
        |orcs::Unit { kind, at, life }| Piece { kind: &rules[kind].name, at, life, max: rules[kind].life };
    Scene::Orcs {
        title: &rules.title,
        turn: battle.turn(),
        seed: battle.seed(),
        outcome: battle.outcome().map(|outcome| rules.outcome_name(outcome)),
        sides: Side::BOTH.map(banner),
        units: battle.units().map(piece).collect(),
    }
}
