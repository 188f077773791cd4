//! Gradescope's `results.json`: a test for each feature, worth its points.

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
    /// In seconds.
    execution_time: u64,
    score: f64,
    output: String,
    /// Without this Gradescope reads the output as HTML, and loses `<String>`.
    output_format: &'static str,
    test_output_format: &'static str,
    test_name_format: &'static str,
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
            if let Some(help) = problem.help() {
                say!(page, "Help: {}.", Literal(help));
            }
            // Gradescope shows nothing of results that have no score.
            say!(page, "The score of 0 is not a mark. A person should look at this program.");
            Vec::new()
        }
    };
    let results = Results {
        score: tests.iter().fold(0.0, |total, test| total + test.score),
        tests,
        leaderboard: [],
        visibility: "visible",
        execution_time: took.as_secs(),
        output: terminal::plain(&page),
        output_format: "text",
        test_output_format: "text",
        test_name_format: "text",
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
        score: feature.earned().into(),
        max_score: feature.weight.into(),
        status: if is_met { "passed" } else { "failed" },
        output: terminal::plain(&page),
    }
}
