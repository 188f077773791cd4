//! The lines of a student's own code to which a finding points.

use serde_json::{Value, json};

use super::{ANTS, GRID, check, edited, hand_in, place_of, planted, report};
use crate::support::{Folder, mentions};

/// The finding whose text has these words.
#[track_caller]
fn finding<'a>(report: &'a Value, words: &str) -> &'a Value {
    let mut findings = report["findings"].as_array().unwrap().iter();
    findings.find(|one| one["text"].as_str().unwrap().contains(words)).unwrap_or_else(|| panic!("{report:#}"))
}

#[test]
#[ignore = "needs a JDK"]
fn each_fault_of_an_ants_program_gets_its_line() {
    let edits = [
        ("\"Fire Ant\", 15, 20", "\"Fire Ant\", 15, 25"),
        ("Kind.SUGAR && zombie.life < 1", "Kind.SUGAR && zombie.life == 0"),
        ("return titled(title).cost;", "return titled(title).cost + (title.startsWith(\"Army\") ? 2 : 0);"),
        // No switch compiles in these places.
        ("private int enlisted;", "private int enlisted; static final int ONE = 1;"),
        ("public Game() {}", "public Game() { char none = 0; switch (round) { case ONE: break; } }"),
    ];
    let report = planted(ANTS, &edits);
    for (words, method, piece) in [
        ("life is 25", "getColonyDesc", "\"Fire Ant\""),
        ("sugar", "getFood", "Kind.SUGAR"),
        ("price", "getAntCost", "return titled(title)"),
    ] {
        let finding = finding(&report, words);
        assert_eq!(
            (&finding["method"], &finding["places"][0]),
            (&json!(method), &json!(place_of(ANTS, piece)))
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_stored_null_leads_back_to_where_it_was_made() {
    let folder = Folder::new();
    let edits = [
        ("last = new Fighter(Kind.valueOf(mark));", "last = made(mark);"),
        (
            "public Game() {}",
            "Fighter made(String mark) { return \"AGIRSVZ\".contains(mark) ? new Fighter(Kind.valueOf(mark)) : null; }",
        ),
        ("ant.suffer(zombie.kind.attack);", "ant.suffer(zombie.kind.attack); // Größe"),
    ];
    // The note must have the file's real name, and count its lines as an editor does.
    folder.write("sam/Game-1.java", edited(ANTS, &edits).replace('\n', "\r\n"));
    let at = |piece| place_of(ANTS, piece).replace("Game", "Game-1");
    let note = check(&folder, &["sam"]).out.split_whitespace().collect::<Vec<_>>().join(" ");
    let stack =
        format!("Stack {}, in lines {}, in getHordeDesc", at("lines +="), at("return lines(zombies)"));
    let made = format!("Look at: {}: Fighter made(String mark)", at("public Game()"));
    mentions(&note, &[&stack, &made, &format!("{}: zombies.add(last);", at("zombies.add(last)"))]);
}

#[test]
#[ignore = "needs a JDK"]
fn each_fault_of_a_grid_program_gets_its_line() {
    let report = planted(GRID, &[("DIE.nextInt(6)", "DIE.nextInt(8)"), ("row <= 9 &&", "row < 9 &&")]);
    for (words, piece) in [("1 to 8 damage", "int roll"), ("edge", "boolean onGrid")] {
        assert_eq!(finding(&report, words)["places"][0], place_of(GRID, piece), "{report:#}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_python_has_its_whole_stack() {
    let folder = Folder::new();
    hand_in(
        &folder,
        "sam",
        "ants.py",
        &[("one.life -= damage", "one.life -= damage // (one.name != \"giant\")")],
    );
    let report = report(&folder, &["sam", "--", "python3", "ants.py"]);
    let (crash, at) = (finding(&report, "crashes"), place_of("ants.py", "one.life -= damage"));
    assert_eq!((&crash["at"], &crash["places"]), (&json!(at), &json!([at])));
    let stack = crash["stack"].as_array().unwrap();
    assert_eq!(
        stack[..2],
        [format!("{at}, in hurt"), format!("{}, in fight", place_of("ants.py", "hurt(targets"))]
    );
    mentions(stack.last().unwrap().as_str().unwrap(), &["in the main program"]);
}
