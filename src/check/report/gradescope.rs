//! Gradescope's `results.json`: a test for each feature, worth its points.

use std::time::Duration;

use serde::Serialize;

use super::findings::{FeatureResult, FeatureVerdict, Report};
use super::hand_in::{Checked, HandIn};
use super::note;
use super::summary::{Outcome, Summary};
use crate::render::{Literal, Page, WIDTH, format, say, terminal};
use crate::text::error::Error;

#[derive(Serialize)]
struct Results {
    tests: Vec<Test>,
    leaderboard: [(); 0],
    visibility: &'static str,
    /// In seconds.
    execution_time: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    output: String,
    /// Without this Gradescope reads the output as HTML, and loses `<String>`.
    output_format: &'static str,
    test_output_format: &'static str,
    test_name_format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    extra_data: Option<ExtraData>,
}

/// Gradescope keeps this with the results, so that a teacher can search an export for it.
#[derive(Serialize)]
struct ExtraData {
    needs_a_person: bool,
}

#[derive(Serialize)]
struct Test {
    name: String,
    #[serde(flatten)]
    points: Option<Points>,
    status: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
}

#[derive(Serialize)]
struct Points {
    number: String,
    score: f64,
    max_score: f64,
}

pub fn results(hand_in: &HandIn, took: Duration) -> String {
    let checked @ Checked { report, .. } = match &hand_in.result {
        Ok(checked) => checked,
        Err(problem) => return not_checked(problem, took),
    };
    let mut page = Page::new(WIDTH);
    let is_not_judged = |feature: FeatureResult| feature.verdict == FeatureVerdict::NotJudged;
    let Summary { outcome, doubt, .. } = Summary::of(hand_in, false);
    // The student sees a compiler's error at once, and can hand in again.
    let doubt = doubt.filter(|_| outcome != Outcome::DoesNotCompile);
    if let Some(doubt) = &doubt {
        say!(page, "A teacher will look at your program, so this score may change. {}", Literal(doubt));
        page.gap();
    }
    note::write(&mut page, &hand_in.program, checked);
    if report.is_ok() && report.features().all(is_not_judged) {
        return Results::without_score(&page, took).text();
    }
    Results {
        tests: report.features().map(|feature| test(report, &feature)).collect(),
        score: Some(report.score().earned.into()),
        extra_data: doubt.map(|_| ExtraData { needs_a_person: true }),
        ..Results::without_score(&page, took)
    }
    .text()
}

pub fn not_checked(problem: &Error, took: Duration) -> String {
    let mut page = Page::new(WIDTH);
    say!(page, "We could not check your program: {}.", Literal(problem.message()));
    if let Some(help) = problem.help() {
        say!(page, "Help: {}.", Literal(help));
    }
    Results::without_score(&page, took).text()
}

impl Results {
    /// A score of 0 would pass for a mark. Gradescope wants a score or a test, so there is a test with no points.
    fn without_score(page: &Page, took: Duration) -> Self {
        let warning = Test {
            name: "Not checked: this is not a mark".into(),
            points: None,
            status: "failed",
            output: "If you see a score of 0, it does not count. Hand in again, or tell your teacher.\n"
                .into(),
        };
        Self {
            tests: vec![warning],
            leaderboard: [],
            visibility: "visible",
            execution_time: took.as_secs(),
            score: None,
            output: terminal::plain(page),
            output_format: "text",
            test_output_format: "text",
            test_name_format: "text",
            extra_data: Some(ExtraData { needs_a_person: true }),
        }
    }

    fn text(&self) -> String {
        format::json(self) + "\n"
    }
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
    Test {
        name: feature.name.to_owned(),
        points: Some(Points {
            number: feature.number.to_string(),
            score: feature.earned().into(),
            max_score: feature.weight.into(),
        }),
        status: if feature.verdict == FeatureVerdict::Met { "passed" } else { "failed" },
        output: terminal::plain(&page),
    }
}
