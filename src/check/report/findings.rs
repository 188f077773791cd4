//! What a check has found out about one program.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::leads::Leads;
use super::replay::{self, Replay};
use crate::check::pattern::pattern;
use crate::check::run::breakdown::Breakdown;
use crate::text::tidy::capitalised;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The assignment's text is broken.
    #[default]
    Fail,
    /// Only one of our rulings is broken.
    Differs,
}

/// One cause, with the smallest case that shows it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Finding {
    pub status: Status,
    pub about: Vec<String>,
    /// What is wrong. Programs with the same fault get the same words.
    pub text: String,
    pub rule: String,
    pub case: String,
    pub expected: String,
    pub got: String,
    /// The arithmetic of what was expected.
    pub why: Vec<String>,
    /// The student's own file and line.
    pub at: Option<String>,
    /// The compiler's quotation of that line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excerpt: Vec<String>,
    #[serde(flatten)]
    pub leads: Leads,
    #[serde(rename = "commands", serialize_with = "replay::serialize")]
    pub replay: Option<Replay>,
    /// The numbers of the features that it touches.
    pub features: Vec<usize>,
    #[serde(skip)]
    pub is_compile_error: bool,
    /// Only where nothing is wrong but that a part is not written yet.
    #[serde(skip)]
    pub unwritten: Option<Unwritten>,
}

#[derive(Clone, Debug)]
pub struct Unwritten {
    /// One sentence that says what to write.
    pub task: String,
    /// If so, the short report lists it only in the checklist.
    pub is_whole_feature: bool,
}

impl Finding {
    pub fn of_breakdown(breakdown: &Breakdown) -> Self {
        let text = format!("The program {}.", breakdown.without_message());
        let (at, leads) = (breakdown.at.clone(), Leads::of_breakdown(breakdown));
        Self { text, got: format!("it {breakdown}"), at, leads, ..Self::default() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct NotJudged {
    pub what: String,
    pub reason: String,
    pub features: Vec<usize>,
}

impl NotJudged {
    pub fn new(what: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { what: what.into(), reason: reason.into(), features: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FeatureVerdict {
    Met,
    Broken,
    NotWritten,
    NotJudged,
}

/// A part of the assignment that earns a mark, and whether it is met.
#[derive(Serialize)]
pub struct FeatureResult<'a> {
    pub number: usize,
    pub name: &'a str,
    pub verdict: FeatureVerdict,
    pub weight: u32,
}

impl FeatureResult<'_> {
    /// Only a feature that is met earns its points.
    pub fn earned(&self) -> u32 {
        if self.verdict == FeatureVerdict::Met { self.weight } else { 0 }
    }
}

/// The points that a program has earned, and the most that it could.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub earned: u32,
    pub out_of: u32,
}

#[derive(Debug, Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub not_judged: Vec<NotJudged>,
    /// Feature 1 comes first.
    pub feature_names: Vec<String>,
    /// The points of features, by their numbers. Any other has 1.
    pub weights: BTreeMap<usize, u32>,
}

impl Report {
    pub fn new(feature_names: Vec<String>) -> Self {
        Self { feature_names, ..Self::default() }
    }

    pub fn is_ok(&self) -> bool {
        self.count(Status::Fail) == 0
    }

    pub fn is_all_met(&self) -> bool {
        self.is_ok() && self.met() == self.features().count()
    }

    /// How many features are met.
    pub fn met(&self) -> usize {
        self.features().filter(|feature| feature.verdict == FeatureVerdict::Met).count()
    }

    pub fn score(&self) -> Score {
        Score {
            earned: self.features().map(|feature| feature.earned()).sum(),
            out_of: self.features().map(|feature| feature.weight).sum(),
        }
    }

    pub fn count(&self, status: Status) -> usize {
        self.findings.iter().filter(|finding| finding.status == status).count()
    }

    /// A weight of 0 leaves a feature out.
    pub fn features(&self) -> impl Iterator<Item = FeatureResult<'_>> {
        let all = (1..).zip(&self.feature_names).map(|(number, name)| FeatureResult {
            number,
            name,
            verdict: self.verdict(number),
            weight: self.weights.get(&number).copied().unwrap_or(1),
        });
        all.filter(|feature| feature.weight > 0)
    }

    /// What touches only features that are left out is no part of the assignment.
    pub fn weigh(&mut self, weights: BTreeMap<usize, u32>) {
        let still_counts = |features: &mut Vec<usize>| {
            let had_none = features.is_empty();
            features.retain(|number| weights.get(number) != Some(&0));
            had_none || !features.is_empty()
        };
        self.findings.retain_mut(|finding| still_counts(&mut finding.features));
        self.not_judged.retain_mut(|not_judged| still_counts(&mut not_judged.features));
        self.weights = weights;
    }

    /// Says that no feature could be judged.
    pub fn give_up(&mut self, what: &str, reason: impl Into<String>) {
        let features = (1..=self.feature_names.len()).collect();
        self.not_judged.push(NotJudged { features, ..NotJudged::new(what, reason) });
    }

    /// A crash or a hang for want of a screen, a loudspeaker or a permission is not the student's fault.
    pub fn excuse_the_machine(&mut self) {
        let is_the_machines = pattern!(
            "^it (?:crashes|gets stuck).* with (?:a window or a \
             sound|Headless|AWTError|LineUnavailable|UnsatisfiedLink|UnsupportedClassVersion|\
             AccessDenied|.*(?:Permission denied|Operation not permitted|Cannot run program|unseen[./]java))"
        );
        let excused: Vec<Finding> =
            self.findings.extract_if(.., |finding| is_the_machines.is_match(&finding.got)).collect();
        for Finding { about, got, features, .. } in excused {
            let reason = format!(
                "the program needs something that we cannot give it, such as a screen or sound: {got}"
            );
            self.not_judged.push(NotJudged { features, ..NotJudged::new(about.join(", "), reason) });
        }
    }

    /// Gives a file its real name in every place, where it was compiled under another.
    pub fn rename_file(&mut self, compiled_as: &str, real: &str) {
        let (old, new) = (format!("{compiled_as}:"), format!("{real}:"));
        for Finding { at, text, got, .. } in &mut self.findings {
            if let Some(at) = at.as_mut().filter(|at| at.starts_with(&old)) {
                for words in [at, text, got] {
                    *words = words.replace(&old, &new);
                }
            }
        }
    }

    pub fn verdict(&self, number: usize) -> FeatureVerdict {
        let breaks = |finding: &Finding| finding.status == Status::Fail && finding.features.contains(&number);
        if self.findings.iter().any(|finding| breaks(finding) && finding.unwritten.is_none()) {
            FeatureVerdict::Broken
        } else if self.findings.iter().any(breaks) {
            FeatureVerdict::NotWritten
        } else if self.not_judged.iter().any(|not_judged| not_judged.features.contains(&number)) {
            FeatureVerdict::NotJudged
        } else {
            FeatureVerdict::Met
        }
    }
}

/// With a capital and a full stop.
pub fn sentence(words: &str) -> String {
    capitalised(words) + "."
}
