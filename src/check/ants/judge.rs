//! The whole check of an ants program, and its features.

use std::collections::HashSet;

use super::kind::Kind;
use super::program::AntsProgram;
use super::search::FaultSearch;
use super::shrink::Shrinker;
use super::trace::Trace;
use super::wording::FIGHTS;
use super::{scenarios, shop};
use crate::check::assignment::Assignment;
use crate::check::problem;
use crate::check::report::{FeatureVerdict, NotJudged, Report};
use crate::check::run::deadline::Deadline;
use crate::check::run::launch::Launch;
use crate::game::ants::Rules;
use crate::teach::misreading::{Reading, Request, Snapshot};
use crate::text::error::Result;

/// The features that are no kind.
const GENERAL: [&str; 5] = ["recruiting", "hordes", "healing", "ending", FIGHTS];

/// They are the words that a finding can be about.
pub fn feature_names(rules: &Rules) -> Vec<String> {
    Kind::all(rules).map(|kind| kind.name(rules)).chain(GENERAL).map(str::to_owned).collect()
}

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
    shop.inspect(|shop| shop::judge(shop, &right, &reading, &mut report));
    mark_features(&mut report, rules, &traces);
    Ok(report)
}

fn mark_features(report: &mut Report, rules: &Rules, traces: &[Trace]) {
    for finding in &mut report.findings {
        // Kinds may be needed to show a fault of every fight, but it is none of theirs.
        let words =
            if finding.about.first().is_some_and(|word| word == FIGHTS) { 1 } else { finding.about.len() };
        finding.features = (1..)
            .zip(&report.feature_names)
            .filter(|(_, name)| finding.about[..words].contains(name))
            .map(|(number, _)| number)
            .collect();
    }
    let reached: HashSet<&str> = traces.iter().flat_map(|trace| exercised(trace, rules)).collect();
    let (features, names): (Vec<usize>, Vec<&str>) = report
        .features()
        .filter(|feature| !reached.contains(feature.name) && feature.verdict != FeatureVerdict::Broken)
        .map(|feature| (feature.number, feature.name))
        .unzip();
    if !names.is_empty() {
        report
            .not_judged
            .push(NotJudged { features, ..NotJudged::new(names.join(", "), "no game got that far") });
    }
}

/// The features that a trace has put to the test.
fn exercised<'a>(trace: &Trace, rules: &'a Rules) -> Vec<&'a str> {
    let [recruiting, hordes, healing, ending, fights] = GENERAL;
    let step = |(request, snapshots): (&Request, &[Snapshot])| match request {
        Request::Start => Vec::new(),
        Request::Recruit(_) => vec![recruiting],
        Request::Invade(_) => vec![hordes],
        Request::Fight => {
            let ant = snapshots[0].colony.first().map(|ant| rules[ant.kind].name.as_str());
            let zombie = snapshots[0].horde.first().map(|zombie| rules[zombie.kind].name.as_str());
            let end = [snapshots[1].invasion_over.then_some(healing), snapshots[1].ending.map(|_| ending)];
            [ant, zombie, Some(fights)].into_iter().chain(end).flatten().collect()
        }
    };
    trace.requests.iter().skip(1).zip(trace.snapshots.windows(2)).flat_map(step).collect()
}
