//! One program's report, or the reason why there is none.

use serde::Serialize;

use super::findings::{FeatureResult, Finding, NotJudged, Report};
use crate::game::pack::Rulebook;
use crate::render::words::listed;
use crate::text::error::{Error, Result};

pub struct HandIn {
    /// As the command line named it.
    pub program: String,
    pub result: Result<Checked>,
}

pub struct Checked {
    pub rules: Rulebook,
    /// The file that was driven, or the command.
    pub checked_file: String,
    /// The files of other classes that may play the game, and that were not chosen.
    pub others: Vec<String>,
    /// Whether one of those could not be checked. It may be the finished work.
    pub has_unchecked_other: bool,
    /// The name of the pack's file, if the rules came from one.
    pub pack: Option<String>,
    pub report: Report,
}

impl Checked {
    pub fn new(rules: Rulebook, checked_file: String, report: Report) -> Self {
        Self { rules, checked_file, others: Vec::new(), has_unchecked_other: false, pack: None, report }
    }

    /// Says which file counts, if there was a choice.
    pub fn choice(&self) -> Option<String> {
        const MOST_NAMED: usize = 3;
        let named = listed(self.others.iter().take(MOST_NAMED));
        let more = if self.others.len() > MOST_NAMED { " and others" } else { "" };
        (!self.others.is_empty())
            .then(|| format!("We marked {}. We did not mark {named}{more}.", self.checked_file))
    }
}

#[derive(Default, Serialize)]
struct JsonLine<'a> {
    program: &'a str,
    game: Option<&'a str>,
    checked: Option<&'a str>,
    others: &'a [String],
    ok: bool,
    score: Option<u32>,
    out_of: Option<u32>,
    next: Option<String>,
    findings: &'a [Finding],
    not_judged: &'a [NotJudged],
    features: Vec<FeatureResult<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<JsonError<'a>>,
}

#[derive(Serialize)]
struct JsonError<'a> {
    message: &'a str,
    help: Option<&'a str>,
}

impl HandIn {
    /// Why it was not checked, for the marker.
    pub fn error(&self) -> Option<Error> {
        let problem = self.result.as_ref().err()?;
        let error =
            Error::new(problem.code(), format!("cannot check `{}`: {}", self.program, problem.message()));
        Some(problem.help().into_iter().fold(error, Error::advise))
    }

    pub fn json_line(&self) -> impl Serialize {
        match &self.result {
            Ok(Checked { rules, checked_file, others, report, .. }) => JsonLine {
                program: &self.program,
                game: Some(rules.game()),
                checked: Some(checked_file),
                others,
                ok: report.is_ok(),
                score: Some(report.score().earned),
                out_of: Some(report.score().out_of),
                next: report.next(),
                findings: &report.findings,
                not_judged: &report.not_judged,
                features: report.features().collect(),
                error: None,
            },
            Err(problem) => JsonLine {
                program: &self.program,
                error: Some(JsonError { message: problem.message(), help: problem.help() }),
                ..JsonLine::default()
            },
        }
    }
}
