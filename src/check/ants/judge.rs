//! The whole check of an ants program.

use super::feature::{Feature, feature_names};
use super::kind::Kind;
use super::program::AntsProgram;
use super::search::FaultSearch;
use super::shrink::Shrinker;
use super::trace::Trace;
use super::{scenarios, shop};
use crate::check::assignment::Assignment;
use crate::check::problem;
use crate::check::report::{FeatureVerdict, NotJudged, Report};
use crate::check::run::deadline::Deadline;
use crate::check::run::launch::Launch;
use crate::game::ants::Rules;
use crate::teach::misreading::{Reading, Request};
use crate::text::error::Result;

pub fn check(assignment: &Assignment, launch: Launch, deadline: &Deadline) -> Result<Report> {
    let rules = assignment.rules.ants();
    let right = Reading::right(rules.clone(), assignment.food, assignment.rounds);
    let (mut program, mut report) =
        (AntsProgram::new(launch, rules, deadline), Report::new(feature_names(rules)));

    let shop = shop::visit(&mut program, &right, &mut report);
    let sold = shop::sold(shop.as_ref(), &right);
    if sold.is_empty() {
        return Err(problem::new("its list of ants has none that we know"));
    }
    let shrinker = Shrinker { program: &mut program, rules, sold: &sold };
    let mut search = FaultSearch { shrinker, right: &right, deadline, report: &mut report };
    let traces = search.play(&scenarios::all(rules, &sold, assignment.rounds as usize));
    let reading = search.explain(&traces);
    if let Some(description) = program.unread {
        let error = problem::new(format!("it shows no life in `{:.80}`", description.trim()));
        return Err(error.advise("a line should read like `Fire Ant - Life: 20`"));
    }
    if let Some(shop) = &shop {
        shop::judge(shop, &right, &reading, &mut report);
    }
    report_untested(&mut report, rules, &traces);
    Ok(report)
}

/// A feature that no game has reached is not met, but only not judged.
fn report_untested(report: &mut Report, rules: &Rules, traces: &[Trace]) {
    let tested: Vec<Feature> = traces.iter().flat_map(tested_features).collect();
    let (mut features, mut names) = (Vec::new(), Vec::new());
    for (number, feature) in Feature::all(rules) {
        if !tested.contains(&feature) && report.verdict(number) != FeatureVerdict::Broken {
            features.push(number);
            names.push(feature.name(rules));
        }
    }
    if !features.is_empty() {
        report
            .not_judged
            .push(NotJudged { features, ..NotJudged::new(names.join(", "), "no game got that far") });
    }
}

fn tested_features(trace: &Trace) -> Vec<Feature> {
    let mut features = Vec::new();
    for (request, [before, after]) in trace.requests.iter().skip(1).zip(trace.snapshots.array_windows()) {
        match request {
            Request::Start => {}
            Request::Recruit(_) => features.push(Feature::Recruiting),
            Request::Invade(_) => features.push(Feature::Hordes),
            Request::Fight => {
                features.push(Feature::Fights);
                features.extend(Kind::at_the_fronts(before).map(Feature::Kind));
                if after.invasion_over {
                    features.push(Feature::Healing);
                }
                if after.ending.is_some() {
                    features.push(Feature::Ending);
                }
            }
        }
    }
    features
}
