//! One frame for each fight, turn or other command. A frame stands alone, so the page needs no rules.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use super::scene::{IN_VIEW, Scene, scene};
use crate::ants::{self, Fighter};
use crate::limits;
use crate::orcs;
use crate::render::{Literal, Page, Style, format, story};
use crate::teach::why;
use crate::timeline::{Change, Event, Named, State, Timeline, named, steps};

/// Events animated of one fight or order.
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
    /// The event itself only counts whom it hit.
    Blast {
        #[serde(flatten)]
        event: Named<'a>,
        colony: Vec<Blasted>,
        horde: Vec<Blasted>,
    },
    /// A campaign can be a megabyte, and the scene has all that the picture needs of it.
    TypeOnly(serde_json::Value),
}

#[derive(Serialize)]
struct Blasted {
    life: u32,
    armor: bool,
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
    let mut frames = Vec::new();
    for (id, (recorded, (index, step))) in (first_id..).zip(all_steps()) {
        if id < first_drawn {
            step.iter().for_each(|event| state.apply(event));
        } else {
            let command = (index == 0).then_some(&*recorded.command);
            frames.push((id, frame(id, command, step, state, timeline.game_events())));
        }
    }
    frames
}

/// Takes `state` through the step.
fn frame(id: usize, command: Option<&str>, step: &[Event], state: &mut State, log: &[Event]) -> String {
    let events = act_out(step, state);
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
        events,
        scene: scene(state, log),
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

/// Applies the events, and gives those that the page animates.
fn act_out<'a>(step: &'a [Event], state: &mut State) -> Vec<Shown<'a>> {
    use ants::Event::{Blasted, Lost, RoundBegan, Survived, Won};
    let mut shown = Vec::new();
    for (index, (event, named)) in step.iter().zip(named(state.rules(), step)).enumerate() {
        state.apply(event);
        shown.push(match (event, &*state) {
            (Event::Setup(setup), _) => Shown::TypeOnly(json!({"type": type_of(&setup.0)})),
            (Event::Orcs(orcs::Event::Stayed { .. }), _) => continue,
            (Event::Ants(Survived { .. } | RoundBegan { .. } | Won { .. } | Lost { .. }), _) => {
                Shown::Whole(named)
            }
            (Event::Ants(_), _) if index >= ANIMATED => continue,
            (Event::Ants(Blasted { .. }), State::Ants(game)) => {
                Shown::Blast { event: named, colony: blasted(game.colony()), horde: blasted(game.horde()) }
            }
            _ => Shown::Whole(named),
        });
    }
    shown
}

fn blasted<Kind: Copy>(queue: impl Iterator<Item = Fighter<Kind>>) -> Vec<Blasted> {
    queue.take(IN_VIEW).map(|fighter| Blasted { life: fighter.life(), armor: fighter.has_armor() }).collect()
}

fn type_of(change: &Change) -> serde_json::Value {
    serde_json::to_value(change).map(|mut whole| whole["type"].take()).unwrap_or_default()
}
