//! `skirmish test`.

use serde_json::{Value, json};

use crate::support::{Folder, mentions};

fn suite() -> Folder {
    let folder = Folder::new();
    folder
        .write("suite/a.skirmish", "recruit army; save game.json; load game.json; expect food 65")
        .write("suite/b.skirmish", "recruit fire\nexpect food 1\nnonsense")
        .write("suite/deep/c.SKIRMISH", "load near.data; done; expect zombies 2")
        .write("suite/deep/near.data", "SZ")
        .write("suite/.hidden/d.skirmish", "nonsense")
        .write("suite/notes.txt", "nonsense");
    folder
}

fn only_result(folder: &Folder, arguments: &[&str]) -> (i32, Value) {
    let ran = folder.run(&[&["test", "--json"], arguments].concat(), "");
    let [result] = ran.json().try_into().unwrap();
    (ran.status, result)
}

#[test]
fn each_failure_is_printed_with_its_place_and_nothing_is_written() {
    let folder = suite();
    let ran = folder.run(&["test", "suite"], "");
    assert_eq!(ran.status, 1, "{ran:?}");
    mentions(&ran.out, &["b.skirmish:2:", "3 files: 2 passed, 1 failed."]);
    assert!(!ran.out.contains("nonsense"), "{}", ran.out);
    assert_eq!(folder.names(""), ["suite"]);

    let results = folder.run(&["test", "--json", "suite"], "").json();
    assert_eq!(results.iter().map(|result| result["ok"] == true).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!((&results[1]["error"]["line"], &results[1]["seed"]), (&json!(2), &Value::Null));
    assert_eq!(folder.run(&["test", "suite/deep", "suite/a.skirmish"], "").status, 0);
}

#[test]
fn no_file_sees_what_another_did() {
    let folder = Folder::new();
    folder.write("1.skirmish", "recruit fire; save g.json");
    folder.write("2.skirmish", "expect food 100; expect error load g.json");
    assert_eq!(folder.run(&["test", "1.skirmish", "2.skirmish", "1.skirmish"], "").status, 0);
}

#[test]
fn what_cannot_be_run_gives_status_2() {
    let folder = suite();
    folder.write("binary.skirmish", [0, 0, 0, 7]).write("empty/notes.txt", "");
    for (arguments, cause) in [
        (&["test"][..], "PATH"),
        (&["test", "empty"], "no .skirmish file"),
        (&["test", "suite", "missing.skirmish"], "missing.skirmish"),
        (&["test", "binary.skirmish"], "binary.skirmish"),
        (&["test", "suite", "--seeds", "9..1"], "1..100"),
    ] {
        let ran = folder.run(arguments, "");
        assert_eq!(ran.status, 2, "{ran:?}");
        mentions(&(ran.out + &ran.err), &[cause]);
    }
}

#[test]
fn the_seed_that_is_named_is_the_first_that_fails_alone() {
    let folder = Folder::new();
    folder.write("duel.skirmish", "new orcs duel.txt; run; expect outcome dwarves");
    let (status, result) = only_result(&folder, &["--seeds", "1..100", "duel.skirmish"]);
    let fails_alone =
        |seed: &u64| folder.run(&["--seed", &seed.to_string(), "duel.skirmish"], "").status == 1;
    assert_eq!((status, result["seed"].as_u64()), (1, (1..=100).find(fails_alone)));
    folder.run(&["test", "--seeds", "1..100", "duel.skirmish", "--junit", "r.xml"], "");
    mentions(&folder.read("r.xml"), &[&format!(">With --seed {}:", result["seed"])]);

    folder.write("any.skirmish", "new orcs duel.txt; run; expect turn > 0");
    assert_eq!(only_result(&folder, &["--seeds", "1..100", "any.skirmish"]).0, 0);
}

#[test]
fn a_failure_under_a_drawn_seed_names_it() {
    let folder = Folder::new();
    folder.write("dice.skirmish", "new orcs; expect turn 1");
    mentions(&folder.run(&["test", "dice.skirmish"], "").out, &["the battle's seed was "]);
}

#[test]
fn a_file_that_takes_too_long_fails() {
    let folder = Folder::new();
    folder.write("slow.skirmish", "new orcs full.txt; odds 1000000000");
    let (status, result) = only_result(&folder, &["--seconds", "1", "slow.skirmish"]);
    assert_eq!((status, &result["error"]["code"]), (1, &json!("limit")));
}

#[test]
fn the_junit_report_keeps_text_as_text_and_replaces_only_itself() {
    let folder = suite();
    folder.write("suite/e&f.skirmish", "load \"<x>\"");
    let run = |more: &[&str]| folder.run(&[&["test", "suite", "--junit", "r.xml"], more].concat(), "");
    assert_eq!([run(&[]).status, run(&[]).status], [1, 1]);
    let report = folder.read("r.xml");
    mentions(&report, &[r#"tests="4" failures="2" errors="0""#, "e&amp;f.skirmish", "&lt;x&gt;"]);
    assert!(!report.contains("<x>"), "{report}");

    let edited = report.replace("skirmish\" tests", "mine\" tests");
    folder.write("r.xml", &edited);
    assert_eq!((run(&[]).status, folder.read("r.xml")), (2, edited));
    assert_eq!(run(&["--force"]).status, 1);
    assert!(!folder.read("r.xml").contains("mine"));
}
