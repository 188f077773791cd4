//! Files as people save them; where they are found; and when they may be replaced.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Folder, mentions};

/// The same text, in every form that must read as the clean one.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let crlf = text.replace('\n', "\r\n");
    let texts = [
        crlf.clone(),
        text.replace('\n', "\r"),
        text.trim_end_matches('\n').to_owned(),
        format!("\u{feff}{text}"),
        format!("{text}\n \t\n\n"),
        format!("{crlf}\x1a"),
        text.replace(' ', "\u{a0}"),
        text.replace('\n', "\u{200b}\n"),
        text.to_uppercase(),
        text.to_lowercase(),
    ];
    let others = [
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
        [b"\xef\xbb\xbf# caf\xe9 \0\xff\x1b[2J\n  # more\n", text.as_bytes()].concat(),
    ];
    texts.into_iter().map(String::into_bytes).chain(others).collect()
}

#[test]
fn a_horde_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let clean = folder.state("horde RS9Z2");
    let loose = ["R,S9,\tZ2", "\n\n RS9Z2 # round one\n"].map(Vec::from);
    for content in as_saved("R S9 Z2\n").into_iter().chain(loose) {
        assert_eq!(folder.write("mine.txt", &content).state("load mine.txt"), clean, "{content:?}");
    }
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let clean = folder.state("new orcs grid ./.O/./...D.....O");
    let loose = [
        "..........\n.O........\n..........\n...D.....O\n",
        "·\n·O\n# no row\n\n···D·····O",
        "\n O              \n\n…D…..O   \n\n\n\n\n\n\n\n\n\n",
    ];
    let ansi_dots = b"\xb7\n\xb7O\n\n\x85D\x85\xb7\xb7O".to_vec();
    for content in as_saved("\n O\n\n   D     O\n").into_iter().chain(loose.map(Vec::from)).chain([ansi_dots])
    {
        assert_eq!(folder.write("mine.data", &content).state("load mine.data"), clean, "{content:?}");
    }
}

#[test]
fn a_fault_in_a_guessed_encoding_names_the_guess() {
    let complaint =
        Folder::new().write("a.txt", b"O \xcf\xf0\xe8\xe2\xe5\xf2\nOD\nOD").complaint("load a.txt");
    mentions(&complaint, &["a.txt:1:", "windows-1251", "Save it as UTF-8"]);
}

#[test]
fn commands_read_the_same_from_a_file_and_from_standard_input() {
    let folder = Folder::new();
    for content in as_saved("recruit fire\ndone\nshow food\n") {
        folder.write("game.txt", &content);
        folder.write("game.skirmish", &content);
        let mut runs = vec![
            folder.run(&["-q", "game.txt"], ""),
            folder.run(&["-q", "game.skirmish"], ""),
            folder.run(&["-q"], "source game.txt"),
        ];
        let piped = folder.run(&["-q"], &content);
        if content.starts_with(b"recruit\xa0") {
            mentions(&piped.err, &["<stdin>:1", "not in UTF-8"]);
        } else {
            runs.push(piped);
        }
        for ran in runs {
            assert_eq!((ran.out.as_str(), ran.err.as_str()), ("85 food\n", ""), "{content:?}");
        }
    }
}

#[test]
fn file_names_are_taken_as_meant() {
    let folder = Folder::new();
    folder.write("my hörde; #1.data", "G").write("it's.data", "G").write(r"a\b.data", "G");
    for name in [
        "\"my hörde; #1.data\"",
        "“my hörde; #1.data”",
        "‘my hörde; #1.data’",
        "it's.data",
        "~/it's.data",
        r#""a\b.data""#,
    ] {
        assert_eq!(folder.state(&format!("load {name}"))["coming"], "G", "{name}");
    }
    mentions(&folder.complaint("load my horde.data"), &["in quotes"]);
}

#[test]
fn a_quoted_name_keeps_its_fancy_spaces_unless_only_the_plain_name_exists() {
    let folder = Folder::new();
    folder.write("a\u{a0}b.data", "G").write("a b.data", "S").write("c d.data", "V");
    for (name, horde) in [("a\u{a0}b", "G"), ("a b", "S"), ("c\u{202f}d", "V")] {
        assert_eq!(folder.state(&format!("load\u{a0}“{name}.data”\u{a0}"))["coming"], horde);
    }
    assert_eq!(folder.run(&["--json", "a\u{a0}b.data"], "").json()[0]["command"], "load \"a\u{a0}b.data\"");
    mentions(&folder.complaint("load cd.data"), &["did you mean `\"c d.data\"`?"]);
}

#[test]
fn an_ambiguous_file_is_refused_with_its_place_and_cause() {
    let past_row = format!("O{}D", "\n".repeat(10));
    for (content, place, cause) in [
        ("3Z", "1:1", "does not follow a zombie"),
        ("S, 2 Z", "1:4", "does not follow a zombie"),
        ("SZ10", "1:4", "For ten zombies, write `Z9`"),
        ("\nZXZ", "2:2", "the letter `X`"),
        ("SZ\nGA", "2:1", "second line"),
        ("My first horde\nSZ", "1:1", "begin it with `#`"),
        ("O\tD", "1:2", "this tab"),
        ("O         D", "1:11", "tenth column"),
        (&past_row, "11:1", "tenth row"),
        ("0 D\n", "1:1", "the letter `O`"),
        ("OD\n  E", "2:3", "elves"),
        ("O §D", "1:3", "`§`"),
        ("grid\nO\n D", "1:1", "begin it with `#`"),
        ("Battle of the hill\nO\n D", "1:1", "begin it with `#`"),
    ] {
        let complaint = Folder::new().write("bad.txt", content).complaint("load bad.txt");
        mentions(&complaint, &[&format!("bad.txt:{place}"), cause, "<stdin>:1:6"]);
    }
}

#[test]
fn what_is_not_text_is_refused() {
    for (content, cause) in [
        (&b""[..], "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (b"# SZI1\n", "only comments"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04\x14\0word/", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word"),
        (b"S\0Z\0", "UTF-16 with no byte order mark"),
        (b"{\\rtf1 SZI1}", "RTF"),
    ] {
        mentions(&Folder::new().write("bad.txt", content).complaint("load bad.txt"), &["bad.txt", cause]);
    }
    mentions(&Folder::new().complaint("load ."), &["a folder"]);
}

#[cfg(unix)]
#[test]
fn an_endless_or_unreadable_file_is_refused() {
    let folder = Folder::new();
    assert_eq!(folder.shell("mkfifo pipe && ln -s loop loop").status, 0);
    for command in ["load /dev/zero", "load pipe", "source pipe", "tutorial /dev/zero"] {
        mentions(&folder.complaint(command), &["never end"]);
    }
    mentions(&folder.complaint("load loop"), &["cannot read `loop`"]);
    assert_eq!(folder.shell("skirmish < /dev/zero").status, 2);
    assert_eq!(folder.shell("skirmish /dev/zero").status, 2);
}

#[test]
fn a_file_is_told_by_its_content_except_for_two_endings() {
    let folder = Folder::new();
    folder
        .write("blank.txt", " \n")
        .write("blank.data", " \n")
        .write("z.skirmish", "SZ")
        .write("play.data", "recruit fire");
    assert_eq!(folder.state("load blank.txt")["outcome"], "draw");
    mentions(&folder.complaint("load blank.data"), &["at least one zombie"]);
    mentions(&folder.complaint("load z.skirmish"), &["`source z.skirmish`"]);
    mentions(&folder.complaint("load play.data"), &["`source play.data`"]);
    mentions(&folder.complaint("source duel.txt"), &["`load builtin:duel.txt`"]);
}

#[test]
fn a_name_is_tried_here_then_beside_the_script_then_in_the_folders_then_built_in() {
    let folder = Folder::new();
    folder.write("class/run.skirmish", "load duel.txt");
    let found = |command: &str| folder.replies(command)[0]["file"].as_str().unwrap().to_owned();
    assert_eq!(found("source class/run.skirmish"), "builtin:duel.txt");
    mentions(&folder.complaint("load ./duel.txt"), &["no file"]);
    for place in ["grids/duel.txt", "class/duel.txt", "duel.txt"] {
        folder.write(place, "OD");
        assert_eq!(found("source class/run.skirmish").replace('\\', "/"), place);
    }
    assert_eq!(found("load builtin:duel.txt"), "builtin:duel.txt");
}

#[test]
fn a_campaign_is_the_consecutive_files_of_one_folder() {
    let folder = Folder::new();
    folder
        .write("horde_1.data", "S")
        .write("horde_2.data", "Z")
        .write("Horde5.txt", "G")
        .write("hordes/horde_3.data", "G");
    assert_eq!(folder.state("echo")["rounds"], 2);
    mentions(&folder.script("").err, &["`Horde5.txt` is not used"]);
    assert_eq!(folder.state("new ants classic")["rounds"], 5);
    assert_eq!(folder.write("mine/horde_1.data", "V").state("new ants from mine")["coming"], "V");
    assert_eq!(folder.write("g.data", "G").state("new orcs; load g.data")["rounds"], 2);

    folder.write("horde_2.data", "Z0");
    mentions(&folder.script("").err, &["note:", "horde_2.data:1:2", "classic"]);
    assert_eq!(folder.state("echo")["coming"], "SZI1");
    mentions(&folder.complaint("new ants"), &["error:"]);
}

#[test]
fn done_reads_an_edited_horde_again_but_redo_and_a_restored_game_do_not() {
    let folder = Folder::new();
    folder.write("horde_1.data", "S");
    let mut program = folder.program(&["--json", "--keep-going"]);
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut succeed = |commands: &str| {
        writeln!(child.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut last = String::new();
        for reply in replies.by_ref().take(commands.split(';').count()) {
            last = reply.unwrap();
            mentions(&last, &["\"ok\":true"]);
        }
        last
    };
    succeed("recruit fire; save before.json");
    folder.write("horde_1.data", "GG");
    mentions(&succeed("show"), &[r#""coming":"GG""#]);
    mentions(&succeed("quiz"), &["meets the giant zombie"]);
    succeed("done; expect horde giant, giant; undo");
    folder.write("horde_1.data", "G0");
    mentions(&succeed("show"), &[r#""coming":"S""#, "the digit 0"]);
    succeed(
        "expect error done; expect error solve; redo; expect zombies 2; undo; load before.json; done; \
         expect horde scientist; undo 3",
    );
    std::fs::remove_file(folder.path("horde_1.data")).unwrap();
    succeed("done; expect horde scientist; quit");
    assert!(child.wait().unwrap().success());
}

const GAME_FILES: [&str; 6] = [
    "save g.json",
    "transcript g.txt",
    "transcript g.ansi",
    "transcript g.md",
    "transcript g.html",
    "transcript g.skirmish",
];

#[test]
fn a_file_of_this_game_at_any_earlier_point_is_replaced_and_no_other() {
    let game = ["new ants hordes S S", "recruit fire", "done", "run", "done", "step"];
    for write in GAME_FILES {
        let (folder, name) = (Folder::new(), write.split_once(' ').unwrap().1);
        let up_to = |point: usize| format!("{}; {write}", game[..point].join("; "));
        for point in 1..=game.len() {
            folder.replies(up_to(point) + " force");
            folder.replies(up_to(game.len()));
        }
        let won = folder.read(name);
        for other in [write.to_owned(), up_to(game.len() - 1), up_to(game.len()).replace("fire", "army")] {
            mentions(&folder.complaint(&other), &["would be lost", "`force`"]);
        }
        assert_eq!(folder.read(name), won);
        folder.write(name, won + "# my reasons\n");
        mentions(&folder.complaint(&up_to(game.len())), &["would be lost"]);
    }
}

#[test]
fn a_file_that_the_session_wrote_or_loaded_is_replaced_until_someone_else_changes_it() {
    let folder = Folder::new();
    folder.write("empty.json", "").replies("recruit fire; save g.json; undo; save ./g.json; save empty.json");
    folder.replies("load g.json; new orcs; save g.json");
    folder.write("g.json", folder.read("g.json") + "# my reasons\n");
    mentions(&folder.complaint("load g.json; step; save g.json"), &["would be lost"]);

    let (mut session, path) = (skirmish::Session::new(), folder.path("live.json"));
    let save = format!("save '{}'", path.display());
    session.run(&save).unwrap();
    folder.write("live.json", "changed meanwhile");
    assert_eq!(session.run(&save).unwrap_err().code(), skirmish::ErrorCode::Unwritable);
}

#[test]
fn only_our_own_files_are_replaced_without_force() {
    let folder = Folder::new();
    folder.write("notes.txt", "Skirmish transcripts are fun");
    for command in ["save notes.txt", "transcript notes.txt"] {
        mentions(&folder.complaint(command), &["`force`"]);
    }
    assert_eq!(folder.read("notes.txt"), "Skirmish transcripts are fun");
    folder.replies("save notes.txt force; transcript notes.txt; save notes.txt");
    for ending in ["txt", "ansi", "md", "html", "skirmish"] {
        folder.replies(format!(
            "transcript t.{ending}; new orcs; transcript t.{ending}; transcript t.{ending}"
        ));
    }
    for command in [
        "save .",
        "save . force",
        "save missing/a.json",
        "save a.skirmish",
        "save .skirmish",
        "save builtin:a",
        "transcript a.doc",
    ] {
        mentions(&folder.complaint(command), &["error:"]);
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_fails_one_command_and_harms_nothing() {
    let folder = Folder::new();
    folder.replies("save game.json");
    let before = folder.read("game.json");
    // A limit on file size stands in for a full disk, which a test cannot arrange.
    let ran = folder.shell(
        "trap '' XFSZ; ulimit -f 1; skirmish -q --keep-going -e 'new orcs; run; save game.json; echo alive'",
    );
    assert_eq!((ran.status, ran.out.as_str()), (1, "alive\n"));
    mentions(&ran.err, &["cannot write `game.json`"]);
    mentions(&folder.shell("chmod 444 game.json; skirmish -e 'save game.json force'").err, &["read-only"]);
    assert_eq!((folder.read("game.json"), folder.names("")), (before, vec!["game.json".to_owned()]));
}

#[cfg(unix)]
#[test]
fn a_write_keeps_links_and_permissions() {
    let script = "umask 022; skirmish -qe 'save new.json; save a.json' && chmod 640 a.json && ln -s a.json \
        link.json &&
        skirmish -qe 'new orcs; save link.json force' && ls -l a.json link.json new.json | cut -c1-10 && grep -c battle_started a.json";
    let out = Folder::new().shell(script).out;
    mentions(&out, &["-rw-r-----\nl", "\n-rw-r--r--\n1\n"]);
}
