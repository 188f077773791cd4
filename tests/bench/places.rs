//! What the search for places adds to `skirmish check`.

use std::fs;
use std::process::Command;
use std::time::Instant;

use crate::measure::{medians, skirmish};

/// No edit mends the faults that are code left out, so there every edit is tried.
const PROGRAMS: [(&str, &str, &str, &str); 7] = [
    ("ants, right", "Game.java", "", ""),
    ("ants, a wrong number", "Game.java", "35, 30", "30, 30"),
    ("ants, code left out", "Game.java", "ant.life = ant.kind.life;", "continue;"),
    ("grid, right", "Battle.java", "", ""),
    ("grid, a wrong comparison", "Battle.java", "unit.life <= 0", "unit.life < 0"),
    ("grid, code left out", "Battle.java", " && at(row, column) == ' '", ""),
    ("grid, a crash at the start", "Battle.java", "int row = 0; row < 10", "int row = 0; row <= 10"),
];

/// The course's files are never searched, so a program that is given as those gets a plain check.
pub fn beside_a_plain_check() {
    if Command::new("javac").arg("-version").output().is_err() {
        return println!("there is no `javac` to check with");
    }
    let other = tempfile::tempdir().unwrap();
    fs::write(other.path().join("Unused.java"), "class Unused {}").unwrap();
    for (name, file, old, new) in PROGRAMS {
        let source =
            fs::read_to_string(format!("{}/tests/check/programs/{file}", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        assert!(source.contains(old));
        let program = tempfile::tempdir().unwrap();
        fs::write(program.path().join(file), source.replace(old, new)).unwrap();
        let check = |arguments: &[&str]| {
            let began = Instant::now();
            let output = skirmish(&[&["check"], arguments].concat()).output().unwrap();
            assert_eq!(output.status.code(), Some(i32::from(old != new)), "{output:?}");
            began.elapsed().as_secs_f64()
        };
        let [program, other] = [&program, &other].map(|folder| folder.path().to_str().unwrap());
        let [searched, plain] = medians(3, [&|| check(&[program]), &|| check(&[other, "--with", program])]);
        let aim = if old == new { 1 } else { 3 };
        println!(
            "{name}: {searched:.2} s; {:.1} times a plain check, where the aim is {aim}",
            searched / plain
        );
    }
}
