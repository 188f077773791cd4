//! What is said after the game has changed.

use std::collections::HashSet;

use super::{Reply, Session};
use crate::game::ants;
use crate::game::timeline::{Event, steps};
use crate::interpreter::json::Field;
use crate::render::Style::Heading;
use crate::render::{Literal, Page, Part, say, scene, story};
use crate::teach::why::{self, Point};
use crate::text::limits;

impl Session {
    /// Tells the events of a reply, and draws where they have led.
    pub(super) fn narrate_events(&mut self, reply: &mut Reply) {
        let rules = self.state().rules();
        let best = match reply.events.last() {
            Some(&Event::Ants(ants::Event::Won { score })) if self.output.narrates => self.beside_best(score),
            _ => None,
        };
        let Reply { page, events, .. } = reply;
        let ending = |page: &mut Page| {
            if let Some(best) = &best {
                page.part(Part::Outcome, |page| say!(page, "{best}"));
            }
            self.draw(page, events.last());
        };
        if self.explaining {
            let explanation = self.explain_each(page, events);
            if self.output.narrates {
                ending(page);
            }
            if !explanation.is_empty() {
                reply.add(Field::explanation(&rules, &explanation));
            }
        } else if self.output.narrates {
            let full = |page: &mut Page| {
                story::whole(page, &rules, events);
                ending(page);
            };
            // A lesson's moral speaks of the blows themselves.
            if page.has_height() && steps(events).nth(1).is_some() && !self.tutor.is_teaching() {
                page.fit(full, |page| {
                    story::brief::whole(page, &rules, events);
                    ending(page);
                });
            } else {
                full(page);
            }
        }
    }

    fn explain_each(&self, page: &mut Page, events: &[Event]) -> Vec<Point> {
        let (rules, mut explanation, mut stated) = (self.state().rules(), Vec::new(), HashSet::new());
        for (untold, step) in story::told(events, limits::FIGHTS_EXPLAINED) {
            if self.output.narrates {
                story::untold(page, untold);
                story::step(page, &rules, step);
            }
            if step[0].begins_step() {
                let points = why::points(&rules, step);
                say!(page, "{}", Heading.of("Why"));
                why::write(page, &rules, &points, &mut stated);
                explanation.extend(points);
            }
        }
        explanation
    }

    pub(super) fn narrate_restored(&self, reply: &mut Reply, file: &str) {
        if self.output.narrates {
            say!(
                reply.page,
                "{}: restored from {}.",
                Heading.of(Literal(self.state().title())),
                Literal(file)
            );
            self.draw(&mut reply.page, None);
        }
    }

    pub(crate) fn draw(&self, page: &mut Page, last: Option<&Event>) {
        scene::after(page, &self.state_in_view().0, last, self.output.guides);
    }

    pub(crate) fn tip(&self, page: &mut Page) {
        match self.tutor.tip(self.state()).or_else(|| self.puzzles.tip(self.state()).map(String::from)) {
            Some(tip) => scene::next(page, &tip),
            None => scene::tip(page, self.state(), self.output.guides),
        }
    }

    /// Follows every change of position, whichever command made it.
    pub(super) fn tip_after(&self, reply: &mut Reply) {
        // In a script the next command is already written, so only a turning point gets a tip.
        let turning_point = self.state().is_over()
            || self.tutor.is_teaching()
            || reply.events.first().is_some_and(Event::starts_game);
        if self.output.narrates && (self.output.guides || turning_point) {
            self.tip(&mut reply.page);
        }
    }
}
