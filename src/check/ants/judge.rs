//! The whole check of an ants program.

use super::doubts::Doubts;
use super::feature::{self, Feature, feature_names};
use super::kind::Kind;
use super::program::AntsProgram;
use super::reach::Reach;
use super::search::FaultSearch;
use super::shrink::Shrinker;
use super::survey::Survey;
use super::trace::Program;
use super::unwritten::MissingParts;
use super::{learn, retrial, scenarios, shop};
use crate::check::assignment::Assignment;
use crate::check::expected::{self, Method};
use crate::check::places::Finder;
use crate::check::problem;
use crate::check::report::{FeatureVerdict, Report};
use crate::check::run::deadline::Deadline;
use crate::check::run::launch::Launch;
use crate::teach::misreading::Reading;
use crate::text::error::Result;

/// `stubs` are the methods whose source does nothing. Only a Java program has such a list.
pub fn check(
    assignment: &Assignment,
    launch: Launch,
    stubs: Option<&[String]>,
    finder: Option<&Finder>,
    deadline: &Deadline,
) -> Result<Report> {
    let rules = assignment.rules.ants();
    let right = Reading::right(rules.clone(), assignment.food, assignment.rounds);
    let mut program = AntsProgram::new(launch, rules, assignment.rounds, deadline);
    let (mut report, mut doubts) = (Report::new(feature_names(rules)), Doubts::default());

    let shop = shop::visit(&mut program, &right, &mut report);
    let sold = shop::sold(shop.as_ref(), &right);
    if sold.is_empty() && shop.as_ref().is_some_and(|shop| !shop.is_empty()) {
        return Err(problem::new("we do not know any ant in its list of ants").advise(expected::ADVICE));
    }
    let mut survey = Survey::new(&mut program, &right, sold, stubs);
    survey.try_the_basics(&mut program, shop.as_ref());
    let can_play = program.reach() > Reach::Nothing;
    if can_play {
        learn::learn(&mut program, &right, &survey.roster)?;
        survey.try_the_endings(&mut program);
    }
    let gaps = MissingParts { survey: &survey, assignment, right: &right, is_java: stubs.is_some() };
    gaps.doubt_the_rest(program.reach(), &mut doubts);
    if !program.ants.sees_lives() || !program.zombies.sees_lives() {
        let features = Kind::all(rules).map(Feature::Kind).chain([Feature::Healing, Feature::Fights]);
        doubts.add(
            features,
            "we could not find the life of each ant and zombie. A line should look like \
             `Fire Ant - Life: 20`",
        );
    }

    let (mut reading, mut traces) = (right.clone(), Vec::new());
    if can_play {
        let shrinker = Shrinker { program: &mut program, roster: &survey.roster };
        let mut search =
            FaultSearch { shrinker, right: &right, deadline, report: &mut report, doubts: &mut doubts };
        traces = search.play(&scenarios::all(&right, &survey.roster));
        reading = search.explain(&mut traces);
    }
    gaps.drop_findings_about_endings(program.reach(), &mut report.findings, &mut doubts);
    report.findings.splice(..0, gaps.findings());
    if let Some(shop) = shop.filter(|shop| !shop.is_empty()) {
        shop::judge(&shop, &right, &reading, !survey.is_idle(Method::GetAntCost), &mut report);
    }
    doubts.report(rules, &mut report);
    let order = feature::build_order(rules, |number| report.verdict(number) != FeatureVerdict::NotWritten);
    report.sort_findings(&order);
    if let Some(finder) = finder {
        retrial::locate(finder, &mut program, &right, &traces, &mut report);
    }
    Ok(report)
}
