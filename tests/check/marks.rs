//! What a pack's `[marks]` does to a check.

use serde_json::Value;

use super::{ANTS, assert_finds, check, hand_in};
use crate::support::{Folder, mentions};

const PACK: &str = include_str!("../saves/pack-marks.toml");

#[test]
fn a_save_has_a_packs_rules_and_not_its_marks() {
    let folder = Folder::new();
    folder.write("term.toml", PACK);
    folder.replies("new ants pack term.toml; recruit honeypot; save game.json");
    let save = folder.read("game.json");
    assert!(save.contains("honeypot") && !save.contains("marks") && !save.contains("required"), "{save}");
}

#[test]
fn faulty_marks_are_refused_before_anything_is_checked() {
    let every_weight_0: String = (1..=23).map(|number| format!("weights.{number} = 0\n")).collect();
    for (table, expected) in [
        ("weights.theif = 2", ["term.toml:3:9", "did you mean `thief`?"]),
        ("weights.24 = 2", ["term.toml:3:9", "`24` is not a feature"]),
        ("weights.thief = 0.5", ["term.toml:3:17", "a whole number from 0 to 250"]),
        ("weights = {thief = 2, 9 = 3}", ["feature 9, `thief`", "two weights"]),
        (&every_weight_0, ["every weight", "nothing to mark"]),
        ("rulings = 'strict'", ["term.toml:3:11", "required, free"]),
        ("given = ['Window.java']", ["term.toml:3:10", "lists `Window.java`, but"]),
        ("given = '../Window.java'", ["term.toml:3:9", "only the file's name"]),
        ("weight.thief = 2", ["term.toml:3:1", "did you mean `weights`?"]),
        (
            "weights.healing = 2\n[ants.healing]\ncost = 1\nlife = 1\nattack = 1",
            ["two features", "`weights.11`"],
        ),
    ] {
        let folder = Folder::new();
        folder.write("term.toml", format!("game = 'ants'\n[marks]\n{table}\n"));
        let ran = check(&folder, &["--pack", "term.toml", "sam"]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        mentions(&ran.err, &expected);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_hand_in_is_checked_with_the_given_files_as_the_course_gave_them() {
    const DRIVER: &str = "class Driver { int food(Game game) { return game.getFood(); } }";
    let folder = Folder::new();
    let marks = "weights.thief = 5\nweights.army = 0\ngiven = ['Driver.java', 'notes.txt']";
    folder.write("term.toml", format!("game = 'ants'\n[marks]\n{marks}"));
    folder.write("Driver.java", DRIVER).write("notes.txt", "Good luck!\n");
    // An IDE has moved these into a package, and saved them in its own way.
    let moved = format!("package term;\r\n// Mine\r\n{}", DRIVER.replace("{ ", "{\r\n\t"));
    hand_in(&folder, "ann/src", ANTS, &[("package avz;", "package term;")]);
    folder.write("ann/src/Driver-1.java", moved).write("ann/notes.txt", "Good luck!\r\n");
    let renamed = [("getFood", "getFoodLeft"), ("package avz;", "")];
    hand_in(&folder, "kim", ANTS, &renamed);
    folder.write("kim/Driver.java", DRIVER.replace("getFood", "getFoodLeft"));
    hand_in(&folder, "lee", ANTS, &renamed);
    hand_in(&folder, "sam", ANTS, &[("35, 30", "35, 35")]);
    folder.write("sam/notes.txt", "Thanks!");

    let reports = check(&folder, &["--json", "--pack", "term.toml", "ann", "kim", "lee", "sam"]).json();
    let scores: Vec<&Value> = reports.iter().map(|report| &report["score"]).collect();
    assert_eq!(
        (scores, &reports[0]["out_of"]),
        (Vec::from_iter(&[26, 0, 0, 26].map(Value::from)), &26.into())
    );
    assert_finds(&reports[0], &[]);
    let changed = "fail, given: The given file Driver.java was changed.";
    assert_finds(&reports[1], &["fail, compiling", changed, "? Every rule"]);
    assert_finds(&reports[2], &["fail, compiling", "? Every rule"]);
    assert_finds(&reports[3], &["fail, given: The given file notes.txt"]);
}
