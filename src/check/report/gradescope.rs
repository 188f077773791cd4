//! Gradescope's `results.json`: a test for each feature, worth one point.

use std::time::Duration;

use serde::Serialize;

use super::findings::{FeatureResult, FeatureVerdict, Report};
use super::hand_in::{Checked, HandIn};
use super::note;
use crate::render::{Literal, Page, WIDTH, format, say, terminal};

#[derive(Serialize)]
struct Results {
    tests: Vec<Test>,
    leaderboard: [(); 0],
    visibility: &'static str,
    execution_time: String,
    score: f64,
    output: String,
}

#[derive(Serialize)]
struct Test {
    name: String,
    number: String,
    score: f64,
    max_score: f64,
    status: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
}

pub fn results(hand_in: &HandIn, took: Duration) -> String {
    let mut page = Page::new(WIDTH);
    let tests = match &hand_in.result {
        Ok(checked @ Checked { report, .. }) => {
            note::write(&mut page, &hand_in.program, checked);
            report.features().map(|feature| test(report, &feature)).collect()
        }
        Err(problem) => {
            say!(page, "The check could not be made: {}.", Literal(problem.message()));
            Vec::new()
        }
    };
    let results = Results {
        score: tests.iter().fold(0.0, |total, test| total + test.score),
        tests,
        leaderboard: [],
        visibility: "visible",
        execution_time: format!("{:.2}", took.as_secs_f64()),
        output: terminal::plain(&page),
    };
    format::json(&results) + "\n"
}

/// What was not judged earns nothing, and says so, for a person to mark.
fn test(report: &Report, feature: &FeatureResult) -> Test {
    let mut page = Page::new(WIDTH);
    for finding in report.findings.iter().filter(|finding| finding.features.contains(&feature.number)) {
        note::finding(&mut page, finding);
    }
    for not_judged in
        report.not_judged.iter().filter(|not_judged| not_judged.features.contains(&feature.number))
    {
        say!(page, "Not judged: {}.", Literal(&not_judged.reason));
    }
    let is_met = feature.verdict == FeatureVerdict::Met;
    Test {
        name: feature.name.to_owned(),
        number: feature.number.to_string(),
        score: f64::from(is_met),
        max_score: 1.0,
        status: if is_met { "passed" } else { "failed" },
        output: terminal::plain(&page),
    }
}
