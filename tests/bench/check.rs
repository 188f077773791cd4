//! `skirmish check`, beside what the compiler alone takes on the same folder.

use std::process::Command;

use crate::measure::{medians, skirmish, whole_run};

pub fn beside_javac() {
    if Command::new("javac").arg("-version").output().is_err() {
        return println!("there is no `javac` to compare with");
    }
    for (game, file, most) in [("ants", "Game.java", 3), ("grid", "Battle.java", 4)] {
        let source = format!("{}/tests/check/programs/{file}", env!("CARGO_MANIFEST_DIR"));
        let folder = tempfile::tempdir().unwrap();
        let (copy, classes) = (folder.path().join(file), tempfile::tempdir().unwrap());
        std::fs::copy(source, &copy).unwrap();
        let javac = || {
            let mut javac = Command::new("javac");
            javac.arg("-d").args([classes.path(), &copy]);
            whole_run(javac, "")
        };
        let check = |flags: &[&str]| {
            whole_run(skirmish(&[&["check", folder.path().to_str().unwrap()], flags].concat()), "")
        };
        let [javac, confined, unconfined] =
            medians(5, [&javac, &|| check(&[]), &|| check(&["--unconfined"])]);
        println!(
            "{game}: {confined:.2} s, javac {javac:.2} s; {:.1} times, where the aim is {most}",
            confined / javac
        );
        println!(
            "{game}: {:.2} times as long as with no sandbox, where the aim is 1.1",
            confined / unconfined
        );
    }
}
