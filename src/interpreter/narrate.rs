//! What is said after the game has changed.

use std::collections::HashSet;

use super::{Reply, Session};
use crate::ants;
use crate::json::Field;
use crate::render::Style::Heading;
use crate::render::{Literal, Page, say, scene, story};
use crate::teach::why;
use crate::timeline::Event;

impl Session {
    /// Tells the events of a reply, and draws where they have led.
    pub(super) fn narrate_events(&mut self, reply: &mut Reply) {
        let (mut explanation, mut stated) = (Vec::new(), HashSet::new());
        let rules = self.state().rules();
        for (untold, step) in story::told(&reply.events) {
            if self.output.narrates {
                story::untold(&mut reply.page, untold);
                story::step(&mut reply.page, &rules, step);
            }
            if self.explaining && step[0].begins_step() {
                let points = why::points(&rules, step);
                say!(reply.page, "{}", Heading.of("Why"));
                why::write(&mut reply.page, &rules, &points, &mut stated);
                explanation.extend(points);
            }
        }
        if !explanation.is_empty() {
            reply.add(Field::explanation(&rules, &explanation));
        }
        if self.output.narrates {
            if let Some(&Event::Ants(ants::Event::Won { score })) = reply.events.last()
                && !self.tutor.is_teaching()
            {
                self.compare_with_best(&mut reply.page, score);
            }
            self.draw(&mut reply.page, reply.events.last());
        }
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

    pub(super) fn draw(&self, page: &mut Page, last: Option<&Event>) {
        scene::after(page, &self.state_in_view().0, last, self.output.guides);
    }

    /// The game as it stands and what to type, for the start of a prompt.
    pub(crate) fn welcome(&self, page: &mut Page) {
        self.draw(page, None);
        self.tip(page);
    }

    pub(crate) fn tip(&self, page: &mut Page) {
        match self.tutor.tip(self.state()) {
            Some(tip) => scene::next(page, tip),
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
