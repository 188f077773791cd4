//! Calls that need no program to be run.

use super::{ANTS, check, hand_in};
use crate::support::{Folder, mentions, refusal};

#[test]
fn a_check_that_cannot_be_made_says_why() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[]);
    folder.write("empty/notes.txt", "keep me").write("other/Main.java", "class Main { void main() {} }");
    folder.write("bad.toml", "game = 'ants'\nfood = 'much'\n");
    folder.write("big.toml", format!("game = 'ants'\n{}", "# padding\n".repeat(110_000)));
    folder.write("survey_results.json", "{\"likes\": 3}");
    for (arguments, cause) in [
        (&[][..], "Usage: skirmish check"),
        (&["nobody"], "cannot read `nobody`"),
        (&["empty"], "no .java files"),
        (&["other"], "which game it plays"),
        (&["sam", "--with", "course"], "cannot read `course`"),
        (&["sam", "--main", "Absent"], "no class `Absent`"),
        (&["sam", "--game", "elves"], "not a program for the orcs game"),
        (&["sam", "--pack", "bad.toml"], "bad.toml:2"),
        (&["sam", "--pack", "big.toml"], "`big.toml` is too large"),
        (&["sam", "--csv", "empty/notes.txt"], "it exists"),
        (&["sam", "sam", "--gradescope", "results.json"], "only one program"),
        (&["--", "./no-such-program"], "cannot start"),
        (&["sam", "--gradescope", "survey_results.json"], "it exists"),
        (&["--", "sh", "-c", "echo No module named ants >&2; exit 1"], "crashes with No module named ants"),
        (&["--", "true"], "does not answer"),
    ] {
        let ran = check(&folder, arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments:?}");
        mentions(&ran.err, &[cause]);
    }
    assert_eq!(folder.read("empty/notes.txt"), "keep me");
}

#[test]
fn without_a_jdk_it_says_how_to_get_one() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[]);
    let ran = folder.shell("program=$(command -v skirmish); PATH=/nowhere $program check --json sam");
    assert_eq!((ran.status, &ran.json()[0]["ok"]), (2, &false.into()));
    assert_eq!(ran.json()[0].get("score"), Some(&serde_json::Value::Null));
    mentions(&ran.err, &["(JDK) was found", "apt install default-jdk"]);
}

#[test]
fn gradescope_gets_no_score_for_a_check_that_was_not_made() {
    let folder = Folder::new();
    folder.write("sam/essay.txt", "");
    assert_eq!(check(&folder, &["sam", "--gradescope", "results.json"]).status, 2);
    let results = folder.read("results.json");
    mentions(&results, &["no .java files", "this is not a mark", r#""needs_a_person":true"#]);
    assert!(!results.contains(r#"score":"#), "{results}");
}

#[test]
fn check_is_the_subcommand_whatever_the_folder_holds() {
    let folder = Folder::new();
    folder.write("check", "echo first").write("more", "echo second");
    let ran = folder.run(&["check", "more"], "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    mentions(&folder.run(&["./check", "more"], "").out, &["first", "second"]);

    let folder = Folder::new();
    folder.write("check/notes.txt", "");
    mentions(&check(&folder, &["check"]).err, &["no .java files"]);
}

#[test]
fn no_command_starts_a_check() {
    assert_eq!(refusal("new ants", "check sam").code(), skirmish::ErrorCode::Syntax);
}

#[test]
fn a_forgotten_pack_is_pointed_out() {
    let folder = Folder::new();
    folder.write("sam/pack.toml", "game = \"ants\"");
    mentions(&check(&folder, &["sam", "--unconfined"]).err, &["used the classic rules", "add `--pack "]);
    let with_it = check(&folder, &["sam", "--unconfined", "--pack", "sam/pack.toml"]);
    assert!(!with_it.err.contains("classic rules"), "{}", with_it.err);
}
