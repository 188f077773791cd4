//! Explains a whole fight, turn or other command, point by point.

use std::collections::HashSet;

use super::{Point, ants, orcs};
use crate::game::ants::Horde;
use crate::game::pack::Rulebook;
use crate::game::timeline::{Change, Event};
use crate::render::Style::{Faint, Heading};
use crate::render::story::ants::Fronts;
use crate::render::story::orcs::as_near;
use crate::render::words::count;
use crate::render::{Form, Page, Prose, format, say, story};
use crate::teach::{Rule, Topic};
use crate::text::limits;

/// Explains one fight, turn or other command.
pub fn points(rules: &Rulebook, step: &[Event]) -> Vec<Point> {
    /// A full grid's turn fits; only a chain of blasts or a huge order is cut.
    const HEAD: usize = 30;
    const TAIL: usize = 3;
    let point = |at: usize| point(rules, step, at);
    if step.len() <= 2 * HEAD || !matches!(step[0], Event::Ants(_)) {
        return (0..step.len()).filter_map(point).collect();
    }
    let between = Point {
        text: format!("Not shown: {}.", count(step.len() - HEAD - TAIL, "more event")),
        rules: Vec::new(),
    };
    (0..HEAD)
        .filter_map(point)
        .chain([between])
        .chain((step.len() - TAIL..step.len()).filter_map(point))
        .collect()
}

/// The same with one point for all the plain marches, which in a battle crowd out those that need explaining.
pub fn briefly(points: &[Point]) -> Vec<Point> {
    let (marches, others): (Vec<_>, Vec<_>) =
        points.iter().cloned().partition(|point| point.rules == [Rule::March.into()]);
    if marches.len() < 2 {
        return points.into();
    }
    let text = format!("{} units march to an empty square, because no enemy is next to them.", marches.len());
    [vec![Point::new(text, Rule::March)], others].concat()
}

/// Explains one event of a step.
pub fn point(rules: &Rulebook, step: &[Event], at: usize) -> Option<Point> {
    match &step[at] {
        Event::Setup(setup) => change(rules, &setup.0),
        Event::Ants(event) => ants::point(rules.ants(), step[0].of_ants().and_then(Fronts::of), *event),
        Event::Orcs(event) => orcs::point(rules.orcs(), *event, &step[..at]),
    }
}

/// Whether that explanation cites this topic.
pub fn cites(rules: &Rulebook, step: &[Event], at: usize, topic: Topic) -> bool {
    point(rules, step, at).is_some_and(|point| point.rules.contains(&topic))
}

/// Explains the digits of a short horde.
pub fn spelling(horde: &Horde) -> Option<Point> {
    let text = format!("The horde {} has {}.", horde.text(), count(horde.len(), "zombie"));
    (horde.text().len() < 20 && horde.text().contains(char::is_numeric))
        .then(|| Point::new(text, Rule::Digits))
}

fn change(rules: &Rulebook, change: &Change) -> Option<Point> {
    match change {
        Change::CampaignStarted(campaign) => spelling(&campaign.hordes[0]),
        Change::HordeSet { horde, .. } => spelling(horde),
        Change::DiceSet { roll } => {
            Some(Point::new(format!("Every roll is now {roll}{}.", as_near(rules.orcs(), *roll)), Rule::Dice))
        }
        Change::SeedSet { seed } => {
            Some(Point::new(format!("The rolls now come from seed {seed}."), Rule::Dice))
        }
        Change::BattleStarted { .. } => None,
    }
}

/// Explains each fight or turn of a command, after its story if it `tells` that. Gives all the points.
pub fn each_step(page: &mut Page, rules: &Rulebook, events: &[Event], tells: bool) -> Vec<Point> {
    let (mut explanation, mut stated) = (Vec::new(), HashSet::new());
    for (untold, step) in story::told(events, limits::FIGHTS_EXPLAINED) {
        if tells {
            story::untold(page, untold);
            story::step(page, rules, step);
        }
        if step[0].begins_step() {
            let points = points(rules, step);
            say!(page, "{}", Heading.of("Why"));
            write(page, rules, &points, &mut stated);
            explanation.extend(points);
        }
    }
    explanation
}

/// Numbers the points. A rule is stated under the first that cites it, unless it is in `stated`.
pub fn write(page: &mut Page, rules: &Rulebook, points: &[Point], stated: &mut HashSet<Topic>) {
    for (number, point) in (1..).zip(points) {
        say!(page, "{number:3}. {}", point.text);
        for rule in point.rules.iter().filter(|&&rule| stated.insert(rule)) {
            let statement = format::plain(&Prose(&rule.statement(rules).unwrap_or_default()).to_string());
            let note = format_args!("[{}] {statement}", rule.name(rules));
            page.line(Form::Footnote, format_args!("     {}", Faint.of(note)));
        }
    }
}
