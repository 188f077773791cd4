//! What only Windows does: `*`, its locks, and `check` with no sandbox. Its console is in `cli/wine.rs`.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::support::{Folder, mentions};

const ANTS: &str = include_str!("check/programs/Game.java");
const GRID: &str = include_str!("check/programs/Battle.java");

/// It finds the tools of this machine, and keeps its scratch folders in `tmp`.
fn check(folder: &Folder, arguments: &[&str]) -> Command {
    fs::create_dir_all(folder.path("tmp")).unwrap();
    let mut command = folder.program(&[&["check"], arguments].concat());
    command.env("PATH", env::var_os("PATH").unwrap()).env("TMP", folder.path("tmp"));
    command
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1200).any(|_| {
        thread::sleep(Duration::from_millis(50));
        holds()
    })
}

/// A check of a program that starts another, which keeps the file `alive` open and does not end.
fn check_without_end(folder: &Folder, arguments: &[&str]) -> Command {
    folder.write("sam/game.bat", format!("@cmd /c loop.bat > \"{}\"\r\n", folder.path("alive").display()));
    folder.write("sam/loop.bat", "@echo started\r\n:again\r\n@goto again\r\n");
    check(folder, &[arguments, &["--game", "ants", "sam", "--", "cmd", "/c", "game.bat"]].concat())
}

fn has_started(folder: &Folder) -> bool {
    fs::metadata(folder.path("alive")).is_ok_and(|file| file.len() > 0)
}

fn has_gone(folder: &Folder) -> bool {
    File::options().write(true).share_mode(0).open(folder.path("alive")).is_ok()
}

#[test]
fn a_star_is_expanded_but_brackets_in_a_name_are_not() {
    let folder = Folder::new();
    folder.write("class/sam1", "done").write("class/sam[1]", "done");
    let marked = |pattern| {
        let lines = folder.run(&["mark", "--json", pattern], "").json();
        lines.iter().map(|line| line["file"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(marked(r"class\*"), [r"class\sam1", r"class\sam[1]"]);
    assert_eq!(marked(r"class\sam[1]"), [r"class\sam[1]"]);
}

#[test]
fn a_file_that_another_program_has_locked_is_named_and_kept() {
    let folder = Folder::new();
    folder.write("game.json", "mine");
    let lock = File::options().read(true).share_mode(0).open(folder.path("game.json")).unwrap();
    mentions(&folder.complaint("save game.json force"), &["cannot write `game.json`"]);
    drop(lock);
    assert_eq!((folder.names("."), folder.read("game.json")), (vec!["game.json".into()], "mine".into()));
}

#[test]
fn nothing_is_run_unasked() {
    let folder = Folder::new();
    let output = check_without_end(&folder, &[]).output().unwrap();
    assert_eq!((output.status.code(), has_started(&folder)), (Some(2), false));
    mentions(&String::from_utf8_lossy(&output.stderr), &["--unconfined"]);
}

#[test]
fn a_check_that_is_killed_leaves_no_process() {
    let folder = Folder::new();
    let mut check = check_without_end(&folder, &["--unconfined"]).stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| has_started(&folder)));
    check.kill().unwrap();
    check.wait().unwrap();
    assert!(eventually(|| has_gone(&folder)));
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_is_checked() {
    let folder = Folder::new();
    let saved = |text: &str| text.replace('\n', "\r\n");
    folder
        .write("class/Zoë Li/src/Game.java", saved(&ANTS.replace("ant.life = ant.kind.life;", "continue;")));
    folder.write("class/kim/Game.java", saved(&ANTS.replace("round++;", "round++")));
    folder.write("class/sam/Battle.java", saved(GRID));
    let output = check(&folder, &["--unconfined", "--seconds", "600", r"class\*", "--csv", "class.csv"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    mentions(
        &folder.read("class.csv"),
        &["Zoë Li,fail,", "Survivors do not heal.", "kim,does not compile,", "';' expected", "sam,ok,"],
    );
    assert_eq!(folder.names("tmp"), [""; 0]);
}
