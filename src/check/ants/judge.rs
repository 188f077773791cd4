//! The whole check of an ants program.

use super::doubts::Doubts;
use super::feature::{Feature, feature_names};
use super::kind::Kind;
use super::program::AntsProgram;
use super::search::FaultSearch;
use super::shrink::Shrinker;
use super::{learn, retrial, scenarios, shop};
use crate::check::assignment::Assignment;
use crate::check::places::Finder;
use crate::check::problem;
use crate::check::report::Report;
use crate::check::run::deadline::Deadline;
use crate::check::run::launch::Launch;
use crate::teach::misreading::Reading;
use crate::teach::scenario::Roster;
use crate::text::error::Result;

pub fn check(
    assignment: &Assignment,
    launch: Launch,
    finder: Option<&Finder>,
    deadline: &Deadline,
) -> Result<Report> {
    let rules = assignment.rules.ants();
    let right = Reading::right(rules.clone(), assignment.food, assignment.rounds);
    let (mut program, mut report) =
        (AntsProgram::new(launch, rules, deadline), Report::new(feature_names(rules)));

    let shop = shop::visit(&mut program, &right, &mut report);
    let sold = shop::sold(shop.as_ref(), &right);
    if sold.is_empty() {
        return Err(problem::new("its list of ants has none that we know"));
    }
    let roster = Roster { ants: sold.clone(), ..Roster::whole(rules) };
    learn::learn(&mut program, &right, &roster)?;
    let mut doubts = Doubts::default();
    if !program.ants.sees_lives() || !program.zombies.sees_lives() {
        let features = Kind::all(rules).map(Feature::Kind).chain([Feature::Healing, Feature::Fights]);
        doubts.add(features, "we could not read the lives. A line should read like `Fire Ant - Life: 20`");
    }
    let shrinker = Shrinker { program: &mut program, rules, sold: &sold };
    let mut search =
        FaultSearch { shrinker, right: &right, deadline, report: &mut report, doubts: &mut doubts };
    let mut traces = search.play(&scenarios::all(&right, &roster));
    let reading = search.explain(&mut traces);
    if let Some(shop) = &shop {
        shop::judge(shop, &right, &reading, &mut report);
    }
    doubts.report(rules, &mut report);
    if let Some(finder) = finder {
        retrial::locate(finder, &mut program, &right, &traces, &mut report);
    }
    Ok(report)
}
