//! Many programs at a glance.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::findings::Score;
use super::summary::{Outcome, Summary};
use crate::render::Style::Heading;
use crate::render::table::Table;
use crate::render::words::{distinct, listed};
use crate::render::{Literal, Page, say};

/// The first columns of the table in a file.
pub const COLUMNS: [&str; 7] = ["program", "result", "faults", "differs", "not judged", "about", "findings"];
const MOST_SHARED: usize = 8;

pub fn write(page: &mut Page, class: &[Summary]) {
    let mut table = Table::new(["program", "result", "score", "faults", "allowed", "not judged", "about"]);
    for summary in class {
        let mut cells = Vec::from(cells(summary));
        let score = summary.score.map(|Score { earned, out_of }| format!("{earned} of {out_of}"));
        if summary.score.is_some() {
            cells[5] = listed(summary.about.iter()).to_string();
        }
        cells.insert(2, score.unwrap_or_default());
        table.push(cells);
    }
    table.write(page);
    let counts = || class.iter().filter(|summary| summary.score.is_some()).map(|summary| summary.counts);
    if counts().any(|[_, allowed, _]| allowed > 0) {
        page.gap();
        say!(page, "An allowed difference from our game costs no points.");
    }
    if counts().any(|[.., not_judged]| not_judged > 0) {
        page.gap();
        say!(page, "A feature that we could not judge has not passed, and has no points yet.");
    }

    let choices = class.iter().filter_map(|summary| Some((&summary.program, summary.choice.as_ref()?)));
    list(page, "More than one program in the folder", choices);
    let shared = shared_faults(class).into_iter().take(MOST_SHARED);
    list(
        page,
        "Most common",
        shared.map(|(text, programs)| (format!("{programs} of {}", class.len()), text)),
    );
}

/// A heading, and under it a line for each name with what is said of it. Nothing, if there is no name.
pub fn list(
    page: &mut Page,
    heading: &str,
    lines: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) {
    for (index, (name, words)) in lines.into_iter().enumerate() {
        if index == 0 {
            page.gap();
            say!(page, "{}", Heading.of(heading));
        }
        say!(page, "  {}: {}", Literal(name.as_ref()), Literal(words.as_ref()));
    }
}

/// For a spreadsheet, which has room for the words of every finding and the points of every feature.
pub fn in_full(class: &[Summary]) -> Table {
    // A pack may give two features one name, so they are told by their places too.
    let features =
        distinct(class.iter().flat_map(|summary| summary.features.iter().map(|(name, _)| name).enumerate()));
    let titles = COLUMNS.into_iter().chain(["for a person", "score", "out of"]);
    let mut table = Table::new(titles.chain(features.iter().map(|(_, name)| name.as_str())));
    let text = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    for summary @ Summary { texts, choice, doubt, score, .. } in class {
        let words = [
            Vec::from_iter(texts.iter().chain(choice).map(String::as_str)).join(" "),
            doubt.clone().unwrap_or_default(),
        ];
        let points = features
            .iter()
            .map(|&(place, name)| summary.features.get(place).filter(|(own, _)| own == name)?.1);
        let numbers =
            [score.map(|score| score.earned), score.map(|score| score.out_of)].into_iter().chain(points);
        table.push(cells(summary).into_iter().chain(words).chain(numbers.map(text)));
    }
    table
}

fn cells(Summary { program, outcome, counts, about, .. }: &Summary) -> [String; 6] {
    let result = match outcome {
        Outcome::NotChecked => return [program, "not checked", "", "", "", ""].map(str::to_owned),
        Outcome::DoesNotCompile => return [program, "does not compile", "", "", "", ""].map(str::to_owned),
        Outcome::Met => "ok",
        Outcome::NotAllJudged => "not all judged",
        Outcome::Fails => "fail",
    };
    let [faults, differs, not_judged] = counts.map(|count| count.to_string());
    let about = Vec::from_iter(about.iter().map(String::as_str)).join(" ");
    [program.clone(), result.to_owned(), faults, differs, not_judged, about]
}

/// The findings of more than one program, commonest first.
fn shared_faults(class: &[Summary]) -> Vec<(&String, usize)> {
    let checked = class.iter().filter(|summary| summary.outcome != Outcome::NotChecked);
    let mut programs = BTreeMap::new();
    for text in checked.flat_map(|summary| BTreeSet::from_iter(&summary.texts)) {
        *programs.entry(text).or_insert(0) += 1;
    }
    let mut shared: Vec<_> = programs.into_iter().filter(|&(_, programs)| programs > 1).collect();
    shared.sort_by_key(|&(_, programs)| Reverse(programs));
    shared
}
