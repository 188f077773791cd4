//! What is said after the game has changed.

use super::edits::state_in_view;
use super::{Reply, Session};
use crate::game::ants::{self, Game, Horde, solver};
use crate::game::timeline::{Event, steps};
use crate::interpreter::json::Field;
use crate::render::Style::{Food, Heading};
use crate::render::transcript::Teller;
use crate::render::{Literal, Page, Part, say, scene, story};
use crate::teach::Activity;
use crate::teach::why;

/// Tells the events of a reply, and draws where they have led.
pub fn events(session: &mut Session, reply: &mut Reply) {
    let rules = session.state().rules();
    let best = match reply.events.last() {
        Some(&Event::Ants(ants::Event::Won { score })) if session.output.narrates => {
            compare_with_best(session, score)
        }
        _ => None,
    };
    let Reply { page, events, .. } = reply;
    let ending = |page: &mut Page| {
        if let Some(best) = &best {
            page.part(Part::Outcome, |page| say!(page, "{best}"));
        }
        draw(session, page, events.last());
    };
    if session.output.explains {
        let explanation = why::each_step(page, &rules, events, session.output.narrates);
        if session.output.narrates {
            ending(page);
        }
        if !explanation.is_empty() {
            reply.add(Field::explanation(&rules, &explanation));
        }
    } else if session.output.narrates {
        let full = |page: &mut Page| {
            story::whole(page, &rules, events);
            ending(page);
        };
        // A lesson explains single attacks, so it never gets the summary.
        if page.has_height() && steps(events).nth(1).is_some() && session.activity.lesson().is_none() {
            page.fit(full, |page| {
                story::brief::whole(page, &rules, events);
                ending(page);
            });
        } else {
            full(page);
        }
    }
}

/// The search is cut off by its work, not by a clock, so that a script always prints the same.
fn compare_with_best(session: &mut Session, score: u32) -> Option<String> {
    const MOST_POSITIONS: u64 = 50_000;
    const MOST_ZOMBIES: usize = 200;
    let campaign = session.timeline.state().ants().ok()?.campaign();
    let is_small = campaign.hordes.iter().map(Horde::len).sum::<usize>() <= MOST_ZOMBIES;
    // A lesson or a puzzle has its own verdict.
    if !is_small || !matches!(session.activity.of_game(), Activity::FreePlay) {
        return None;
    }
    let known = session.recent.win.take().filter(|(won, _)| won == campaign);
    let (_, best) = session.recent.win.insert(known.unwrap_or_else(|| {
        let start = Game::new(campaign.clone());
        let solution = solver::solve(&start, &mut |progress| progress.positions < MOST_POSITIONS);
        (campaign.clone(), solution.score.filter(|_| solution.exact))
    }));
    Some(match (*best)? {
        best if best == score => "That is the best possible score.".to_owned(),
        best => format!("The best possible score is {}.", Food.of(best)),
    })
}

pub fn restored(session: &Session, reply: &mut Reply, file: &str) {
    if session.output.narrates {
        say!(
            reply.page,
            "{}: restored from {}.",
            Heading.of(Literal(session.state().title())),
            Literal(file)
        );
        draw(session, &mut reply.page, None);
    }
}

pub fn draw(session: &Session, page: &mut Page, last: Option<&Event>) {
    scene::after(page, &state_in_view(session).0, last, session.output.guides);
}

pub fn draw_colony(session: &Session, page: &mut Page) {
    if let Ok(game) = state_in_view(session).0.ants() {
        scene::colony(page, game, session.output.guides);
    }
}

/// How a transcript tells each command.
pub fn teller(session: &Session) -> Teller {
    if session.output.explains {
        |page, rules, events| drop(why::each_step(page, rules, events, true))
    } else {
        story::whole
    }
}

pub fn tip(session: &Session, page: &mut Page) {
    match session.activity.tip(session.state()) {
        Some(tip) => scene::next(page, &tip),
        None => scene::tip(page, session.state(), session.output.guides && !session.output.is_page),
    }
}

/// Follows every change of position, whichever command made it.
pub fn tip_after(session: &Session, reply: &mut Reply) {
    // In a script the next command is already written, so only a turning point gets a tip.
    let turning_point = session.state().is_over()
        || session.activity.lesson().is_some()
        || reply.events.first().is_some_and(Event::starts_game);
    if session.output.narrates && (session.output.guides || turning_point) {
        tip(session, &mut reply.page);
    }
}
