//! One frame for each fight, turn or other command. A frame stands alone, so the page needs no rules.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::scene::{IN_VIEW, Scene};
use super::text::{Paragraph, written};
use crate::game::ants::{self, Fighter};
use crate::game::orcs;
use crate::game::timeline::{Change, Event, Named, State, Timeline, named, steps};
use crate::render::{Literal, story};
use crate::teach::why;
use crate::text::limits;

/// Events animated of one fight or order.
const MOST_ANIMATED: usize = 60;

/// Each is an id, with its JSON.
pub type Frames = Vec<(usize, String)>;

#[derive(Serialize)]
struct Frame<'a> {
    id: usize,
    command: Option<String>,
    title: String,
    events: Vec<Animated<'a>>,
    scene: Scene<'a>,
    story: Vec<Paragraph>,
    why: Vec<Paragraph>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Animated<'a> {
    Whole(Named<'a>),
    /// The event itself only counts whom it hit.
    Blast {
        #[serde(flatten)]
        event: Named<'a>,
        colony: Vec<AfterBlast>,
        horde: Vec<AfterBlast>,
    },
    /// A campaign can be a megabyte, and the scene has all that the picture needs of it.
    TypeOnly(Value),
}

#[derive(Serialize)]
struct AfterBlast {
    life: u32,
    armor: bool,
}

/// The frames of the commands from `first_command` on; at most the last [`limits::FRAMES`] of them.
/// `state` is the one before that command, and is carried along.
pub fn frames(timeline: &Timeline, first_command: usize, first_id: usize, state: &mut State) -> Frames {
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
    let rules = state.rules();
    let told = written(|page| story::step(page, &rules, step));
    let points =
        if step[0].begins_step() || state.is_over() { why::points(&rules, step) } else { Vec::new() };
    let explained = written(|page| why::write(page, &rules, &points, &mut HashSet::new()));
    let frame = Frame {
        id,
        command: command.map(|command| Literal(command).to_string()),
        title: title(step),
        events,
        scene: Scene::of(state, log),
        story: told,
        why: explained,
    };
    serde_json::to_string(&frame).expect("a frame has only string keys")
}

/// A frame in which nothing happens, for a position that is no part of the game.
pub fn still(id: usize, position: &State) -> Value {
    let (title, scene) = (String::new(), Scene::of(position, &[]).without_preview());
    json!(Frame { id, command: None, title, events: Vec::new(), scene, story: Vec::new(), why: Vec::new() })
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
fn act_out<'a>(step: &'a [Event], state: &mut State) -> Vec<Animated<'a>> {
    use ants::Event::{Blasted, Lost, RoundBegan, Survived, Won};
    let mut animated = Vec::new();
    for (index, (event, named)) in step.iter().zip(named(state.rules(), step)).enumerate() {
        state.apply(event);
        animated.push(match (event, &*state) {
            (Event::Setup(setup), _) => Animated::TypeOnly(json!({"type": type_of(&setup.0)})),
            (Event::Orcs(orcs::Event::Stayed { .. }), _) => continue,
            (Event::Ants(Survived { .. } | RoundBegan { .. } | Won { .. } | Lost { .. }), _) => {
                Animated::Whole(named)
            }
            (Event::Ants(_), _) if index >= MOST_ANIMATED => continue,
            (Event::Ants(Blasted { .. }), State::Ants(game)) => {
                Animated::Blast { event: named, colony: blasted(game.colony()), horde: blasted(game.horde()) }
            }
            _ => Animated::Whole(named),
        });
    }
    animated
}

fn blasted<Kind: Copy>(queue: impl Iterator<Item = Fighter<Kind>>) -> Vec<AfterBlast> {
    queue
        .take(IN_VIEW)
        .map(|fighter| AfterBlast { life: fighter.life(), armor: fighter.has_armor() })
        .collect()
}

fn type_of(change: &Change) -> Value {
    serde_json::to_value(change).map(|mut whole| whole["type"].take()).unwrap_or_default()
}
