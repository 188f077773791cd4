//! Explanations. They are read from the causes in the events; no rule is worked out again here.

use std::collections::HashSet;

use serde::{Serialize, Serializer};

use super::{Rule, Topic, why_ants, why_orcs};
use crate::ants::Horde;
use crate::render::Style::Faint;
use crate::render::words::count;
use crate::render::{Page, Prose, format, say};
use crate::timeline::{Change, Event};

/// One effect, with its arithmetic, and the rules behind it.
#[derive(Clone, Debug, Serialize)]
pub struct Point {
    #[serde(serialize_with = "as_plain")]
    pub text: String,
    pub rules: Vec<Topic>,
}

fn as_plain<S: Serializer>(markup: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&format::plain(markup))
}

impl Point {
    pub(super) fn new(text: String, rule: impl Into<Topic>) -> Self {
        Self { text, rules: vec![rule.into()] }
    }

    /// Cites a further rule where it made a difference.
    pub(super) fn and(mut self, applies: bool, rule: impl Into<Topic>) -> Self {
        self.rules.extend(applies.then(|| rule.into()));
        self
    }
}

/// Explains one fight, turn or other command.
pub fn points(step: &[Event]) -> Vec<Point> {
    /// A full grid's turn fits; only a chain of blasts or a huge order is cut.
    const HEAD: usize = 30;
    const TAIL: usize = 3;
    let point = |at: usize| match &step[at] {
        Event::Setup(setup) => change(&setup.0),
        Event::Ants(event) => why_ants::point(*event),
        Event::Orcs(event) => why_orcs::point(*event, &step[..at]),
    };
    if step.len() <= 2 * HEAD || !matches!(step[0], Event::Ants(_)) {
        return (0..step.len()).filter_map(point).collect();
    }
    let between = Point {
        text: format!("The same goes for {}.", count(step.len() - HEAD - TAIL, "more event")),
        rules: Vec::new(),
    };
    (0..HEAD)
        .filter_map(point)
        .chain([between])
        .chain((step.len() - TAIL..step.len()).filter_map(point))
        .collect()
}

fn change(change: &Change) -> Option<Point> {
    let digits = |horde: &Horde| {
        let text = format!("The horde {} is {}.", horde.text(), count(horde.len(), "zombie"));
        (horde.text().len() < 20 && horde.text().contains(char::is_numeric))
            .then(|| Point::new(text, Rule::Digits))
    };
    match change {
        Change::CampaignStarted(campaign) => digits(&campaign.hordes[0]),
        Change::HordeSet { horde, .. } => digits(horde),
        Change::DiceSet { roll } => Some(Point::new(format!("Every roll is now {roll}."), Rule::Dice)),
        Change::SeedSet { seed } => {
            Some(Point::new(format!("The rolls now come from seed {seed}."), Rule::Dice))
        }
        Change::BattleStarted { .. } => None,
    }
}

/// Numbers the points. A rule is stated under the first that cites it, unless it is in `stated`.
pub fn write(page: &mut Page, points: &[Point], stated: &mut HashSet<Topic>) {
    for (number, point) in (1..).zip(points) {
        say!(page, "{number:3}. {}", point.text);
        for rule in point.rules.iter().filter(|&&rule| stated.insert(rule)) {
            let statement = format::plain(&Prose(&rule.statement()).to_string());
            say!(page, "     {}", Faint.of(format_args!("[{}] {statement}", rule.name())));
        }
    }
}
