//! The results as JUnit XML.

use super::trial::FileResult;
use crate::cli::result_file::{ResultFile, finder};
use crate::host::files::{Destination, Fingerprint};
use crate::render::paper::as_html;
use crate::render::{Literal, Page, diagnostic, terminal};
use crate::text::error::Result;

pub struct JunitFile(ResultFile);

impl JunitFile {
    /// Every run replaces the last one's report, unless somebody has changed that.
    pub fn open(name: &str, force: bool) -> Result<Self> {
        let mut file = ResultFile::new(Destination::new(&finder(), name)?, force);
        if !file.load().as_deref().is_some_and(is_as_written) {
            file.must_be_free()?;
        }
        Ok(Self(file))
    }

    pub fn write(self, results: &[FileResult]) -> Result<()> {
        let report = report(results);
        self.0.write(format!("{report}{}", last_line(&report)))
    }
}

fn last_line(report: &str) -> String {
    format!("<!-- skirmish test {} -->\n", Fingerprint::of(report))
}

fn is_as_written(text: &str) -> bool {
    text.rfind("<!--").is_some_and(|end| text[end..] == last_line(&text[..end]))
}

fn report(results: &[FileResult]) -> String {
    let errors = results.iter().filter(|result| result.is_unreadable).count();
    let failures = results.iter().filter(|result| !result.ok).count() - errors;
    let seconds: f64 = results.iter().map(|result| result.took.as_secs_f64()).sum();
    let counts =
        format!(r#"tests="{}" failures="{failures}" errors="{errors}" time="{seconds:.3}""#, results.len());
    let cases: String = results.iter().map(case).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  \
         <testsuite name=\"skirmish\" {counts}>\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

fn case(FileResult { file, error, seed, is_unreadable, took, .. }: &FileResult) -> String {
    let (file, seconds) = (escaped(&Literal(file).to_string()), took.as_secs_f64());
    let opening =
        format!(r#"    <testcase classname="skirmish" name="{file}" file="{file}" time="{seconds:.3}""#);
    let Some(error) = error else { return format!("{opening}/>\n") };
    let message = escaped(&Literal(error.message()).to_string());
    // Some systems show only the body, so the seed stands there.
    let seed = seed.map(|seed| format!("With --seed {seed}:\n")).unwrap_or_default();
    let details = seed + &escaped(&terminal::plain(&Page::of(|page| diagnostic::error(page, error))));
    let tag = if *is_unreadable { "error" } else { "failure" };
    format!("{opening}>\n      <{tag} message=\"{message}\">{details}</{tag}>\n    </testcase>\n")
}

/// XML does not allow U+FFFE or U+FFFF.
fn escaped(text: &str) -> String {
    as_html(text).replace('"', "&quot;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
