//! The starter files and the autograder at work.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::{ANTS, GRID, kit, kit_of};
use crate::check::run::unconfined::without;
use crate::support::{Folder, mentions};

/// A line of `sh` that finds the tools of this machine.
fn shell(folder: &Folder, line: &str) -> Command {
    let mut shell = folder.shell_program(line);
    shell.env("PATH", std::env::var_os("PATH").unwrap()).env("SKIRMISH", env!("CARGO_BIN_EXE_skirmish"));
    shell
}

/// A folder laid out as Gradescope does it, with the classic kit's zip and a hand-in.
fn gradescope(game: &str) -> Folder {
    let folder = Folder::new();
    kit(&folder, &[]);
    let archive = fs::File::open(folder.path("term/gradescope.zip")).unwrap();
    zip::ZipArchive::new(archive).unwrap().extract(folder.path("autograder/source")).unwrap();
    folder.write("autograder/submission/Game.java", game);
    folder
}

fn results(folder: &Folder) -> Value {
    shell(folder, "AUTOGRADER=autograder bash autograder/source/run_autograder >log").output().unwrap();
    serde_json::from_str(&folder.read("autograder/results/results.json")).unwrap()
}

#[test]
#[ignore = "needs a JDK"]
fn the_starters_are_clean_java_8_and_no_solution() {
    for pack in [ANTS, GRID] {
        let folder = kit_of(pack);
        let line = "cd term/student && javac -Xlint:all,-options -Werror --release 8 -encoding ASCII *.java \
                    && $SKIRMISH check --json --pack pack.toml .";
        let output = shell(&folder, line).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert!(report["score"].as_u64().unwrap() <= 2, "{report}");
        assert!(!report.to_string().contains("does not compile"), "{report}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_autograder_marks_a_hand_in_with_and_without_a_sandbox() {
    let game = include_str!("../check/programs/Game.java").replace("35, 30", "35, 35");
    let folder = gradescope(&game);
    let failed = |results: &Value| {
        let failed = results["tests"].as_array().unwrap().iter().filter(|test| test["status"] == "failed");
        failed.map(|test| test["name"].clone()).collect::<Vec<_>>()
    };
    let confined = results(&folder);
    assert_eq!((failed(&confined), &confined["score"]), (vec!["army".into()], &22.0.into()));
    assert!(!folder.read("log").contains("no sandbox"));

    let as_root = r#"{ if (System.getProperty("user.name").equals("root")) throw new Error("I am root"); }"#;
    let end = game.rfind('}').unwrap();
    folder.write("autograder/submission/Game.java", format!("{}{as_root} }}", &game[..end]));
    without(libc::SYS_landlock_create_ruleset, || assert_eq!(failed(&results(&folder)), ["army"]));
    mentions(&folder.read("log"), &["no sandbox"]);
}

#[test]
fn an_autograder_that_breaks_down_leaves_results_with_no_score() {
    let folder = gradescope("");
    folder.write("autograder/source/skirmish", "#!/bin/sh\nexit 137\n");
    let results = results(&folder);
    assert_eq!((results.get("score"), &results["extra_data"]["needs_a_person"]), (None, &true.into()));
    mentions(results["output"].as_str().unwrap(), &["the autograder stopped"]);
}

#[test]
fn the_setup_takes_the_newest_jdk_that_the_image_has() {
    let folder = gradescope("");
    // A file that this process has just written may be too busy to run.
    let program = "cp $SKIRMISH skirmish && mv skirmish autograder/source";
    assert!(shell(&folder, program).status().unwrap().success());
    folder.write("apt-get", "#!/bin/sh\necho \"$*\" >>asked\ncase \"$*\" in *-25-*) exit 100;; esac\n");
    let line = "mkdir -p tools; install apt-get tools; AUTOGRADER=autograder PATH=$PWD/tools:$PATH bash autograder/source/setup.sh";
    shell(&folder, line).output().unwrap();
    assert!(folder.read("asked").ends_with("openjdk-21-jdk-headless\n"));
    let jdk = fs::read_link(folder.path("autograder/jdk")).unwrap();
    assert!(jdk.ends_with("java-21-openjdk-amd64"));

    fs::remove_file(folder.path("autograder/source/skirmish")).unwrap();
    let output = shell(&folder, line).output().unwrap();
    assert!(!output.status.success());
    mentions(&String::from_utf8_lossy(&output.stderr), &["lacks the program"]);
}
