//! Faults that only some battles show, or that look like others.

use serde_json::Value;

use super::{ELVES, assert_fails};
use crate::check::{Edits, GRID, assert_finds, check, edited, plant, planted};
use crate::support::{Folder, mentions};

const DEATH: &str = r#"System.out.println(unit + " dies.");"#;
const ENTER: &str = "KEYBOARD.nextLine();";
const COUNTER: (&str, &str) = ("private Battle() {}", "static int turns; static int[] log = new int[50];");

plant! { GRID;
    one_death_a_turn_is_a_fault_of_life: [(DEATH, &format!("{{ {DEATH} break; }}"))] => ["fail, life: "];

    a_pause_in_every_second_turn_is_too_few: [COUNTER, (ENTER, &format!("if (turns++ % 2 == 0) {ENTER}"))]
        => ["fail, pause: "];

    a_fight_needs_pauses_too: [(ENTER, &format!("if (UNITS.stream().allMatch(unit -> unit.life % 5 == 0)) \
        {ENTER}"))]
        => ["fail, pause: "];

    a_long_battle_is_played: [COUNTER, ("bury();", "bury(); log[turns++] = \
        1;")] => ["fail, turns: The program crashes"];

    a_crowd_is_played: [COUNTER, ("UNITS.add(unit);", "{ log[UNITS.size()] = 1; UNITS.add(unit); }")]
        => ["fail, turns: The program crashes"];

    units_that_find_no_room_are_missed: [("unit.side != ' ')", "unit.side != ' ' && UNITS.size() < 20)")]
        => ["fail, turns: The program does not start with the grid"];

    an_attack_along_an_edge_is_found: [("foes = foes(unit);", "foes = foes(unit); for (Unit other : UNITS)
        if (foes.isEmpty() && other.side != unit.side && unit.column == 9 && other.column == 9) foes.add(other);")]
        => ["fail, adjacent: Orcs and dwarves attack units that are not next to them", "? The targets"];

    a_unit_that_stays_must_not_erase_one_that_arrives: [(
        "&& at(row, column) == ' ') {",
        "&& at(row, column) == unit.side && UNITS.stream().anyMatch(other ->
            other.row == row && other.column == column && !foes(other).isEmpty())) { unit.life = 0; }
        else if (foes(unit).isEmpty() && onGrid && at(row, column) == ' ') {",
    )] => ["fail, collision: "];

    the_deaths_of_both_sides_are_reported: [(DEATH, &format!("if (unit.side == 'O') {DEATH}"))]
        => ["fail, report: The program does not print a line for every unit"];

    a_dead_dwarf_is_no_orc: [(DEATH, r#"System.out.println("Orc (" + unit.row + "/" + unit.column + ") dies.");"#)]
        => ["fail, report: The program names the wrong side when a unit dies."];

    the_dead_must_not_swap_names: [(DEATH, r#"System.out.println(unit.side == 'O' ? "A dwarf died" : "An orc died");"#)]
        => ["fail, report: The program names the wrong side when a unit dies."];

    a_win_is_no_draw: [(r#""The dwarves win.""#, r#""A draw.""#)] => ["fail, ending: The program says that it is a draw"];

    a_draw_is_no_win_in_any_words: [(r#""A draw.""#, r#""The orcs win.""#), (" win.", " hold the field.")]
        => ["fail, ending: The program says that one side has won, but it is a draw."];

    a_ceasefire_is_no_draw: [ELVES, &[("Cease fire.", "A draw.")]].concat()
        => ["fail, ending: The program says that it is a draw, but it is a ceasefire."];
}

#[test]
#[ignore = "needs a JDK"]
fn the_dead_who_are_half_removed_fail_only_on_life() {
    let hidden = ("unit.column == column) return", "unit.column == column && unit.life > 0) return");
    let idle =
        ("if (other.side != unit.side", "if ((other.life != 0 || unit.life <= 0) && other.side != unit.side");
    for edit in [hidden, idle] {
        assert_fails(&[("unit.life <= 0 && UNITS", "unit.life < 0 && UNITS"), edit], &["fail, life: "]);
    }
}

fn verdicts(edits: Edits, numbers: [usize; 2]) -> [Value; 2] {
    let report = planted(GRID, edits);
    numbers.map(|number| report["features"][number - 1]["verdict"].clone())
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_at_one_edge_costs_only_that_side() {
    let crash = "boolean onGrid = new int[10][10][row][column] == 0 && row >= 0";
    let at_the_bottom = crash.replace("[row][column]", "[Math.max(row, 0)][Math.max(column, 0)]");
    let with = |code: &str| {
        let code = code.replace("new int[10][10]", "(new int[10][10])");
        verdicts(&[("boolean onGrid = row >= 0", &code)], [5, 6])
    };
    assert_eq!([with(&at_the_bottom), with(crash)], [["broken", "met"], ["broken", "broken"]]);
}

#[test]
#[ignore = "needs a JDK"]
fn stopping_does_not_pass_unseen_when_every_fight_crashes() {
    assert_eq!(verdicts(&[("DIE.nextInt(foes.size())", "foes.size()")], [7, 8]), ["not_judged"; 2]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_draft_is_no_mark_while_another_program_cannot_be_checked() {
    let folder = Folder::new();
    let other = edited(GRID, &[("Battle", "Finished"), ("System.out.println(line);", "")]);
    folder
        .write("sam/Finished.java", other)
        .write("sam/Battle.java", edited(GRID, &[("while (has", "while (UNITS.isEmpty() && has")]));
    mentions(
        &check(&folder, &["sam", "--reports", "out"]).out,
        &["Mark these by hand\n  sam: We marked Battle.java."],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_case_is_one_in_which_the_fault_occurs() {
    let report = planted(GRID, &[("1 + DIE.nextInt(6)", "foes.size() > 2 ? 7 : 1 + DIE.nextInt(6)")]);
    assert_finds(&report, &["fail, damage: Orcs and dwarves do 1 to 7"]);
    let case = report["findings"][0]["case"].as_str().unwrap();
    assert!(case.matches('/').count() > 3, "{case}");
}
