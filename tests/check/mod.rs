//! `skirmish check`, on the programs in `programs/` with mistakes planted in them.
//!
//! The tests that need a JDK or Python are ignored, and `.ci/java` runs them.

mod ants;
mod calls;
mod cases;
mod class;
mod grid;
mod guidance;
mod marks;
mod places;
mod report;
pub mod run;

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Ran, windows_program};

/// Each replaces a piece of a program's text.
type Edits<'a> = &'a [(&'a str, &'a str)];

const ANTS: &str = "Game.java";
const GRID: &str = "Battle.java";
const NO_HEALING: (&str, &str) = ("ant.life = ant.kind.life;", "continue;");

fn edited(file: &str, edits: Edits) -> String {
    let text = std::fs::read_to_string(format!("tests/check/programs/{file}")).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{file} has no {old:?}");
        text.replace(old, new)
    })
}

fn hand_in(folder: &Folder, student: &str, file: &str, edits: Edits) {
    folder.write(&format!("{student}/{file}"), edited(file, edits));
}

/// It finds the tools of this machine, and keeps its scratch folders in `tmp`.
fn command(folder: &Folder, arguments: &[&str]) -> Command {
    std::fs::create_dir_all(folder.path("tmp")).unwrap();
    let check: &[&str] = if windows_program().is_some() { &["check", "--unconfined"] } else { &["check"] };
    let mut command = folder.program(&[check, arguments].concat());
    command.env("PATH", std::env::var_os("PATH").unwrap()).env("TMPDIR", folder.path("tmp"));
    command.env("WINETMP", folder.path("tmp"));
    command
}

#[track_caller]
fn check(folder: &Folder, arguments: &[&str]) -> Ran {
    let output = command(folder, arguments).output().unwrap();
    assert_eq!(folder.names("tmp"), [""; 0], "a scratch folder is left");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The report on one program, each of whose replays must run.
#[track_caller]
fn report(folder: &Folder, arguments: &[&str]) -> Value {
    let ran = check(folder, &[&["--json"], arguments].concat());
    let report = ran.json().remove(0);
    assert_eq!(ran.status, i32::from(report["ok"] != true), "{ran:?}");
    for finding in report["findings"].as_array().unwrap() {
        match finding["commands"].as_str().unwrap() {
            "" => assert_eq!(finding["case"], ""),
            commands => assert_eq!(folder.run(&[], commands).status, 0, "{commands}"),
        }
    }
    report
}

#[track_caller]
fn planted(file: &str, edits: Edits) -> Value {
    let folder = Folder::new();
    hand_in(&folder, "sam", file, edits);
    let report = report(&folder, &["sam"]);
    assert_eq!(folder.names("sam"), [file], "the hand-in was changed");
    report
}

/// Each finding as `status, first word: text`, and then each thing that was not judged as `? what`.
fn summary(report: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let finding =
        |one: &Value| format!("{}, {}: {}", text(&one["status"]), text(&one["about"][0]), text(&one["text"]));
    let findings = report["findings"].as_array().unwrap().iter().map(finding);
    let unjudged = report["not_judged"].as_array().unwrap().iter();
    findings.chain(unjudged.map(|one| format!("? {}", text(&one["what"])))).collect()
}

/// The summary must have just these lines, in any order. The start of a line will do.
#[track_caller]
fn assert_finds(report: &Value, expected: &[&str]) {
    let found = summary(report);
    let is_found = |start: &&str| found.iter().any(|line| line.starts_with(start));
    assert!(found.len() == expected.len() && expected.iter().all(is_found), "{found:#?}");
}

/// One test for each named set of edits to a program, with what must be found.
macro_rules! plant {
    ($file:expr; $($name:ident: $edits:expr => $expected:expr;)*) => {$(
        #[test]
        #[ignore = "needs a JDK"]
        fn $name() {
            super::assert_finds(&super::planted($file, &$edits), &$expected);
        }
    )*};
}
use plant;

/// Where this piece of a program stands, as `Game.java:12`.
fn place_of(file: &str, piece: &str) -> String {
    format!("{file}:{}", 1 + edited(file, &[]).lines().position(|line| line.contains(piece)).unwrap())
}
