//! One program's report, as a teacher's note.

use super::findings::{FeatureVerdict, Finding, Report, Status};
use super::hand_in::Checked;
use crate::render::Style::{self, Bad, Command, Faint, Food, Good, Heading, Plain};
use crate::render::terminal;
use crate::render::words::{count, listed};
use crate::render::{Literal, Page, Prose, row, say};

const MARGIN: usize = "  Replay ".len();

pub fn write(
    page: &mut Page,
    program: &str,
    checked @ Checked { rules, checked_file, report, .. }: &Checked,
) {
    say!(page, "{}: {}, in {}", Heading.of(Literal(program)), Literal(rules.title()), Literal(checked_file));
    if let Some(choice) = checked.choice() {
        say!(page, "{} A folder counts as one program, and its best version is marked.", Literal(&choice));
    }
    for found in &report.findings {
        page.gap();
        finding(page, found);
    }
    // The ants assignment has no list of its own, and a row for each kind would bury the findings.
    if rules.is_battle() {
        page.gap();
        features(page, report);
    }
    if !report.not_judged.is_empty() {
        page.gap();
        say!(page, "{}", Heading.of("Not judged"));
    }
    for not_judged in &report.not_judged {
        say!(page, "  {}: {}.", Literal(&not_judged.what), Prose(&not_judged.reason));
    }
    page.gap();
    summary(page, report);
}

pub fn finding(page: &mut Page, finding: &Finding) {
    let status = match finding.status {
        Status::Fail => Bad.of("Fail:"),
        Status::Differs => Food.of("Differs:"),
    };
    say!(page, "{status} {}", Heading.of(Literal(&finding.text)));
    labelled(page, "Rule", Plain, &finding.rule);
    labelled(page, "Case", Plain, &finding.case);
    labelled(page, "Yours", Bad, &finding.got);
    for line in &finding.excerpt {
        row!(page, "{:MARGIN$}{}", "", Literal(line));
    }
    labelled(page, "Ours", Good, &finding.expected);
    for (index, point) in finding.why.iter().enumerate() {
        labelled(page, if index == 0 { "Why" } else { "" }, Plain, point);
    }
    for (label, line) in finding.leads.lines() {
        labelled(page, label, Plain, &line);
    }
    // It stays on one line, to be pasted.
    if let Some(replay) = &finding.replay {
        row!(page, "  {} {}", Faint.of("Replay"), Command.of(Literal(&replay.to_string())));
    }
}

/// Wraps the text in a column beside its label.
fn labelled(page: &mut Page, mut label: &str, style: Style, text: &str) {
    if text.is_empty() {
        return;
    }
    let mut column = Page::new(page.width().saturating_sub(MARGIN));
    say!(column, "{}", Literal(text));
    for line in terminal::lay_out(&column).lines() {
        row!(page, "  {} {}", Faint.of(format_args!("{label:6}")), style.of(line));
        label = "";
    }
}

fn features(page: &mut Page, report: &Report) {
    for feature in report.features() {
        let verdict = match feature.verdict {
            FeatureVerdict::Met => Good.of("ok  "),
            FeatureVerdict::Broken => Bad.of("FAIL"),
            FeatureVerdict::NotJudged => Faint.of("?   "),
        };
        row!(page, "{verdict} {:2} {}", feature.number, Literal(feature.name));
    }
}

fn summary(page: &mut Page, report: &Report) {
    let (met, all) = (report.met(), report.features().count());
    let verdict = match report.count(Status::Fail) {
        0 if met == all => Good.of("No fault found").to_string(),
        0 => format!("{met} of {all} features passed. We could not test the other {}", all - met),
        faults => Bad.of(count(faults, "fault")).to_string(),
    };
    let differences = Some(report.count(Status::Differs)).filter(|&number| number > 0);
    let differences =
        differences.map(|number| format!("and {} from our rulings", count(number, "difference")));
    say!(page, "{}.", listed([Some(verdict), differences].into_iter().flatten()));
}
