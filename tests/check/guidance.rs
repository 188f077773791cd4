//! What a student is told on the way from an empty skeleton to a pass.

use serde_json::{Value, json};

use super::{ANTS, Edits, GRID, NO_HEALING, check, edited, hand_in, planted, report};
use crate::support::{Folder, mentions};

#[test]
fn the_program_says_what_is_expected_under_the_rules_in_force() {
    let folder = Folder::new();
    folder.write("term.toml", "game = 'ants'\nfood = 120\nwithout = ['army']\n");
    for (arguments, words) in [
        (&["ants"][..], &["int getAntCost(String antType)", "new game has 100", "invasion_over"][..]),
        (&["--pack", "term.toml"], &["new game has 120", "Bullet Ant", "--pack term.toml"]),
        (&["orcs"], &["data.txt", "| |O| |", "Enter", "Orc (0/1) hits Dwarf (1/2) for 6", "(1/2) dies"]),
        (&["elves"], &["hits Elf (1/2) for 3", "Ceasefire", "new elves; rules all"]),
    ] {
        let ran = check(&folder, &[&["--expected"], arguments].concat());
        assert_eq!(ran.status, 0, "{ran:?}");
        mentions(&ran.out, words);
    }
    mentions(&check(&folder, &["--expected"]).err, &["needs a game"]);
    mentions(&check(&folder, &["--expected", "ants", "--json"]).err, &["cannot print JSON"]);
}

/// The names of the features with this verdict.
fn named(report: &Value, verdict: &str) -> String {
    let features = report["features"].as_array().unwrap().iter().filter(|one| one["verdict"] == verdict);
    Vec::from_iter(features.map(|one| one["name"].as_str().unwrap())).join(" ")
}

fn step(report: &Value) -> (u64, &str) {
    (report["score"].as_u64().unwrap(), report["next"].as_str().unwrap())
}

/// The right program, with these methods renamed and a stub in the place of each.
fn with_stubs(stubs: &[(&str, &str)]) -> String {
    let stub = |text: String, (heading, body): &(&str, &str)| {
        let renamed = format!("{} {body} private {}", heading, heading.replace('(', "Later("));
        assert!(text.contains(heading), "{heading}");
        text.replace(heading, &renamed)
    };
    stubs.iter().fold(edited(ANTS, &[]), stub)
}

#[test]
#[ignore = "needs a JDK"]
fn an_ants_program_is_led_from_an_empty_class_through_its_methods() {
    let folder = Folder::new();
    folder.write("sam/Game.java", "public class Game { public int getFood() { return 0; } }");
    let empty = report(&folder, &["sam"]);
    assert_eq!((step(&empty), named(&empty, "not_judged")), ((0, "Write `int getFood()`."), String::new()));
    mentions(&empty.to_string(), &["`getFood` only returns a fixed value", "`getHordeDesc` is missing"]);

    let stubs = [
        ("boolean isInvasionOver()", "{ throw new UnsupportedOperationException(); }"),
        ("void nextFight()", "{ food += 0; }"),
    ];
    folder.write("sam/Game.java", with_stubs(&stubs));
    let no_fights = report(&folder, &["sam"]);
    assert_eq!(step(&no_fights), (2, "Fix this fault: the method `nextFight` changes nothing."));
    assert_eq!(
        [named(&no_fights, "met"), named(&no_fights, "not_written")],
        ["recruiting hordes", "healing"]
    );

    // The dead who stay are no fault of the ending, which we played ourselves.
    let undead = with_stubs(&stubs[..1]).replace("while (buryAnAnt()) continue;", "");
    folder.write("sam/Game.java", undead.replace("dead.life <= 0 &&", "food < 0 &&"));
    let broken = named(&report(&folder, &["sam"]), "broken");
    assert!(broken.contains("fights") && !broken.contains("ending"), "{broken}");

    folder.write("sam/Game.java", edited(ANTS, &[("one.kind.title + \" - Life: \" + one.life", "one")]));
    mentions(step(&report(&folder, &["sam"])).1, &["`getColonyDesc`", "no `toString`"]);

    // The kinds are judged before any invasion can end.
    folder.write("sam/Game.java", with_stubs(&stubs[..1]).replace("35, 30", "35, 35"));
    let no_end = report(&folder, &["sam"]);
    assert_eq!(step(&no_end), (20, "Write `boolean isInvasionOver()`."));
    assert_eq!([named(&no_end, "broken"), named(&no_end, "not_judged")], ["army", "ending"]);
}

#[test]
#[ignore = "needs a JDK"]
fn finished_kinds_are_judged_without_those_that_are_not_written() {
    let folder = Folder::new();
    let half = [
        ("kind.name().length() > 1", "kind.name().matches(\"ARMY|BULLET|CARPENTER|FIRE\")"),
        ("if (food < kind.cost)", "if (food < kind.cost || kind == Kind.ARMY)"),
        (
            "Kind.valueOf(mark)",
            "\"SZ\".contains(mark) ? Kind.valueOf(mark) : mark.equals(\"G\") ? null : Kind.Z",
        ),
    ];
    hand_in(&folder, "sam", ANTS, &half);
    let found = report(&folder, &["sam"]);
    let met = "bullet carpenter standard scientist recruiting hordes healing ending fights";
    assert_eq!(["met", "broken", "not_judged"].map(|verdict| named(&found, verdict)), [met, "", "fire"]);
    assert_eq!((step(&found), &found["ok"]), ((9, "Write the giant zombie."), &json!(false)));

    let fire = check(&folder, &["sam", "--only", "Fire Ant"]);
    mentions(&fire.out, &["Not judged  fire\n", "Score: 0 of 1. This is not a pass yet", "Next: Look at"]);

    hand_in(&folder, "sam", ANTS, &[&half[..], &[NO_HEALING, ("Ant\", 10, 1,", "Ant\", 15, 1,")]].concat());
    let (brief, full) = (check(&folder, &["sam"]).out, check(&folder, &["sam", "--all"]).out);
    assert_eq!((brief.matches("  Rule ").count(), full.matches("  Rule ").count()), (1, 15), "{full}");
    mentions(
        &brief,
        &["  Fault: The bullet ant's cost is 15", "Next: Fix this fault: survivors do not heal."],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_grid_program_is_led_from_an_empty_main_to_its_ending() {
    let folder = Folder::new();
    folder.write(
        "sam/Main.java",
        "class Main { public static void main(String[] a) { System.out.print(1); } }",
    );
    mentions(&check(&folder, &["sam"]).err, &["--game orcs"]);
    assert_eq!(
        step(&report(&folder, &["sam", "--game", "orcs"])),
        (0, "Read `data.txt`, and print the grid.")
    );

    let (no_loop, no_stop) = (("has('O') && has('D')", "UNITS == null"), ("foes(unit).isEmpty() && ", ""));
    let (no_fight, no_burial) = (("for (Unit unit : UNITS) fight(unit);", ""), ("        bury();", ""));
    let steps: [(Edits, u64, &str, usize); 4] = [
        (&[no_loop], 0, "Until the battle is over", 14),
        (&[no_stop, no_fight], 6, "Make the orcs and dwarves stop next to an enemy.", 7),
        (
            &[no_burial, (r#"unit + " hits " + foe + " for " + roll"#, r#""Clash""#)],
            8,
            "Subtract the damage",
            2,
        ),
        (&[no_burial], 10, "Remove the orcs and dwarves", 2),
    ];
    for (edits, score, next, unwritten) in steps {
        let found = planted(GRID, edits);
        assert!(step(&found).0 == score && step(&found).1.starts_with(next), "{found}");
        assert_eq!(found.to_string().matches("\"not_written\"").count(), unwritten, "{found}");
        assert_eq!(named(&found, "broken"), "");
    }
}
