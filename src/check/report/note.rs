//! One program's report, as a teacher's note.

use std::fmt::Display;

use super::findings::{Finding, Report, Status};
use super::hand_in::Checked;
use super::{checklist, column};
use crate::game::orcs;
use crate::game::pack::Rulebook;
use crate::render::Style::{self, Bad, Command, Faint, Food, Good, Heading, Plain};
use crate::render::{Literal, Page, Prose, row, say};
use crate::text::quotes;

const MARGIN: usize = "  Replay ".len();
/// With the first finding and the checklist, these fill two screens.
const MOST_LINES: usize = 12;

/// Shows every finding in full.
pub fn write(page: &mut Page, program: &str, checked: &Checked) {
    heading(page, program, checked);
    let first_replay = checked.report.findings.iter().position(|found| found.replay.is_some());
    for (index, found) in checked.report.findings.iter().enumerate() {
        page.gap();
        finding(page, found);
        if first_replay == Some(index) {
            explain_replay(page, checked);
        }
    }
    closing(page, checked, true);
}

/// Shows the first finding in full, and a line for each other.
pub fn write_brief(page: &mut Page, program: &str, checked: &Checked) {
    heading(page, program, checked);
    if let Some((first, others)) = checked.report.findings.split_first() {
        page.gap();
        finding(page, first);
        if first.replay.is_some() {
            explain_replay(page, checked);
        }
        if first.unwritten.is_some() {
            let command = format!("skirmish check --expected {}", game_argument(checked));
            labelled(page, "Help", Command, &command);
        }
        headlines(page, others);
    }
    closing(page, checked, false);
}

fn heading(page: &mut Page, program: &str, checked @ Checked { rules, checked_file, .. }: &Checked) {
    let program = if program == "." { "This folder" } else { program };
    say!(page, "{}: {}, in {}", Heading.of(Literal(program)), Literal(rules.title()), Literal(checked_file));
    if let Some(choice) = checked.choice() {
        say!(page, "{} If a folder has several versions, the best one counts.", Literal(&choice));
    }
}

fn game_argument(Checked { rules, pack, .. }: &Checked) -> String {
    match (pack, rules) {
        (Some(name), _) => format!("--pack {}", quotes::typed(name)),
        (None, Rulebook::Orcs(rules)) if rules == orcs::Rules::elves() => "elves".into(),
        (None, _) => rules.game().into(),
    }
}

fn explain_replay(page: &mut Page, Checked { rules, pack, .. }: &Checked) {
    // Without its pack, the program would complain of new letters in the course's horde files.
    let pack = pack.as_ref().map(|name| format!(" {}", quotes::typed(name))).unwrap_or_default();
    let advice = format!("To see the right game, run skirmish{pack} and paste the text after Replay.");
    labelled(page, "", Faint, &advice);
    if rules.is_battle() && rules.orcs().is_rolled() {
        labelled(page, "", Faint, "Our battle has other random numbers, so it may end differently.");
    }
}

fn headlines(page: &mut Page, findings: &[Finding]) {
    let is_in_checklist = |one: &&Finding| one.unwritten.as_ref().is_some_and(|part| part.is_whole_feature);
    let findings = Vec::from_iter(findings.iter().filter(|one| !is_in_checklist(one)));
    if !findings.is_empty() {
        page.gap();
        say!(page, "{} {}", Heading.of("Also found."), Prose("Add `--all` to see the details."));
    }
    for finding in findings.iter().take(MOST_LINES) {
        say!(page, "  {} {}", status(finding), Literal(&finding.text));
    }
    if findings.len() > MOST_LINES {
        say!(page, "  And {} more.", findings.len() - MOST_LINES);
    }
}

fn closing(page: &mut Page, checked @ Checked { report, .. }: &Checked, is_full: bool) {
    // The finding says it all.
    if !report.findings.iter().any(|finding| finding.is_compile_error) {
        not_judged(page, report, is_full);
        page.gap();
        checklist::features(page, checked);
    }
    page.gap();
    checklist::score_and_next(page, report);
}

/// In brief, it leaves out the reasons whose features have a verdict anyway.
fn not_judged(page: &mut Page, report: &Report, is_full: bool) {
    let all = report.not_judged.iter();
    let shown =
        Vec::from_iter(all.filter(|one| is_full || one.features.is_empty() || report.holds_back(one)));
    if !shown.is_empty() {
        page.gap();
        say!(page, "{}", Heading.of("What we could not judge, and why"));
    }
    for not_judged in shown {
        say!(page, "  {}: {}.", Literal(&not_judged.what), Prose(&not_judged.reason));
    }
}

fn status(finding: &Finding) -> impl Display {
    match finding.status {
        Status::Fail if finding.unwritten.is_some() => Heading.of("Not written:"),
        Status::Fail => Bad.of("Fault:"),
        Status::Differs => Food.of("Different, but allowed:"),
    }
}

pub fn finding(page: &mut Page, finding: &Finding) {
    say!(page, "{} {}", status(finding), Heading.of(Literal(&finding.text)));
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

fn labelled(page: &mut Page, label: &str, style: Style, text: &str) {
    column::labelled(page, Faint, &format!("  {label:6}"), style, text);
}
