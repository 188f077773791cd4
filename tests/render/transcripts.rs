//! What people read: snapshots of the command files in `snapshots/`, and transcript files.

use crate::support::{Folder, mentions};

#[cfg(unix)]
#[test]
fn output_and_errors_read_as_before() {
    for (name, script) in [
        ("ants", include_str!("snapshots/ants.skirmish")),
        ("orcs", include_str!("snapshots/orcs.skirmish")),
        ("mistakes", include_str!("snapshots/mistakes.skirmish")),
    ] {
        let out = Folder::new()
            .write("game.skirmish", script)
            .shell("skirmish --keep-going game.skirmish 2>&1")
            .out;
        let too_wide = |line: &&str| {
            line.chars().count() > 80 && !line.starts_with("error:") && !line.starts_with("help:")
        };
        assert_eq!(out.lines().find(too_wide), None);
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, { insta::assert_snapshot!(name, out) });
    }
}

#[test]
fn each_form_tells_the_same_game_without_what_was_undone() {
    let folder = Folder::new();
    let shown = folder.replies(
        "new orcs; new ants; recruit weaver; undo; recruit 3 fire; done; run; recruit army
        transcript a.txt; transcript a.ansi; transcript a.md; transcript",
    );
    let (shown, text) = (shown.last().unwrap()["text"].as_str().unwrap(), folder.read("a.txt"));
    assert_eq!(text, format!("Skirmish transcript: Ants Versus Zombies\n\n{shown}"));
    assert!(!text.contains("weaver") && !text.contains("orc"));

    let ansi = folder.read("a.ansi");
    assert!(ansi.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&ansi).to_string(), text);
    mentions(
        &folder.read("a.md"),
        &["## Round 1\n\n```text\n> new ants\n", "```\n\n## Round 2\n\n```text\n> recruit army\n"],
    );
}

#[test]
fn a_command_transcript_plays_to_the_same_state_with_no_other_file() {
    let long = "ZS".repeat(5_000);
    let longest = (1..=8).fold("new ants food 1000000 hordes Z Z Z Z Z Z Z Z".to_owned(), |script, round| {
        format!("{script}\nhorde {round} {long}")
    });
    let order = format!("recruit {}fire", "ci,le,".repeat(4_999));
    for game in [
        "load mine.data; recruit 2 fire, army; horde 2 V; done; run; recruit bullet; done; step",
        "load field.txt; step; dice 2; step; seed random; run; back",
        "new orcs grid .",
        &format!("new ants from big\n{order}"),
        &longest,
    ] {
        let (here, elsewhere) = (Folder::new(), Folder::new());
        here.write("mine.data", "SZ").write("field.txt", "\n ODOD\n DODO");
        here.campaign("big", 8, &long);
        let game = game.replace("from big", "food 1000000 from big");
        let state = here.state(&format!("{game}\ntranscript game.skirmish"));
        assert_eq!(
            elsewhere.write("game.skirmish", here.read("game.skirmish")).state("source game.skirmish"),
            state
        );
    }
}

#[cfg(unix)]
#[test]
fn users_text_never_reaches_a_terminal_raw_or_becomes_markup() {
    let name = "\x1b]0x\x07\u{9b}2J\x0f\u{202e}```<b>.data";
    let folder = Folder::new();
    folder.write(name, "Z");
    let script = format!("echo {name}\nload {name}\nsave a.json\nload a.json\nundo\nredo\ntranscript\n{name} # {name}\nload x{name}\nrules {name}
        transcript a.md\ntranscript a.txt\ntranscript a.html");
    let runs = [&[][..], &["--json"], &["--color", "never", name], &[&format!("--{name}")]]
        .map(|flags| folder.run(&[flags, &["--keep-going"]].concat(), &script));
    let files = ["a.md", "a.txt", "a.html"].map(|file| folder.read(file));
    for text in runs.iter().flat_map(|ran| [&ran.out, &ran.err]).chain(&files) {
        assert_eq!(
            text.chars().find(|&mark| (mark.is_control() && mark != '\n') || mark == '\u{202e}'),
            None,
            "{text}"
        );
    }
    mentions(&runs[0].out, &[r"\u{1b}]0x\u{7}\u{9b}2J"]);
    mentions(&files[0], &["\n````text\n"]);
    assert!(!files[2].contains("```<b>"));
}

#[test]
fn a_transcript_keeps_the_arithmetic_while_explain_is_on() {
    let folder = Folder::new();
    folder.replies(
        "recruit thief; done; step; transcript bare.md; explain on; transcript a.md; transcript a.txt",
    );
    let has_arithmetic = ["bare.md", "a.md", "a.txt"].map(|name| folder.read(name).contains("5 ÷ 2 = 2"));
    assert_eq!(has_arithmetic, [false, true, true]);
}
