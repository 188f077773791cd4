//! What the tables of a class need of one check. It is small, and can be kept for the next run.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::findings::{FeatureVerdict, Finding, Report, Score, Status};
use super::hand_in::{Checked, HandIn};
use crate::render::format;
use crate::render::words::listed;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Met,
    /// Nothing fails, but something could not be judged.
    NotAllJudged,
    Fails,
    DoesNotCompile,
    #[default]
    NotChecked,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Summary {
    pub program: String,
    pub outcome: Outcome,
    /// How many findings fail, how many differ, and how many things were not judged.
    pub counts: [usize; 3],
    /// The first word of what each finding is about.
    pub about: BTreeSet<String>,
    /// The words of each finding, or of the reason why there was no check.
    pub texts: Vec<String>,
    pub choice: Option<String>,
    pub score: Option<Score>,
    /// Each with its points, unless it was not judged.
    pub features: Vec<(String, Option<u32>)>,
    /// Why a person must look before the score becomes a mark.
    pub doubt: Option<String>,
    pub json: String,
}

impl Summary {
    /// `is_mixed` says that the hand-in has source from uploads of different times.
    pub fn of(hand_in: &HandIn, is_mixed: bool) -> Self {
        let (program, json) = (hand_in.program.clone(), format::json(&hand_in.json_line()));
        let checked @ Checked { report, .. } = match &hand_in.result {
            Ok(checked) => checked,
            Err(problem) => {
                let doubt = Some(format!("It could not be checked: {}.", problem.message()));
                return Self {
                    program,
                    texts: vec![problem.message().into()],
                    doubt,
                    json,
                    ..Self::default()
                };
            }
        };
        let outcome = outcome(report);
        let points = report.features().map(|feature| {
            let is_judged = feature.verdict != FeatureVerdict::NotJudged;
            (feature.name.to_owned(), is_judged.then(|| feature.earned()))
        });
        Self {
            program,
            outcome,
            counts: [report.count(Status::Fail), report.count(Status::Differs), report.not_judged.len()],
            about: report.findings.iter().filter_map(|finding| finding.about.first().cloned()).collect(),
            texts: report.findings.iter().map(words).collect(),
            choice: checked.choice(),
            score: Some(report.score()).filter(|_| outcome != Outcome::DoesNotCompile),
            features: points.collect(),
            doubt: doubt(checked, is_mixed),
            json,
        }
    }

    pub fn mark(&self) -> Result<Score, String> {
        self.score.filter(|_| self.doubt.is_none()).ok_or_else(|| self.doubt.clone().unwrap_or_default())
    }
}

fn outcome(report: &Report) -> Outcome {
    match report {
        _ if report.findings.iter().any(|finding| finding.is_compile_error) => Outcome::DoesNotCompile,
        _ if !report.is_ok() => Outcome::Fails,
        _ if report.is_all_met() => Outcome::Met,
        _ => Outcome::NotAllJudged,
    }
}

/// A compile error has no case, so the compiler's message is added.
fn words(finding @ Finding { text, got, .. }: &Finding) -> String {
    if finding.is_compile_error { format!("{text} {got}") } else { text.clone() }
}

fn doubt(checked @ Checked { report, .. }: &Checked, is_mixed: bool) -> Option<String> {
    const MOST_NAMED: usize = 4;
    // Such a fault takes no point away by itself, so its cost is the teacher's to set.
    let has_no_feature = |finding: &&Finding| finding.status == Status::Fail && finding.features.is_empty();
    if let Some(finding) = report.findings.iter().find(has_no_feature) {
        return Some(words(finding));
    }
    let unjudged = report.features().filter(|feature| feature.verdict == FeatureVerdict::NotJudged);
    match &unjudged.map(|feature| feature.name).collect::<Vec<_>>()[..] {
        [] if checked.has_unchecked_other => {
            checked.choice().map(|choice| format!("{choice} We could not check every one."))
        }
        [] => checked
            .choice()
            .filter(|_| is_mixed)
            .map(|choice| format!("{choice} They may come from different uploads.")),
        names if names.len() > MOST_NAMED => Some(format!("{} features were not judged.", names.len())),
        names => Some(format!("Not judged: {}.", listed(names.iter()))),
    }
}
