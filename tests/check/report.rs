//! What a teacher gets back.

use serde_json::{Value, json};

use super::{ANTS, NO_HEALING, check, hand_in, place_of};
use crate::support::{Folder, mentions};

#[test]
#[ignore = "needs a JDK"]
fn a_class_gets_a_table_and_its_shared_faults() {
    let folder = Folder::new();
    hand_in(&folder, "=sam", ANTS, &[NO_HEALING]);
    hand_in(&folder, "kim", ANTS, &[NO_HEALING, ("35, 30", "35, 35")]);
    folder.write("lee/essay.txt", "");
    let ran = check(&folder, &["=sam", "kim", "lee", "--csv", "class.csv"]);
    assert_eq!(ran.status, 2);
    mentions(&ran.err, &["cannot check `lee`: it has no .java files"]);
    mentions(include_str!("../../docs/marking.md"), &[&ran.out.replace("=sam", "sam ")]);
    mentions(
        &folder.read("class.csv"),
        &["\n'=sam,fail,1,0,0,healing,Survivors do not heal.,,22,23,1,", "\nlee,not checked,"],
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
    let row = format!("sam,does not compile,,,,,The program does not compile. {error},");
    mentions(&folder.read("class.csv"), &[&row]);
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
    assert!(results["output_format"] == "text" && results["execution_time"].is_number());
    let failed = tests.iter().find(|test| test["status"] == "failed").unwrap();
    assert_eq!((&failed["name"], &failed["score"]), (&json!("healing"), &json!(0.0)));
    mentions(failed["output"].as_str().unwrap(), &["Survivors do not heal.", "Replay"]);
}

#[test]
#[ignore = "needs a JDK"]
fn an_empty_class_file_is_blamed_and_not_the_window_that_uses_it() {
    let folder = Folder::new();
    folder.run(&["kit", "term"], "");
    folder.write("sam/Game.java", "");
    mentions(
        &check(&folder, &["sam", "--pack", "term/pack.toml"]).out,
        &["Game.java:1: this file has no class Game"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_data_file_that_is_too_large_to_copy_is_no_fault() {
    let folder = Folder::new();
    let reads = r#"class Game { { if (!new java.io.File("words.dat").exists()) throw new Error(); }"#;
    hand_in(&folder, "sam", ANTS, &[("class Game {", reads)]);
    let status = |megabytes: u64| {
        std::fs::File::create(folder.path("sam/words.dat")).unwrap().set_len(megabytes << 20).unwrap();
        check(&folder, &["sam"]).status
    };
    assert_eq!([status(40), status(200)], [0, 2]);
}
