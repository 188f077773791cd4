//! The features that are not broken, but that cannot be called met either.

use std::iter;

use super::feature::Feature;
use super::kind::Kind;
use super::trace::{StatePart, Trace};
use crate::check::report::{FeatureVerdict, NotJudged, Report};
use crate::game::ants::{AntAbility, Rules, ZombieAbility};
use crate::render::words::distinct;
use crate::teach::misreading::{Misreading, Mistake, Reading, Stat};

/// Each feature with the reason.
#[derive(Default)]
pub struct Doubts(Vec<(Feature, String)>);

impl Doubts {
    pub fn add(&mut self, features: impl IntoIterator<Item = Feature>, reason: &str) {
        self.0.extend(features.into_iter().map(|feature| (feature, reason.to_owned())));
    }

    /// A feature was put to work only if the games would have shown it to be left out.
    /// `reading` has the rules as the program has them.
    pub fn add_untested(&mut self, reading: &Reading, traces: &[Trace], lacks_kinds: bool) {
        let reason = if lacks_kinds {
            "this test needs one of the ants or zombies that you have not written yet"
        } else {
            "our games could not test all of this. Fix any other faults, and check again"
        };
        for (_, feature) in Feature::all(&reading.rules) {
            let has_its_kind = |trace: &&Trace| match feature {
                Feature::Kind(kind) => trace.shows(kind),
                _ => true,
            };
            let traces: Vec<&Trace> = traces.iter().filter(has_its_kind).collect();
            let is_ruled_out = |omission: Mistake| {
                let other = reading.with(omission);
                reading.mistakes().contains(&omission)
                    || traces.iter().any(|trace| tells_apart(trace, reading, &other))
            };
            if !omissions(feature, reading).into_iter().all(is_ruled_out) {
                self.add([feature], reason);
            }
        }
    }

    /// Each feature is listed once, under its first reason.
    pub fn report(self, rules: &Rules, report: &mut Report) {
        for reason in distinct(self.0.iter().map(|(_, reason)| reason)) {
            let (features, names): (Vec<usize>, Vec<&str>) = Feature::all(rules)
                .filter(|&(number, feature)| {
                    self.0.contains(&(feature, reason.clone()))
                        && report.verdict(number) == FeatureVerdict::Met
                })
                .map(|(number, feature)| (number, feature.name(rules)))
                .unzip();
            if !features.is_empty() {
                report.not_judged.push(NotJudged { features, ..NotJudged::new(some_of(&names), reason) });
            }
        }
    }
}

fn some_of(names: &[&str]) -> String {
    const MOST_NAMED: usize = 4;
    match names.split_at_checked(MOST_NAMED) {
        Some((named, more @ [_, _, ..])) => format!("{} and {} more", named.join(", "), more.len()),
        _ => names.join(", "),
    }
}

/// Whether the program did as `reading` says, at a step where `other` says something else.
fn tells_apart(trace: &Trace, reading: &Reading, other: &Reading) -> bool {
    iter::zip(trace.predictions(reading), trace.predictions(other))
        .zip(&trace.snapshots)
        .any(|((one, other), seen)| StatePart::differing(&one, &other).any(|part| !part.differs(&one, seen)))
}

/// The ways to leave out a part of the feature.
fn omissions(feature: Feature, reading: &Reading) -> Vec<Mistake> {
    use Misreading::*;
    let rules = &reading.rules;
    let (mut stats, mut misreadings) = (Vec::new(), Vec::new());
    match feature {
        Feature::Kind(Kind::Ant(ant)) => {
            stats.extend(Stat::of_ant(ant));
            match rules[ant].ability {
                AntAbility::CutDown => misreadings.push(CutDownForgotten),
                AntAbility::Reach => misreadings.push(ReachHitsFront),
                // A pack may leave no zombie with that trait.
                AntAbility::Bane { against, .. }
                    if !rules.zombies().any(|kind| rules[kind].traits.contains(&against)) =>
                {
                    stats.retain(|&stat| stat != Stat::AntPower(ant));
                }
                _ => {}
            }
        }
        Feature::Kind(Kind::Zombie(zombie)) => {
            stats.extend(Stat::of_zombie(zombie));
            if rules[zombie].ability == ZombieAbility::Armor {
                misreadings.push(ArmorForgotten);
            }
        }
        Feature::Recruiting => misreadings.extend([RecruitsAreFree, RecruitsOnCredit]),
        Feature::Hordes => misreadings.push(DigitIgnored),
        // After the only round of a game nobody looks at the colony.
        Feature::Healing if reading.right_number(Stat::Rounds) == 1 => {}
        Feature::Healing => misreadings.push(NoHealing),
        Feature::Ending => misreadings.extend([NeverWon, NeverLost]),
        Feature::Fights => misreadings.push(NoRewards),
    }
    let numbers = stats.into_iter().filter(|&stat| reading.number(stat) != 0);
    numbers
        .map(|stat| Mistake::Number { stat, value: 0 })
        .chain(misreadings.into_iter().map(Mistake::Misread))
        .collect()
}
