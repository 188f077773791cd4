//! Ants programs. The unit tests try every misreading that has a name.

use super::{ANTS, assert_finds, check, hand_in, place_of, plant, planted, report};
use crate::support::{Folder, mentions};

plant! { ANTS;
    harmless_habits_pass: [
        ("package avz;", ""),
        ("Carpenter Ant", "Carpender Ant"),
        ("Pharaoh Ant", "Pharo"),
        ("Standard Zombie", "Zombie"),
        ("String lines = \"\";", "String lines = \"A queue of \" + queue.size() + \":\\n\";"),
        ("\" - Life: \" + one.life", "\" (\" + one.life + \"/\" + one.kind.life + \")\""),
        ("private int enlisted;", "private static int enlisted;"),
        ("round++;", "round++; javax.swing.JOptionPane.showMessageDialog(null, \"Survived\");"),
        ("strike(ant, zombie);", "strike(ant, zombie); System.out.print(\"{fight\");"),
        ("\"Game Over\"", "\"The zombies win in round \" + round"),
    ] => [];

    a_wrong_number_hides_nothing_else: [
        ("\"Fire Ant\", 15, 20", "\"Fire Ant\", 15, 25"),
        ("Kind.SUGAR && zombie.life < 1", "Kind.SUGAR && zombie.life == 0"),
        ("Math.min(food, 5)", "5"),
        ("zombies.isEmpty() ? \"Your", "!ants.isEmpty() ? \"Your"),
    ] => [
        "fail, fire: The fire ant's life is 25, not 20.",
        "fail, sugar: The sugar ant's bonus is paid only when the zombie ends with exactly 0 life.",
        "fail, ninja: The ninja zombie can make the food go below 0",
        "fail, ending: The game is lost if the last round ends",
    ];

    colours_other_numbers_and_a_hopeful_loss_pass: [
        ("\" - Life: \" + one.life", "\" max life \" + one.kind.life + \", left \\u001B[31m\" + one.life"),
        ("\"Game Over\"", "\"You may win next time! Your food: \" + food"),
    ] => [];

    without_lives_what_can_be_seen_is_marked: [("\" - Life: \" + one.life", "\"\""), ("food < kind.cost", "food <= kind.cost")] => [
        "fail, recruiting: An ant that costs all of the food cannot be recruited.",
        "? army, bullet, ",
    ];

    a_ruling_is_no_failure: [("case THIEF -> { }", "")] => ["differs, armored: The thief ant breaks armor before"];

    a_fault_with_no_name_is_traced_to_its_rule: [
        ("zombies.add(new Fighter(last.kind))", "zombies.add(last)"),
    ] => ["fail, hordes: "];

    a_missing_and_an_extra_ant_are_told: [
        ("if (kind.name().length() > 1)", "if (kind.name().length() > 1 && kind != Kind.WEAVER)"),
        ("A(\"Armored", "QUEEN(\"Queen Ant\", 50, 50, 50), A(\"Armored"),
    ] => ["fail, weaver: The weaver ant is not for sale.", "? Queen Ant"];
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_gives_the_students_own_line_and_the_rest_is_judged() {
    let report = planted(
        ANTS,
        &[
            ("case WEAVER -> hitSecond(attack)", "case WEAVER -> zombies.get(1).suffer(attack)"),
            ("35, 30", "30, 30"),
        ],
    );
    let crash = format!("fail, weaver: The program crashes at {}.", place_of(ANTS, "case WEAVER"));
    assert_finds(&report, &[&crash, "fail, army: The army ant's cost is 30, not 35."]);
    mentions(report["findings"][1]["got"].as_str().unwrap(), &["IndexOutOfBoundsException"]);
}

#[test]
#[ignore = "needs a JDK"]
fn the_manual_shows_a_real_note() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[("zombie.kind.attack / 2", "(zombie.kind.attack + 1) / 2")]);
    let ran = check(&folder, &["sam"]);
    assert_eq!(ran.status, 1);
    mentions(include_str!("../../docs/programming.md"), &[&ran.out]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_pack_sets_the_rules_and_goes_into_the_replay() {
    let folder = Folder::new();
    folder.write(
        "term.toml",
        "game = 'ants'\nfood = 120\n[ants.fire]\nlife = 25\n[zombies.giant]\nreward = 30\n",
    );
    hand_in(
        &folder,
        "sam",
        ANTS,
        &[("\"Fire Ant\", 15, 20", "\"Fire Ant\", 15, 25"), ("food = 100", "food = 120")],
    );
    let report = report(&folder, &["sam", "--pack", "term.toml"]);
    assert_finds(&report, &["fail, giant: The giant zombie's reward is 20, not 30."]);
    mentions(report["findings"][0]["commands"].as_str().unwrap(), &["new ants pack term.toml food 120"]);
}

#[test]
#[ignore = "needs a JDK"]
fn an_ant_that_a_pack_removes_must_not_be_sold() {
    let folder = Folder::new();
    folder.write("term.toml", "game = 'ants'\nwithout = ['weaver']\n");
    hand_in(&folder, "sam", ANTS, &[]);
    let report = report(&folder, &["sam", "--pack", "term.toml"]);
    assert_finds(&report, &["fail, recruiting: The weaver ant is for sale"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_boost_that_stays_on_has_the_earlier_fights_in_its_case() {
    let boost = "case FIRE -> zombie.suffer((ant.hot |= zombie.kind == Kind.I || zombie.kind == Kind.R) ? \
        20 : 10); //";
    let report = planted(ANTS, &[("boolean shielded;", "boolean shielded, hot;"), ("case FIRE ->", boost)]);
    assert_finds(&report, &["fail, fire: "]);
    mentions(report["findings"][0]["case"].as_str().unwrap(), &["the horde R", "In fight"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_packs_new_zombie_is_missed_by_name() {
    let folder = Folder::new();
    let mummy = "[zombies.mummy]\nletter = 'M'\nlife = 25\nreward = 20\nattack = 8\n";
    folder.write("my term.toml", format!("game = 'ants'\nfood = 80\n{mummy}"));
    let unknown = ("Kind.valueOf(", "mark.equals(\"M\") ? Kind.Z : Kind.valueOf(");
    hand_in(&folder, "sam", ANTS, &[unknown, ("\"Fire Ant\", 15", "\"Fire Ant\", 20")]);
    let report = report(&folder, &["sam", "--pack", "my term.toml"]);
    let findings = report["findings"].as_array().unwrap();
    let missing = findings.iter().find(|finding| finding["about"][0] == "mummy").unwrap().to_string();
    mentions(&missing, &["The mummy zombie is missing", r#"pack \"my term.toml\" food 80 hordes M"#]);
}
