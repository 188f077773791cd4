//! Gathers faults into findings: one for each point, naming the sides that break it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::fault::{Fault, Point};
use crate::check::breakdown::Breakdown;
use crate::check::replay;
use crate::check::report::{Finding, Report, Unjudged, sentence};
use crate::orcs::{Rules, Side};
use crate::pack::Rulebook;
use crate::render::script::opening;

/// The fourteen for which the 2015 assignment gives marks.
pub fn feature_names(rules: &Rules) -> Vec<String> {
    let of_both = |what: &str| Side::BOTH.map(|side| format!("{} {what}", rules[side].plural)).to_vec();
    let one = |what: &str| vec![what.to_owned()];
    [
        one("runs turn by turn"),
        one("pauses after each turn"),
        of_both("move as prescribed"),
        of_both("stay on the grid"),
        of_both("stop next to an enemy"),
        one("each turn's report is complete"),
        of_both("attack adjacent enemies as prescribed"),
        of_both("are removed at 0 life or less"),
        one("the end is recognised"),
    ]
    .concat()
}

#[derive(Default)]
pub struct Docket {
    entries: Vec<Entry>,
    breakdowns: Vec<(Point, Breakdown)>,
    unjudged: Vec<Unjudged>,
}

struct Entry {
    fault: Fault,
    sides: Vec<Side>,
    /// Those of every fault that was put down to it.
    features: BTreeSet<usize>,
}

impl Docket {
    const MOST_BREAKDOWNS: usize = 4;

    /// A later fault on the same point only adds its side, unless that side's is another fault.
    pub fn add(&mut self, fault: Fault) {
        let on_the_point =
            |entry: &&mut Entry| entry.fault.point == fault.point && entry.fault.status == fault.status;
        for entry in self.entries.iter_mut().filter(on_the_point) {
            match fault.side {
                Some(side) if entry.sides.contains(&side) => {}
                _ if entry.fault.what == fault.what => entry.sides.extend(fault.side),
                _ => continue,
            }
            return entry.features.extend(fault.features());
        }
        self.entries.push(Entry::new(fault));
    }

    /// For a point that has one cause, however it shows. A fault in other words only adds its features.
    pub fn add_symptom(&mut self, fault: Fault) {
        let is_cause =
            |entry: &&mut Entry| entry.fault.point == fault.point && entry.fault.what != fault.what;
        match self.entries.iter_mut().find(is_cause) {
            Some(cause) => cause.features.extend(fault.features()),
            None => self.add(fault),
        }
    }

    /// The faults for which only one side is blamed.
    pub fn one_sided(&self) -> Vec<Fault> {
        self.entries.iter().filter(|entry| entry.sides.len() == 1).map(|entry| entry.fault.clone()).collect()
    }

    /// `fault` says where it happened.
    pub fn add_breakdown(&mut self, breakdown: &Breakdown, fault: Fault) {
        if self.is_news(breakdown) {
            self.breakdowns.push((fault.point, breakdown.clone()));
            let fault = Fault {
                what: breakdown.brief(),
                at: breakdown.at.clone(),
                ..fault.compared(format!("it {breakdown}"), "the turn is played")
            };
            self.entries.push(Entry::new(fault));
        }
    }

    pub fn is_news(&self, breakdown: &Breakdown) -> bool {
        self.breakdowns.len() < Self::MOST_BREAKDOWNS
            && !self.breakdowns.iter().any(|(_, known)| known.is_like(breakdown))
    }

    pub fn has(&self, point: Point) -> bool {
        self.entries.iter().any(|entry| entry.fault.point == point)
    }

    pub fn has_hang(&self, point: Point) -> bool {
        self.breakdowns.iter().any(|(at, breakdown)| *at == point && breakdown.is_slow())
    }

    pub fn has_by(&self, point: Point, side: Side) -> bool {
        self.entries.iter().any(|entry| entry.fault.point == point && entry.sides.contains(&side))
    }

    /// Finds one cause for the wrong moves and the missing attacks beside an enemy.
    pub fn blame_a_blind_spot(&mut self) {
        let is_symptom = |entry: &mut Entry| entry.fault.point == Point::Adjacent && entry.fault.at.is_none();
        let seen: Vec<usize> =
            self.entries.extract_if(.., is_symptom).flat_map(|entry| entry.features).collect();
        for Entry { fault, features, .. } in
            self.entries.iter_mut().filter(|entry| entry.fault.point == Point::Stop)
        {
            features.extend(&seen);
            fault.what = "overlook adjacent enemies in some directions".to_owned();
            (fault.point, fault.also) = (Point::Adjacent, vec![Point::Stop]);
        }
    }

    pub fn leave(&mut self, points: &[Point], sides: &[Side], what: &str, reason: &str) {
        let features = points.iter().flat_map(|point| sides.iter().map(|&side| point.feature(side)));
        let known = self.unjudged.iter().position(|known| known.what == what && known.reason == reason);
        let place = known.unwrap_or_else(|| {
            self.unjudged.push(Unjudged::new(what, reason));
            self.unjudged.len() - 1
        });
        let known = &mut self.unjudged[place].features;
        known.extend(features);
        known.sort_unstable();
        known.dedup();
    }

    pub fn report(self, rules: &Arc<Rules>) -> Report {
        let findings = self.entries.into_iter().map(|entry| entry.finding(rules)).collect();
        Report { findings, unjudged: self.unjudged, feature_names: feature_names(rules) }
    }
}

impl Entry {
    fn new(fault: Fault) -> Self {
        Self { sides: fault.side.into_iter().collect(), features: fault.features().collect(), fault }
    }

    fn finding(self, rules: &Arc<Rules>) -> Finding {
        let (fault, rulebook) = (self.fault, Rulebook::Orcs(rules.clone()));
        let is_to_blame = |side: &Side| self.sides.contains(side);
        let plurals: Vec<&str> =
            Side::BOTH.iter().filter(|side| is_to_blame(side)).map(|&side| &*rules[side].plural).collect();
        let who = if plurals.is_empty() { "the program".to_owned() } else { plurals.join(" and ") };
        let rule = fault.rule.map_or(fault.point.rule(), Ok);
        let rule = rule.map_or_else(str::to_owned, |rule| replay::rule(&rulebook, rule.into()));

        let steps = if fault.turns > 1 { format!("step {}", fault.turns) } else { "step".to_owned() };
        let commands = format!(
            "{} seed {} grid {}; {steps}; why",
            opening(&rulebook),
            fault.seed,
            fault.case.rows(rules)
        );
        let is_of_mover = |point: &String| {
            fault
                .mover
                .is_some_and(|unit| point.to_lowercase().starts_with(&unit.named(rules).to_lowercase()))
        };
        Finding {
            status: fault.status,
            about: [fault.point].iter().chain(&fault.also).take(3).map(|point| point.word()).collect(),
            text: sentence(&format!("{who} {}", fault.what)),
            rule: fault.premise.into_iter().chain([&*rule]).collect::<Vec<_>>().join(" "),
            case: sentence(&fault.case.roll_call(rules)),
            why: replay::why(&commands).into_iter().find(is_of_mover).into_iter().collect(),
            expected: fault.expected,
            got: fault.got,
            at: fault.at,
            excerpt: Vec::new(),
            commands,
            features: self.features.into_iter().collect(),
        }
    }
}
