//! `skirmish mark`.

use serde_json::{Value, json};

use crate::support::{Folder, mentions};
use crate::teach::puzzles::best_line;

const SET: &str = "new ants food 40 hordes SZ I";

fn marks(folder: &Folder, game: &str, files: &[&str]) -> Vec<Value> {
    folder.run(&[&["mark", "--json", "--game", game], files].concat(), "").json()
}

fn mark(game: &str, hand_in: &str) -> Value {
    marks(Folder::new().write("h.skirmish", hand_in), game, &["h.skirmish"]).remove(0)
}

#[test]
fn only_the_game_that_was_set_can_be_won() {
    let best = best_line(SET);
    for (hand_in, verdict) in [
        (format!("{SET}; {best}"), "won"),
        (format!("{best}; quit; done"), "won"),
        (format!("new ants food 40 hordes SZ I; horde G; horde s,z; {best}"), "won"),
        (format!("new orcs; odds 1000000000; {SET}; {best}"), "won"),
        (format!("{best}; undo"), "unfinished"),
        ("quit".into(), "unfinished"),
        ("done".into(), "lost"),
        (format!("new ants food 41 hordes SZ I; {best}"), "other_game"),
        ("horde 2 S; recruit fire; done; run; done; run".into(), "other_game"),
        ("new ants food 40 hordes SZ; recruit fire; done; run".into(), "other_game"),
        (
            format!(
                "{SET} pack '{{game = \"ants\", ants.fire.life = 99}}'; recruit fire; done; run; done; run"
            ),
            "other_game",
        ),
        ("new orcs; run".into(), "other_game"),
        ("tutorial; recruit carpenter; done; run".into(), "unfinished"),
        ("\nrecrut fire".into(), "unreadable"),
    ] {
        let marked = mark(SET, &hand_in);
        assert_eq!(
            (&marked["verdict"], marked["score"].is_u64()),
            (&json!(verdict), verdict == "won"),
            "{hand_in}"
        );
    }
}

#[test]
fn a_hand_in_touches_nothing_and_cannot_take_long() {
    let folder = Folder::new();
    folder
        .write("marks.txt", "mine")
        .write("answer.skirmish", best_line(SET))
        .write("peek.skirmish", "source answer.skirmish");
    folder.write("rude.skirmish", "save marks.txt force; export new; worksheet w.md; watch; solve 86400");
    folder.write(
        "long.skirmish",
        "new ants food 1000000 hordes Z; recruit 10000 bullet; undo 2\n".repeat(200_000),
    );
    let before = folder.names(".");
    let marked = marks(&folder, SET, &["rude.skirmish", "peek.skirmish", "long.skirmish", "--seconds", "1"]);
    assert_eq!([&marked[0]["verdict"], &marked[1]["verdict"]], ["unfinished", "unreadable"]);
    assert!(marked[2]["score"].is_null());
    assert_eq!((folder.read("marks.txt").as_str(), folder.names(".")), ("mine", before));
}

#[test]
fn saves_folders_and_puzzles_can_be_set_and_handed_in() {
    let folder = Folder::new();
    folder.campaign("week3", 2, "SZ");
    let line = "recruit fire; done; run; done; run";
    folder.write("a.skirmish", format!("new ants from week3; {line}")).write("horde.data", "SZ");
    folder.replies(format!(
        "source a.skirmish; save b.json; puzzle easy 4; {}; save p.json",
        best_line("puzzle easy 4")
    ));
    let marked = marks(
        &folder,
        "new ants from week3",
        &["a.skirmish", "b.json", "p.json", "horde.data", "gone", "week3"],
    );
    let verdicts: Vec<_> = marked.iter().map(|marked| marked["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["won", "won", "other_game", "unreadable", "unreadable", "unreadable"]);
    let puzzle = marks(&folder, "puzzle easy 4", &["p.json"]).remove(0);
    assert_eq!((&puzzle["verdict"], &puzzle["score"]), (&json!("won"), &puzzle["best"]));
}

#[test]
fn the_table_has_the_best_and_the_first_slip_and_its_cells_stay_text() {
    let folder = Folder::new();
    folder.write("=1.skirmish", "recruit army; done; run").write("b.skirmish", "done");
    let ran = folder.run(&["mark", "--game", SET, "--csv", "m.csv", "=1.skirmish", "b.skirmish"], "");
    assert_eq!(ran.status, 1);
    mentions(
        &ran.out,
        &["round 1, recruit 1: army", "round 1: stopped recruiting too early", "We marked 2 hand-ins: 0 won"],
    );
    mentions(&folder.read("m.csv"), &["\n'=1.skirmish,unfinished,,"]);
    assert_eq!(folder.run(&["mark", "--game", "new orcs", "b.skirmish"], "").status, 2);
    assert_eq!(folder.run(&["mark", "--game", "recruit fire", "b.skirmish"], "").status, 2);
}

#[test]
fn a_pack_can_be_set_and_a_transcript_for_reading_is_told_so() {
    let folder = Folder::new();
    folder.write("a term.toml", "game = \"ants\"\nhordes = [\"S\"]\n");
    folder.replies(
        "load 'a term.toml'; recruit fire; done; run; save a.json; transcript a.html; transcript a.txt",
    );
    let marked =
        folder.run(&["mark", "--json", "--pack", "a term.toml", "a.json", "a.html", "a.txt"], "").json();
    assert_eq!(marked[0]["verdict"], "won");
    marked[1..].iter().for_each(|marked| mentions(marked["reason"].as_str().unwrap(), &[".skirmish"]));
}

#[test]
fn a_lesson_cannot_be_set_and_a_folder_is_no_hand_in() {
    let folder = Folder::new();
    folder.write("class/h.skirmish", "done");
    let ran = folder.run(&["mark", "--game", "tutorial 1", "class/h.skirmish"], "");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    mentions(&ran.err, &["a lesson cannot be marked"]);
    let pattern = format!("`class{}*`", std::path::MAIN_SEPARATOR);
    mentions(marks(&folder, SET, &["class"])[0]["reason"].as_str().unwrap(), &[&pattern]);
}

#[test]
fn mark_is_the_subcommand_whatever_the_folder_holds() {
    let folder = Folder::new();
    folder.write("mark", "echo mine").write("zoe.skirmish", "save stray.json");
    assert_eq!(folder.run(&["--json", "mark", "zoe.skirmish"], "").json()[0]["verdict"], "unfinished");
    assert_eq!(folder.names("."), ["mark", "zoe.skirmish"]);
    assert_eq!(folder.run(&["./mark", "-q"], "").out, "mine\n");
    let stray = folder.run(&["--pack", "p.toml", "mark", "zoe.skirmish"], "");
    assert_eq!((stray.status, stray.out.as_str()), (2, ""));
    mentions(&stray.err, &["--pack", "cannot come before 'mark'"]);
    mentions(&folder.run(&["--help"], "").out, &["\n  check ", "\n  mark "]);
}

#[test]
fn a_hand_in_is_told_by_its_content() {
    let folder = Folder::new();
    folder.replies(format!("{SET}; {}; transcript a.skirmish; transcript b.md", best_line(SET)));
    folder.write("a.skirmish.txt", folder.read("a.skirmish")).write("b.skirmish", folder.read("b.md"));
    folder.write("empty.save", "").write("notes.skirmish", "# I forgot\n\n");
    let marked = marks(&folder, SET, &["a.skirmish.txt", "b.skirmish", "empty.save", "notes.skirmish"]);
    assert_eq!(marked[0]["verdict"], "won");
    for (marked, reason) in std::iter::zip(&marked[1..], ["cannot be played", "empty", "empty"]) {
        assert_eq!(marked["verdict"], "unreadable");
        mentions(marked["reason"].as_str().unwrap(), &[reason]);
    }
}

#[test]
fn a_table_has_one_byte_order_mark_for_excel_even_if_it_had_none() {
    let folder = Folder::new();
    folder.write("Zoë", "done").write("late", "done");
    folder.run(&["mark", "--csv", "m.csv", "Zoë"], "");
    let first = folder.read("m.csv");
    assert!(first.starts_with("\u{feff}Hand-in,"), "{first}");
    for old in [&first, first.trim_start_matches('\u{feff}')] {
        folder.write("m.csv", old).run(&["mark", "--csv", "m.csv", "Zoë", "late"], "");
        let added = folder.read("m.csv").strip_prefix(&first).map(str::to_owned);
        assert!(added.is_some_and(|added| added.starts_with("late,") && added.lines().count() == 1));
    }
}

#[test]
fn a_table_keeps_its_rows_and_the_teachers_edits() {
    let folder = Folder::new();
    folder.write("a", "recruit fire").write("b", "done").write("late", "recruit fire; done; run");
    let mark = |more: &[&str]| {
        folder.run(&[&["mark", "--game", "new ants hordes S", "--csv", "m.csv"], more].concat(), "")
    };
    assert_eq!([mark(&["a", "b"]).status, mark(&["a", "b"]).status], [1, 1]);
    assert_eq!(folder.read("m.csv").lines().count(), 3);

    // As Excel saves it in much of Europe, with a column and a correction.
    let edited = "\u{feff}Hand-in;Verdict;Score;Best;First slip, or \
        fault;Grade\r\na;excused;;95;;A\r\nb;lost;;95;x;F\r\n";
    folder.write("m.csv", edited);
    assert_eq!(mark(&["late"]).status, 0);
    let with_late = format!("{edited}late;won;90;95;round 1, recruit 1: fire;\r\n");
    assert_eq!(folder.read("m.csv"), with_late);

    let refused = mark(&["a", "late"]);
    assert_eq!((refused.status, folder.read("m.csv")), (2, with_late));
    mentions(&refused.err, &["a different result for `a`", "--force"]);
    mark(&["a", "--force"]);
    mentions(&folder.read("m.csv"), &["\na;unfinished;", ";A\r\nb;lost;;95;x;F\r\nlate;won"]);

    // Saved as "ANSI", with our columns moved, and one of the teacher's among them.
    folder.write(
        "m.csv",
        b"Verdict,HAND-IN ,Notes,Score,Best,\"First slip, or fault\"\nwon,late,Zo\xeb,17,95,\n",
    );
    mark(&["late", "--force"]);
    mentions(&folder.read("m.csv"), &["\nwon,late,Zoë,90,95,"]);

    folder.write("m.csv", "my own notes");
    assert_eq!((mark(&["late"]).status, folder.read("m.csv").as_str()), (2, "my own notes"));
}
