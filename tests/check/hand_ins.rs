//! Folders as students hand them in, and what a teacher gets back.

use serde_json::{Value, json};

use super::{ANTS, GRID, assert_finds, check, edited, hand_in, place_of, report};
use crate::support::{Folder, mentions};

const NO_HEALING: (&str, &str) = ("ant.life = ant.kind.life;", "continue;");

#[test]
#[ignore = "needs a JDK"]
fn the_source_is_found_among_drafts_and_completed_by_the_courses_files() {
    let folder = Folder::new();
    let game = edited(ANTS, &[("class Game {", "class Game implements Given { // caf\u{e9}")]);
    let latin: Vec<u8> = game.chars().map(|mark| mark as u8).collect();
    folder.write("sam/my project/src/Game.java", latin).write("sam/my project/src/._Game.java", "\0");
    folder.write("sam/my project/src/Draft.java", "class Draft { int }");
    folder.write("sam/my project/src/old/Game.java", edited(ANTS, &[NO_HEALING]));
    folder.write("course/Given.java", "package avz; interface Given {}");
    assert_finds(
        &report(&folder, &["sam", "--with", "course"]),
        &["? Draft.java:1", "? my project/src/old/Game.java"],
    );

    let alone = report(&folder, &["sam"]);
    assert_finds(
        &alone,
        &["fail, compiling: The program does not compile.", "? Every rule", "? my project/src/old"],
    );
    assert_eq!(alone["findings"][0]["at"], place_of(ANTS, "class Game"));
    mentions(&alone["findings"][0].to_string(), &["class Given", "--with"]);
    mentions(&check(&folder, &["sam", "sam"]).out, &["sam      does not compile\n"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_gets_a_table_and_its_shared_faults() {
    let folder = Folder::new();
    hand_in(&folder, "=sam", ANTS, &[NO_HEALING]);
    hand_in(&folder, "kim", ANTS, &[NO_HEALING, ("35, 30", "35, 35")]);
    folder.write("lee/essay.txt", "");
    let ran = check(&folder, &["=sam", "kim", "lee", "--csv", "class.csv"]);
    assert_eq!(ran.status, 2);
    mentions(&ran.err, &["cannot check `lee`: it holds no Java source"]);
    mentions(include_str!("../../docs/checking.md"), &[&ran.out.replace("=sam", "sam ")]);
    mentions(
        &folder.read("class.csv"),
        &["\n'=sam,fail,1,0,0,healing,Survivors do not heal.\n", "\nlee,not checked,"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_compilers_error_is_in_the_note_and_the_spreadsheet() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[("round++;", "round++")]);
    let note = check(&folder, &["sam", "--csv", "class.csv"]).out;
    let error = format!("{}: ';' expected", place_of(ANTS, "round++;"));
    mentions(&note, &[&format!("  Yours  {error}\n         round++\n                ^\n\n")]);
    let row = format!("sam,does not compile,,,,,The program does not compile. {error}\n");
    mentions(&folder.read("class.csv"), &[&row]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_grid_program_that_looks_like_the_ants_can_be_named() {
    let folder = Folder::new();
    hand_in(&folder, "sam", GRID, &[("private Battle() {}", "int hordeSize; void fight() {}")]);
    assert_finds(&report(&folder, &["sam", "--game", "orcs"]), &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn gradescope_gets_a_test_for_each_feature() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[NO_HEALING]);
    folder.write("results.json", "{\"score\": 0}");
    let status =
        |more: &[&str]| check(&folder, &[&["sam", "--gradescope", "results.json"], more].concat()).status;
    assert_eq!([status(&[]), status(&["--force"]), status(&[])], [2, 1, 1]);
    let results: Value = serde_json::from_str(&folder.read("results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((&results["score"], tests.len(), &results["leaderboard"]), (&json!(22.0), 23, &json!([])));
    assert_eq!(
        tests[0],
        json!({"name": "army", "number": "1", "score": 1.0, "max_score": 1.0, "status": "passed"})
    );
    let failed = tests.iter().find(|test| test["status"] == "failed").unwrap();
    assert_eq!((&failed["name"], &failed["score"]), (&json!("healing"), &json!(0.0)));
    mentions(failed["output"].as_str().unwrap(), &["Survivors do not heal.", "Replay"]);
}
