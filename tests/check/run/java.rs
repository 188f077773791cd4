//! Folders of Java as students hand them in.

use serde_json::json;

use crate::check::{ANTS, GRID, NO_HEALING, assert_finds, check, edited, hand_in, place_of, report};
use crate::support::{Folder, mentions};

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
    assert_finds(&report(&folder, &["sam", "--with", "course"]), &["? Draft.java:1"]);

    std::fs::remove_dir_all(folder.path("sam/my project/src/old")).unwrap();
    let alone = report(&folder, &["sam"]);
    assert_finds(&alone, &["fail, compiling: The program does not compile.", "? Every rule"]);
    assert_eq!(alone["findings"][0]["at"], place_of(ANTS, "class Game"));
    mentions(&alone["findings"][0].to_string(), &["class Given", "--with"]);
    mentions(&check(&folder, &["sam", "sam"]).out, &["sam      does not compile\n"]);

    let library = "javac -d course course/Given.java && jar cf sam/course.jar -C course avz";
    let built = std::process::Command::new("sh").args(["-c", library]).current_dir(folder.path("")).status();
    assert!(built.unwrap().success());
    folder.write("sam/broken.jar", "");
    assert_finds(&report(&folder, &["sam"]), &["? Draft.java:1"]);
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
fn the_best_copy_is_marked_unless_the_class_is_named() {
    let folder = Folder::new();
    let draft = edited(ANTS, &[("Game", "Draft"), ("DraftOver", "GameOver"), NO_HEALING]);
    folder.write("sam/Game.java", edited(ANTS, &[NO_HEALING])).write("sam/Draft.java", draft);
    folder.write("sam/final/Game-1.java", edited(ANTS, &[]));
    folder.write(
        "sam/GameTest.java",
        "import org.junit.Test; class GameTest { int horde; void testNextFight() {} }",
    );
    let best = report(&folder, &["sam"]);
    assert_finds(&best, &[]);
    assert_eq!(
        (&best["checked"], &best["others"]),
        (&json!("final/Game-1.java"), &json!(["Game.java", "Draft.java"]))
    );
    assert_finds(&report(&folder, &["sam", "--main", "Draft"]), &["fail, healing: "]);

    let table = check(&folder, &["sam", "nobody", "--csv", "class.csv"]).out;
    for text in [table, folder.read("class.csv")] {
        mentions(&text, &["We marked final/Game-1.java. We did not mark Game.java, Draft.java."]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_for_want_of_a_permission_is_not_judged() {
    let folder = Folder::new();
    let denied =
        "case SUGAR -> throw new IllegalStateException(\"scores.txt (Permission denied)\"); case THIEF";
    hand_in(&folder, "sam", ANTS, &[("case THIEF", denied)]);
    let report = report(&folder, &["sam"]);
    assert_eq!((&report["ok"], &report["features"][7]["verdict"]), (&json!(true), &json!("not_judged")));
}
