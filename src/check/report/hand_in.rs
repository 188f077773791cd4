//! One program's report, or the reason why there is none.

use serde::Serialize;

use super::findings::{FeatureResult, Finding, NotJudged, Report};
use crate::game::pack::Rulebook;
use crate::text::error::Result;

pub struct HandIn {
    /// As the command line named it.
    pub program: String,
    pub result: Result<Checked>,
}

pub struct Checked {
    pub rules: Rulebook,
    /// The file that was driven, or the command.
    pub checked_file: String,
    pub report: Report,
}

#[derive(Default, Serialize)]
struct JsonLine<'a> {
    program: &'a str,
    game: Option<&'a str>,
    ok: bool,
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
    pub fn report(&self) -> Option<&Report> {
        self.result.as_ref().ok().map(|checked| &checked.report)
    }

    pub fn json_line(&self) -> impl Serialize {
        match &self.result {
            Ok(Checked { rules, report, .. }) => JsonLine {
                program: &self.program,
                game: Some(rules.game()),
                ok: report.is_ok(),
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
