//! Grid programs.

mod habits;
mod subtle;

use serde_json::Value;

use super::{Edits, GRID, assert_finds, check, hand_in, place_of, plant, planted};
use crate::support::{Folder, mentions};

const ATTACK: &str = r#"unit + " hits " + foe + " for " + roll + ".""#;
const MOVES: &str = "for (Unit unit : UNITS) move(unit);";
const FIGHTS: &str = "for (Unit unit : UNITS) fight(unit);";

/// The 2021 version, which asks for its file and reports attacks only after `d`.
const ELVES: Edits = &[
    ("'D'", "'E'"),
    ("Dwarf", "Elf"),
    ("dwarves", "elves"),
    ("private Battle() {}", "static int quiet; static boolean debug;"),
    ("KEYBOARD.nextLine();", "debug ^= KEYBOARD.nextLine().equals(\"d\");"),
    ("load(\"data.txt\")", "load(KEYBOARD.nextLine())"),
    ("1 + DIE.nextInt(6)", "unit.side == 'O' ? 3 : 7"),
    ("DIE.nextInt(foes.size())", "0"),
    (
        "if (foes.isEmpty()) return;",
        "foes.removeIf(one -> one.life <= 0); if (foes.isEmpty() || unit.life <= 0) return;",
    ),
    ("System.out.println(unit + \" hits", "quiet = -1; if (debug) System.out.println(unit + \" hits"),
    ("bury();", "bury(); quiet++;"),
    ("&& has('E')) {", "&& has('E') && quiet < 10) {"),
    ("println(has('O') ?", "println(quiet == 10 ? \"Cease fire.\" : has('O') ?"),
];

plant! { GRID;
    other_orders_and_words_pass: [
        (MOVES, "java.util.Collections.shuffle(UNITS);"),
        (FIGHTS, "for (Unit unit : UNITS) if (foes(unit).isEmpty()) move(unit); else fight(unit);"),
        (r#"" (" + row + "/" + column + ")""#, r#"" at " + (column + 1) + "," + (row + 1)"#),
        (ATTACK, r#"foe + " is attacked by " + unit + "\n  Damage: " + roll + ", life " + foe.life"#),
        ("KEYBOARD.nextLine()", "new Scanner(System.in).nextLine()"),
    ] => [];

    two_grids_in_a_turn_and_misleading_numbers_pass: [
        (FIGHTS, "show(); for (Unit unit : UNITS) fight(unit);"),
        (ATTACK, r#"foe + " is down to " + foe.life + " after " + unit + " [" + roll + "]""#),
        ("\"A draw.\");", "\"A draw.\"); System.exit(0);"),
    ] => [];

    a_grid_between_the_moves_and_the_attacks_passes: [
        (FIGHTS, "show(); for (Unit unit : UNITS) fight(unit);"),
        ("turn();\n            show();", "turn();"),
    ] => [];

    a_report_after_the_grid_passes: [
        ("private Battle() {}", "static StringBuilder news = new StringBuilder();"),
        ("System.out.println(unit + ", "news.append(\"\\n\" + unit + "),
        ("turn();\n            show();", "turn(); show(); System.out.println(news); news.setLength(0);"),
    ] => [];

    attacks_that_cannot_be_read_are_not_judged: [(ATTACK, "\"Clash!\"")] => ["? Attacks and lives"];

    wrong_dice_and_a_wrong_life_are_told_apart: [("1 + DIE.nextInt(6)", "DIE.nextInt(6)"), ("? 10 : 15", "? 12 : 15")] => [
        "fail, damage: Orcs and dwarves do 0 to 5 damage, not 1 to 6.",
        "fail, life: Orcs have 12 life, not 10.",
    ];

    an_uneven_die_and_a_favourite_target_are_found: [
        ("1 + DIE.nextInt(6)", "(int) Math.round(1 + 5 * DIE.nextDouble())"),
        ("DIE.nextInt(foes.size())", "DIE.nextInt(Math.max(foes.size() - 1, 1))"),
    ] => [
        "fail, damage: Orcs and dwarves do some amounts of damage more often than others.",
        "fail, targets: Orcs and dwarves do not choose among enemies at random.",
    ];

    wounds_last_and_battles_end: [
        ("unit.column = column;\n        }", "unit.column = column; unit.life = unit.side == 'O' ? 10 : 15; }"),
        ("has('O') && has('D')", "has('O')"),
    ] => ["fail, life: Orcs and dwarves get their life back", "fail, ending: The program goes on when only \
        one side is left."];

    the_elves_pass: *ELVES => [];

    the_elves_ceasefire_and_reports_are_judged: [ELVES, &[
        ("quiet < 10", "quiet < 7"),
        ("\" for \" + roll", "\" for \" + (10 - roll)"),
    ]].concat() => ["fail, ending: The program ends while both", "fail, report: The program prints a damage \
        that is not"];
}

#[test]
#[ignore = "needs a JDK"]
fn a_right_program_has_all_fourteen_features() {
    let folder = Folder::new();
    hand_in(&folder, "sam", GRID, &[]);
    let ran = check(&folder, &["sam"]);
    assert_eq!((ran.status, ran.out.matches("\nPassed ").count()), (0, 14), "{ran:?}");
    mentions(&ran.out, &["Passed      14 the battle ends correctly", "No fault found."]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_gets_the_same_report_each_time_though_it_rolls_dice() {
    let edits = [
        ("1 + DIE.nextInt(6)", "(int) Math.round(1 + 5 * Math.random())"),
        (MOVES, "java.util.Collections.shuffle(UNITS); for (Unit unit : UNITS) move(unit);"),
        ("? 10 : 15", "? 12 : 15"),
    ];
    let first = planted(GRID, &edits);
    assert_finds(&first, &["fail, damage: ", "fail, life: Orcs have"]);
    assert_eq!(first, planted(GRID, &edits));
}

/// What else is set aside after these faults depends on the dice.
#[track_caller]
fn assert_fails(edits: Edits, expected: &[&str]) {
    let mut report = planted(GRID, edits);
    report["not_judged"] = Value::Array(Vec::new());
    assert_finds(&report, expected);
}

#[test]
#[ignore = "needs a JDK"]
fn diagonal_enemies_are_adjacent() {
    assert_fails(
        &[("Math.max(down, across) <= 1", "down + across == 1")],
        &["fail, adjacent: Orcs and dwarves do not see an enemy next to them in some directions."],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn nobody_tramples_and_the_killed_strike() {
    let tramples =
        ") { for (Unit under : UNITS) if (under.row == row && under.column == column) under.life = 0;";
    let is_killed = "if (foes.isEmpty() || unit.life <= 0) return;";
    assert_fails(
        &[(" && at(row, column) == ' ') {", tramples), ("if (foes.isEmpty()) return;", is_killed)],
        &["fail, collision: ", "fail, simultaneous: "],
    );
}

fn numbers_of(report: &Value, verdict: &str) -> Vec<u64> {
    let features = report["features"].as_array().unwrap().iter();
    features.filter(|one| one["verdict"] == verdict).map(|one| one["number"].as_u64().unwrap()).collect()
}

#[test]
#[ignore = "needs a JDK"]
fn a_line_that_the_search_for_enemies_leaves_out_is_named_once_for_both_sides() {
    const SEARCH: &str = "if (other.side != unit.side";
    for (limit, words, broken) in [
        ("other.row > 0", "Orcs and dwarves do not see an enemy that is in row 0.", &[7, 8, 10, 11][..]),
        ("other.row < 9", "Orcs and dwarves do not see an enemy that is in row 9.", &[7, 8, 10, 11]),
        (
            "other.row * other.column > 0",
            "Orcs and dwarves do not see an enemy that is in row 0 or column 0.",
            &[7, 8, 10, 11],
        ),
        (
            "(unit.side == 'O' || other.column < 9)",
            "Dwarves do not see an enemy that is in column 9.",
            &[8, 11],
        ),
        ("unit.row > 0", "Orcs and dwarves see no enemy while they stand in row 0.", &[7, 11]),
    ] {
        let report = planted(GRID, &[(SEARCH, &SEARCH.replace('(', &format!("({limit} && ")))]);
        assert_finds(&report, &[&format!("fail, adjacent: {words}"), "? The targets"]);
        let found = numbers_of(&report, "broken");
        assert!(broken.iter().all(|number| found.contains(number)), "{limit}: {found:?}");
        assert!(found.iter().all(|number| [7, 8, 10, 11].contains(number)), "{limit}: {found:?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_fault_of_one_side_is_tried_for_the_other() {
    let corner = "if (other.row + other.column > 0 && other.side";
    let report = planted(GRID, &[("if (other.side", corner)]);
    // No dwarf can march away from the top left corner.
    assert_eq!((numbers_of(&report, "broken"), numbers_of(&report, "not_judged")), (vec![7, 11], vec![10]));
}

#[test]
#[ignore = "needs a JDK"]
fn forgotten_wounds_are_shown_with_the_march_between_them() {
    let heals = "unit.column = column; if (unit.side == 'D') unit.life = 15; }";
    let report = planted(GRID, &[("unit.column = column;\n        }", heals)]);
    assert_finds(&report, &["fail, life: Dwarves get their life back"]);
    let part = |name: &str| report["findings"][0][name].as_str().unwrap();
    mentions(part("got"), &[", marches from ("]);
    mentions(part("rule"), &["does not get life back"]);
    let replies = skirmish::Session::new().run(part("commands")).unwrap();
    let events: String = replies.iter().map(|reply| reply.json()).collect();
    mentions(&events, &[r#""moved","unit":"dwarf""#]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_fails_only_its_own_features() {
    let report = planted(GRID, &[("&& onGrid &&", "&& (new int[10][10])[row][column] == 0 &&")]);
    assert_finds(&report, &[&format!("fail, edge: The program crashes at {}.", place_of(GRID, "&& onGrid"))]);
    assert_eq!((numbers_of(&report, "broken"), numbers_of(&report, "met").len()), (vec![5, 6], 12));
}
