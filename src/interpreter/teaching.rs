//! `why`, `explain` and `rules`.

use std::collections::HashSet;

use serde_json::json;

use super::{Deed, Session, deed};
use crate::ants;
use crate::error::{Error, ErrorCode, Result};
use crate::orcs;
use crate::pack::Rulebook;
use crate::render::Style::Heading;
use crate::render::{Page, Prose, say, story, transcript};
use crate::teach::{Point, Topic, example, overview, why};
use crate::text::{did_you_mean, nearest};
use crate::timeline::{Event, steps};

impl Session {
    pub(super) fn why<'a>(&self, number: Option<u32>) -> Result<Deed<'a>> {
        let (step, rules) = (self.step_to_explain(number)?, self.state().rules());
        let (title, points) = (story::title(step), why::points(&rules, step));
        deed(move |_, reply| {
            say!(reply.page, "{}", Heading.of(title));
            why::write(&mut reply.page, &rules, &points, &mut HashSet::new());
            reply.explanation(&rules, &points);
        })
    }

    /// A game can also end with no fight or turn, and then that is what needs explaining.
    pub(super) fn step_to_explain(&self, number: Option<u32>) -> Result<&[Event]> {
        let mut past = self.timeline.game().rev().flat_map(|recorded| steps(recorded.events).rev());
        let found = match number {
            Some(_) => past.find(|step| step[0].step_number() == number),
            None => past.find(|step| step[0].begins_step() || ends_game(step)),
        };
        found.ok_or_else(|| {
            let noun = self.state().step_noun();
            match self.state().steps_played() {
                0 => Error::new(ErrorCode::History, format!("no {noun} has been played yet"))
                    .advise("`rules` explains the game"),
                played => Error::new(ErrorCode::History, format!("this game's {noun}s are 1 to {played}"))
                    .advise("`why` alone explains the last"),
            }
        })
    }

    pub(super) fn explain<'a>(on: bool) -> Result<Deed<'a>> {
        deed(move |session, reply| {
            session.explaining = on;
            reply.field("explain", &on);
            if session.voice.narrates {
                say!(
                    reply.page,
                    "Each fight and turn is {} explained.",
                    if on { "now" } else { "no longer" }
                );
            }
        })
    }

    pub(super) fn rules<'a>(&self, word: Option<&str>) -> Result<Deed<'a>> {
        let rules = self.state().rules();
        let Some(word) = word else {
            return deed(move |session, reply| {
                let topics = overview::game(&mut reply.page, session.state());
                reply.field("rules", &stated(&rules, topics));
            });
        };
        if word.eq_ignore_ascii_case("topics") {
            return deed(move |_, reply| {
                overview::topics(&mut reply.page, &rules);
                reply.field("rules", &stated(&rules, Topic::all(&rules)));
            });
        }
        let topic = Topic::named(word, &rules).ok_or_else(|| {
            let meant = nearest(word, Topic::all(&rules).map(|topic| topic.name(&rules)));
            let advice = meant.map_or("`rules topics` lists them".to_owned(), did_you_mean);
            Error::new(ErrorCode::NotFound, format!("there is no topic `{word}`")).advise(advice).blame(word)
        })?;
        let mut example = Self::sandbox();
        example.run(&example::classic(topic))?;
        deed(move |_, reply| {
            say!(
                reply.page,
                "{}: {}",
                Heading.of(topic.name(&rules)),
                Prose(&topic.statement(&rules).unwrap_or_default())
            );
            let points = demonstrate(&mut reply.page, topic, &example);
            reply.field("rules", &stated(&rules, [topic]));
            reply.field("example", &example::classic(topic));
            reply.explanation(&rules, &points);
        })
    }
}

fn stated(rules: &Rulebook, topics: impl IntoIterator<Item = Topic>) -> Vec<serde_json::Value> {
    topics
        .into_iter()
        .map(|topic| json!({"topic": topic.name(rules), "statement": topic.statement(rules)}))
        .collect()
}

fn ends_game(step: &[Event]) -> bool {
    matches!(
        step.last(),
        Some(Event::Ants(ants::Event::Lost { .. }) | Event::Orcs(orcs::Event::BattleEnded { .. }))
    )
}

/// Shows the commands of an example that has been played, and explains its steps.
fn demonstrate(page: &mut Page, topic: Topic, example: &Session) -> Vec<Point> {
    let rules = example.state().rules();
    let (mut all, mut stated) = (Vec::new(), Topic::all(&rules).collect());
    page.gap();
    say!(page, "For example, on a copy:");
    for recorded in example.timeline.game() {
        transcript::echo(page, &recorded.command);
        for step in steps(recorded.events) {
            let points = why::points(&rules, step);
            if step[0].begins_step() {
                say!(page, "{}", Heading.of(story::title(step)));
            } else if !points.iter().any(|point| point.rules.contains(&topic)) {
                continue;
            }
            why::write(page, &rules, &points, &mut stated);
            all.extend(points);
        }
    }
    all
}
