//! A tiny game that shows a topic at work: found by playing its openings, and then explained.

use std::iter;

use super::{Rule, Topic, openings};
use crate::game::ants::{self, Skip};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Action, Event, State, steps};
use crate::render::Style::Heading;
use crate::render::{Page, say, script, story, transcript};
use crate::teach::why::{self, Point};

/// The steps that are played after an opening, and the last of them that are explained.
const TRIED: usize = 300;
const EXPLAINED: usize = 3;

pub struct Example {
    topic: Topic,
    rules: Rulebook,
    /// The events of each command.
    played: Vec<Vec<Event>>,
}

impl Example {
    /// `None` if under a pack none of the games that are tried comes to it.
    pub fn of(topic: Topic, in_force: &Rulebook) -> Option<Self> {
        let rules = topic.rules(in_force);
        let openings = openings::of(topic, &rules);
        let first = |evidence| openings.iter().find_map(|opening| play_until(evidence, opening, &rules));
        // A kind whose ability never comes into play can still be shown fighting.
        let is_kind = matches!(topic, Topic::Ant(_) | Topic::Zombie(_));
        let played = first(topic.evidence(rules.ants())).or_else(|| first(None).filter(|_| is_kind))?;
        Some(Self { topic, rules, played })
    }

    /// Those of the whole game, from its start.
    pub fn events(&self) -> Vec<Event> {
        self.played.concat()
    }

    /// They play it again in any session.
    pub fn commands(&self) -> String {
        let new = script::opening(&self.rules);
        let commands = self.played.iter().flat_map(|events| script::command(&new, self.rules.ants(), events));
        commands.collect::<Vec<_>>().join("; ")
    }

    /// Shows its commands and explains its steps. Gives the points that were made.
    pub fn write(&self, page: &mut Page) -> Vec<Point> {
        let (rules, new) = (&self.rules, script::reopening(&self.rules));
        let (mut all, mut stated) = (Vec::new(), Topic::all(rules).collect());
        say!(page, "Here is an example. It does not change your game.");
        for events in &self.played {
            script::command(&new, rules.ants(), events)
                .iter()
                .for_each(|command| transcript::echo(page, command));
            for step in steps(events).skip(steps(events).count().saturating_sub(EXPLAINED)) {
                let points = why::points(rules, step);
                if step[0].begins_step() {
                    say!(page, "{}", Heading.of(story::title(step)));
                } else if !points.iter().any(|point| point.rules.contains(&self.topic)) {
                    continue;
                }
                why::write(page, rules, &points, &mut stated);
                all.extend(points);
            }
        }
        all
    }
}

/// Plays until an explanation has cited `evidence`, and as long after that as the opening has steps left.
fn play_until(evidence: Option<Topic>, opening: &[Action], rules: &Rulebook) -> Option<Vec<Vec<Event>>> {
    let (mut state, mut played, mut is_shown) = (State::blank(), Vec::<Vec<Event>>::new(), false);
    let least = opening.iter().rposition(|action| matches!(action, Action::Step)).unwrap_or(0);
    for (index, action) in opening.iter().chain(iter::repeat_n(&Action::Step, TRIED)).enumerate() {
        if (is_shown && index > least) || state.allow(action).is_err() {
            break;
        }
        let mut events = Vec::new();
        state.play(action, &mut events);
        is_shown |= shows(evidence, &events, rules);
        match played.last_mut().filter(|last| last[0].begins_step() && matches!(action, Action::Step)) {
            Some(last) => last.extend(events),
            None if events.is_empty() => {}
            None => played.push(events),
        }
    }
    is_shown.then_some(played)
}

fn shows(evidence: Option<Topic>, step: &[Event], rules: &Rulebook) -> bool {
    let Some(evidence) = evidence else { return step.first().is_some_and(Event::begins_step) };
    // An ability that had no chance is cited too, but makes a poor example.
    let is_idle = |at: usize| match step[at].of_ants() {
        Some(ants::Event::Skipped { reason }) => !matches!(reason, Skip::NoAttack | Skip::CutDown),
        _ => false,
    };
    (0..step.len())
        .any(|at| (evidence == Rule::Theft.into() || !is_idle(at)) && why::cites(rules, step, at, evidence))
}
