//! The end of a note: each feature's verdict, the score, and the next step.

use super::column::labelled;
use super::findings::{FeatureVerdict, Report, Score, Status};
use super::hand_in::Checked;
use crate::render::Style::{self, Bad, Food, Good, Heading, Plain};
use crate::render::words::count;
use crate::render::{Literal, Page, Prose, row, say};

const VERDICTS: [FeatureVerdict; 4] =
    [FeatureVerdict::Met, FeatureVerdict::Broken, FeatureVerdict::NotWritten, FeatureVerdict::NotJudged];
const LABEL_WIDTH: usize = "Not written".len();

fn label(verdict: FeatureVerdict) -> (Style, &'static str) {
    match verdict {
        FeatureVerdict::Met => (Good, "Passed"),
        FeatureVerdict::Broken => (Bad, "Failed"),
        FeatureVerdict::NotWritten => (Plain, "Not written"),
        FeatureVerdict::NotJudged => (Food, "Not judged"),
    }
}

pub fn features(page: &mut Page, Checked { rules, report, .. }: &Checked) {
    if rules.is_battle() {
        for feature in report.features() {
            let (style, label) = label(feature.verdict);
            let label = style.of(format!("{label:LABEL_WIDTH$}"));
            row!(page, "{label} {:2} {}", feature.number, Literal(feature.name));
        }
        return;
    }
    // A row for each kind would fill the screen.
    for verdict in VERDICTS {
        let names =
            report.features().filter(|feature| feature.verdict == verdict).map(|feature| feature.name);
        let (style, label) = label(verdict);
        labelled(page, style, &format!("{label:LABEL_WIDTH$}"), Plain, &Vec::from_iter(names).join(", "));
    }
}

pub fn score_and_next(page: &mut Page, report: &Report) {
    let Score { earned, out_of } = report.score();
    let mut sentences = vec![Heading.of(format!("Score: {earned} of {out_of}.")).to_string()];
    let not_judged = report.features().filter(|feature| feature.verdict == FeatureVerdict::NotJudged).count();
    if report.is_all_met() && report.features().count() == 1 {
        sentences.push(Good.of("No fault found in this one feature.").to_string());
    } else if report.is_all_met() {
        sentences.push(Good.of("No fault found.").to_string());
    } else if report.is_ok() {
        let warning = format!("This is not a pass yet: we could not judge {}.", count(not_judged, "feature"));
        sentences.push(Food.of(warning).to_string());
    }
    let differences = report.count(Status::Differs);
    if differences > 0 {
        sentences.push(format!(
            "Only faults cost points, and not the {}.",
            count(differences, "allowed difference")
        ));
    }
    say!(page, "{}", sentences.join(" "));
    if let Some(next) = report.next() {
        say!(page, "{} {}", Heading.of("Next:"), Prose(&next));
    }
}
