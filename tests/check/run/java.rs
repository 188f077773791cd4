//! Folders of Java as students hand them in.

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
fn a_grid_program_that_looks_like_the_ants_can_be_named() {
    let folder = Folder::new();
    hand_in(&folder, "sam", GRID, &[("private Battle() {}", "int hordeSize; void fight() {}")]);
    assert_finds(&report(&folder, &["sam", "--game", "orcs"]), &[]);
}
