//! From a download to reports and a gradebook.

use super::{ANTS, NO_HEALING, check, edited};
use crate::support::{Folder, Ran, mentions};

const EXPORT: &str = "Student,ID,Section,Project 4 (77)\nPoints Possible,,,46\n\
                      \"Lee, Ann\",101,A,\n\"Kim, Sam\",102,A,\n\"Ng, Bo\",103,B,3\n";

#[test]
#[ignore = "needs a JDK"]
fn a_second_run_checks_only_what_is_new_and_keeps_the_teachers_words() {
    let folder = Folder::new();
    folder
        .write("export.csv", EXPORT)
        .write("rules/pack.toml", "game = 'ants'\ntitle = 'Spring'\nfood = 100\n");
    folder.write("all/leeann_101_1_Game-1.java", edited(ANTS, &[NO_HEALING]));
    folder.write("all/ngbo_103_2_notes.txt", "");
    let pack = folder.path("rules/pack.toml");
    let flags = ["--reports", "out", "--gradebook", "export.csv", "--column", "Project", "--pack"];
    let run = || check(&folder, &[&["all"], &flags[..], &[pack.to_str().unwrap()]].concat());

    let first = run();
    assert_eq!(first.status, 2);
    mentions(&first.out, &["22 of 23", "Mark these by hand\n  ngbo_103: ", "No hand-in from Kim, Sam."]);
    assert_eq!(folder.read("out/gradebook.csv"), EXPORT.replace("101,A,", "101,A,44"));
    mentions(&folder.read("out/ngbo_103.txt"), &["This is not a mark."]);
    let report = folder.read("out/leeann_101.txt");
    mentions(&report, &["Survivors do not heal.", "Replay new ants pack pack.toml "]);
    assert!(!report.contains(folder.path("").to_str().unwrap()) && !report.contains("ngbo"), "{report}");

    folder.write("out/leeann_101.txt", "See me.").write("all/kimsam_LATE_102_3_Game.java", edited(ANTS, &[]));
    mentions(&run().out, &["1 hand-in had not changed"]);
    assert_eq!(
        folder.read("out/gradebook.csv"),
        EXPORT.replace("101,A,", "101,A,44").replace("102,A,", "102,A,46")
    );

    folder.write("all/leeann_101_4_Game-2.java", edited(ANTS, &[("round++;", "round++")]));
    let third = run();
    mentions(&third.err, &["leeann_101.txt`: it exists, and its contents would be lost"]);
    assert_eq!(folder.read("out/leeann_101.txt"), "See me.");
    assert_eq!(folder.read("out/gradebook.csv"), EXPORT.replace("102,A,", "102,A,46"));
    mentions(
        &folder.read("out/class.csv"),
        &[",score,out of,army,", "\nkimsam_102,ok,0,0,0,,,,23,23,1,", "\nleeann_101,does not compile,"],
    );
}

/// Ann's hand-in cannot be checked, so her mark is the teacher's to give.
fn mark_an_essay(folder: &Folder, more: &[&str]) -> Ran {
    folder.write("export.csv", EXPORT).write("all/leeann_101_1_essay.txt", "");
    let flags =
        ["all", "--unconfined", "--reports", "out", "--gradebook", "export.csv", "--column", "Project"];
    check(folder, &[&flags, more].concat())
}

#[test]
fn a_mark_typed_into_the_gradebook_outlives_later_runs() {
    let folder = Folder::new();
    mark_an_essay(&folder, &[]);
    let typed = EXPORT.replace("101,A,", "101,A,30");
    folder.write("out/gradebook.csv", typed.replace(",3\n", ",3.0\n"));
    for flags in [&[][..], &[], &["--force"]] {
        let out = mark_an_essay(&folder, flags).out;
        mentions(&out, &["Your own marks stay\n  Lee, Ann: 30\n", "still has 30."]);
        assert_eq!(folder.read("out/gradebook.csv"), typed);
    }

    let with_a_note = typed.replace(",30", ",31,see me");
    folder.write("out/gradebook.csv", &with_a_note);
    mentions(&mark_an_essay(&folder, &[]).err, &["gradebook.csv`: it exists", "move that file away"]);
    assert_eq!(folder.read("out/gradebook.csv"), with_a_note);
}

#[test]
fn the_records_of_an_earlier_release_still_tell_what_is_the_teachers() {
    let folder = Folder::new();
    folder.write("out/.skirmish/gradebook.csv.json", include_str!("../saves/reports-gradebook.json"));
    folder.write("out/.skirmish/leeann_101.txt.json", include_str!("../saves/reports-student.json"));
    folder.write("out/leeann_101.txt", include_str!("../saves/reports-student.txt"));
    folder.write("all/leeann_101_2_more.zip", "not a zip");
    mark_an_essay(&folder, &[]);
    assert_eq!(folder.read("out/gradebook.csv"), EXPORT.replace("101,A,", "101,A,30"));
    mentions(&folder.read("out/leeann_101.txt"), &["more.zip"]);
}

#[test]
fn a_file_with_no_students_name_is_never_dropped_in_silence() {
    let folder = Folder::new();
    for name in ["leeann_101_1_a.txt", "leeann_101_2_b.txt", "Given.txt"] {
        folder.write(&format!("ann/{name}"), "");
    }
    mentions(&check(&folder, &["ann", "--unconfined"]).out, &["Given.txt"]);
}

#[test]
fn a_gradebook_that_cannot_be_used_is_refused_before_anything_is_written() {
    let folder = Folder::new();
    folder.write("export.csv", EXPORT).write("sam/Game.java", "");
    let ran = check(
        &folder,
        &["sam", "--unconfined", "--reports", "out", "--gradebook", "export.csv", "--column", "Essay"],
    );
    mentions(&ran.err, &["no column `Essay`", "`Project 4 (77)`"]);
    assert!(ran.status == 2 && !folder.path("out").exists(), "{ran:?}");
}

#[test]
fn hand_ins_of_one_name_get_a_report_each_in_any_run() {
    let folder = Folder::new();
    for name in ["a/work", "b/work", "c/work"] {
        folder.write(&format!("{name}/essay.txt"), "");
    }
    for paths in [&["a/work", "b/work"][..], &["c/work", "a/work"]] {
        check(&folder, &[paths, &["--unconfined", "--reports", "out"]].concat());
    }
    assert_eq!(folder.names("out"), [".skirmish", "class.csv", "work (2).txt", "work (3).txt", "work.txt"]);
    assert_eq!(folder.read("out/class.csv").lines().count(), 4);
}

#[test]
fn mark_sends_a_program_to_check() {
    let folder = Folder::new();
    folder.write("sam/src/Game.java", "class Game {}");
    let out = folder.run(&["mark", "sam", "sam/src/Game.java"], "").out;
    assert_eq!(out.matches("`skirmish check`").count(), 2, "{out}");
}
