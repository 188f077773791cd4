//! Many programs at a glance.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::findings::{Finding, Report, Status};
use super::hand_in::HandIn;
use crate::render::Style::Heading;
use crate::render::table::Table;
use crate::render::{Literal, Page, say};

const COLUMNS: [&str; 6] = ["program", "result", "faults", "differs", "not judged", "about"];
const MOST_SHARED: usize = 8;

pub fn write(page: &mut Page, hand_ins: &[HandIn]) {
    let mut table = Table::new(COLUMNS);
    hand_ins.iter().for_each(|hand_in| table.push(cells(hand_in)));
    table.write(page);

    let choice = |hand_in: &HandIn| Some((hand_in.program.clone(), hand_in.result.as_ref().ok()?.choice()?));
    let choices: Vec<(String, String)> = hand_ins.iter().filter_map(choice).collect();
    if !choices.is_empty() {
        page.gap();
        say!(page, "{}", Heading.of("More than one program in the folder"));
    }
    for (program, choice) in choices {
        say!(page, "  {}: {}", Literal(&program), Literal(&choice));
    }

    let shared = shared_faults(hand_ins);
    if !shared.is_empty() {
        page.gap();
        say!(page, "{}", Heading.of("Most shared"));
    }
    for (text, programs) in shared.into_iter().take(MOST_SHARED) {
        say!(page, "  {programs} of {}: {}", hand_ins.len(), Literal(text));
    }
}

/// For a spreadsheet, which has room for the words of every finding.
pub fn with_findings(hand_ins: &[HandIn]) -> Table {
    let mut table = Table::new(COLUMNS.into_iter().chain(["findings"]));
    for hand_in in hand_ins {
        let texts = match &hand_in.result {
            Ok(checked) => checked.report.findings.iter().map(words).chain(checked.choice()).collect(),
            Err(problem) => vec![problem.message().to_owned()],
        };
        table.push(cells(hand_in).into_iter().chain([texts.join(" ")]));
    }
    table
}

/// A compile error has no case, so the compiler's message is added.
fn words(finding @ Finding { text, got, .. }: &Finding) -> String {
    if finding.is_compile_error { format!("{text} {got}") } else { text.clone() }
}

fn cells(hand_in: &HandIn) -> [String; COLUMNS.len()] {
    let program = hand_in.program.clone();
    let Some(report) = hand_in.report() else {
        return [&program, "not checked", "", "", "", ""].map(str::to_owned);
    };
    if report.findings.iter().any(|finding| finding.is_compile_error) {
        return [&program, "does not compile", "", "", "", ""].map(str::to_owned);
    }
    let about: BTreeSet<&str> =
        report.findings.iter().filter_map(|finding| finding.about.first()).map(String::as_str).collect();
    [
        program,
        if report.is_ok() { "ok" } else { "fail" }.to_owned(),
        report.count(Status::Fail).to_string(),
        report.count(Status::Differs).to_string(),
        report.not_judged.len().to_string(),
        Vec::from_iter(about).join(" "),
    ]
}

/// The findings of more than one program, commonest first.
fn shared_faults(hand_ins: &[HandIn]) -> Vec<(&str, usize)> {
    fn texts(report: &Report) -> BTreeSet<&str> {
        report.findings.iter().map(|finding| finding.text.as_str()).collect()
    }
    let mut programs = BTreeMap::new();
    for text in hand_ins.iter().filter_map(HandIn::report).flat_map(texts) {
        *programs.entry(text).or_insert(0) += 1;
    }
    let mut shared: Vec<_> = programs.into_iter().filter(|&(_, programs)| programs > 1).collect();
    shared.sort_by_key(|&(_, programs)| Reverse(programs));
    shared
}
